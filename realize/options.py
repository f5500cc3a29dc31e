"""The options of `plan` and `generate`."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from typing import Literal

from ordering.errors import OptionError, suggestion
from ordering.metrics import Metric
from realize.languages.english.grammar.conventions import conventions
from realize.languages.english.language import English
from realize.meaning.clock import Clock
from realize.planning.forms import FORM_CONSTRAINTS, FormChoice, Variant
from realize.planning.messages import Frame
from realize.planning.optimality import Constraint, ranked
from realize.planning.order import Search
from realize.planning.planner import Grammar
from realize.planning.roles import ROLE_CONSTRAINTS, RoleChoice
from realize.salience import Profile, load_profile
from realize.wording.language import Language
from realize.wording.lexicon import Lexicon, read_lexicon

Path = str | PathLike[str]
ENGLISH = English()


def load_lexicon(files: Path | Iterable[Path] | Lexicon | None = None, shipped: bool = True) -> Lexicon:
    """The English lexicon of the files, each overriding those before it and all the shipped one."""
    if isinstance(files, Lexicon):
        return files
    return read_lexicon(ENGLISH, (files,) if isinstance(files, str | PathLike) else files or (), shipped)


@dataclass(frozen=True)
class Options:
    """Each is also a keyword of `plan` and `generate`. One Options, passed to many calls, reads its files once."""

    metric: str | Metric | None = None
    model: Path | Metric | None = None
    solver: str = "auto"
    time_limit: float = 10
    seed: int = 0
    top: int = 1
    joint: bool = False  # choose order and voice together
    keep_order: bool = False
    first: str | None = None
    last: str | None = None
    before: Sequence[Sequence[str]] = ()
    adjacent: Sequence[Sequence[str]] = ()
    together: Sequence[Sequence[str]] = ()
    topic: str | None = None
    aggregate: Literal["auto", "none"] = "auto"
    profile: Path | Profile | None = None
    lexicon: Path | Iterable[Path] | Lexicon | None = None
    shipped_lexicon: bool = True
    locale: Literal["uk", "us"] = "uk"
    today: datetime.date | str | None = None  # the day that tenses go by
    neutral: bool = False  # plan for any language: leave no mention out, and use no English wording
    role_constraints: Mapping[str, Constraint[Frame, RoleChoice]] = field(default_factory=dict)
    form_constraints: Mapping[str, Constraint[Variant, FormChoice]] = field(default_factory=dict)
    max_facts: int | None = None  # say only this many, chosen for a summary

    def __post_init__(self) -> None:
        _ = self.language, self.clock
        if self.max_facts is not None and (type(self.max_facts) is not int or self.max_facts < 1):
            raise OptionError(f"max_facts is a whole number of at least 1, not {self.max_facts!r}")
        if self.aggregate not in ("auto", "none"):
            raise OptionError(f"aggregate is 'auto' or 'none', not {self.aggregate!r}")

    @cached_property
    def loaded_lexicon(self) -> Lexicon:
        return load_lexicon(self.lexicon, self.shipped_lexicon)

    @cached_property
    def language(self) -> Language:
        return English(conventions(self.locale))

    @property
    def clock(self) -> Clock:
        try:
            day = datetime.date.fromisoformat(self.today) if isinstance(self.today, str) else self.today
        except ValueError:
            raise OptionError(f"today is a date such as 2030-01-31, not {self.today!r}") from None
        return Clock(day) if day else Clock.now()

    @cached_property
    def search(self) -> Search:
        return Search(*(getattr(self, name) for name in Search._fields))

    @cached_property
    def grammar(self) -> Grammar:
        profile = load_profile(self.profile)
        known = [*ROLE_CONSTRAINTS, *FORM_CONSTRAINTS, *self.role_constraints, *self.form_constraints]
        for name in profile.ranking:
            if name not in known:
                cause = f"the profile {profile.name!r} ranks an unknown constraint {name!r}"
                raise OptionError(cause + suggestion(name, known))
        return Grammar(
            profile,
            ranked(ROLE_CONSTRAINTS, self.role_constraints, profile.ranking),
            ranked(FORM_CONSTRAINTS, self.form_constraints, profile.ranking),
            self.aggregate == "auto",
            profile.built_in and not (self.role_constraints or self.form_constraints),
        )
