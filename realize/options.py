"""The options of `plan` and `generate`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from typing import Literal

from ordering.errors import OptionError, suggestion
from ordering.metrics import Metric
from realize.languages.english.grammar.conventions import conventions
from realize.planning.forms import FORM_CONSTRAINTS, FormChoice, Variant
from realize.planning.messages import Frame
from realize.planning.optimality import Constraint, ranked
from realize.planning.order import Search
from realize.planning.planner import Grammar
from realize.planning.roles import ROLE_CONSTRAINTS, RoleChoice
from realize.salience import Profile, load_profile
from realize.wording.lexicon import Lexicon, load_lexicon

Path = str | PathLike[str]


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
    neutral: bool = False  # plan for any language: leave no mention out, and use no English wording
    role_constraints: Mapping[str, Constraint[Frame, RoleChoice]] = field(default_factory=dict)
    form_constraints: Mapping[str, Constraint[Variant, FormChoice]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        conventions(self.locale)
        if self.aggregate not in ("auto", "none"):
            raise OptionError(f"aggregate is 'auto' or 'none', not {self.aggregate!r}")

    @cached_property
    def loaded_lexicon(self) -> Lexicon:
        if isinstance(self.lexicon, Lexicon):
            return self.lexicon
        paths = (self.lexicon,) if isinstance(self.lexicon, str | PathLike) else self.lexicon or ()
        return load_lexicon(paths, self.shipped_lexicon)

    @cached_property
    def search(self) -> Search:
        search = Search(*(getattr(self, name) for name in Search._fields))
        if search.joint and search.metric is None and search.model is None:
            return search._replace(metric="bfp")  # the learned weights know nothing of voice
        return search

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
        )
