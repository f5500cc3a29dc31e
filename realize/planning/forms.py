"""The hierarchy of referring forms, and the constraints that align a mention's `ref` score with it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ordering.discourse import Form
from realize.planning.messages import Referent
from realize.planning.optimality import Constraint
from realize.planning.sites import Site
from realize.salience import Occurrence
from realize.salience.scores import Thresholds

# A complex description ("the engineering company") is a step of its own, though a plan calls it definite.
Variant = Form | Literal["complex"]

HIERARCHY: Mapping[Variant, int] = {
    "reflexive": 0,
    "pronoun": 0,
    "demonstrative": 1,
    "short": 2,
    "definite": 2,
    "name": 3,
    "complex": 3,
    "indefinite": 4,
}
LONGEST_RUN = 3  # of sentences that open with one pronoun


class FormChoice(NamedTuple):
    """The choice of a form for one mention."""

    site: Site
    referent: Referent
    hsal: float
    ssal: float
    ref: float
    thresholds: Thresholds
    antecedent: Occurrence | None = None
    recent: tuple[Variant, ...] = ()  # the entity's first and latest forms in this paragraph
    openers: tuple[Variant, ...] = ()  # how it opened the sentences directly before, if it opens this one too
    ambiguous: tuple[Variant, ...] = ()  # the forms that could be read as another entity
    cb_is_noun: bool = False  # this sentence's CB is another entity, and no pronoun

    @property
    def resumes(self) -> bool:
        """Whether it is the first mention of what the reader met before the text, which the scores cannot see."""
        return self.antecedent is None and self.referent.known

    @property
    def earned(self) -> Variant:
        """The form that the scores call for."""
        site, before, thresholds = self.site, self.antecedent, self.thresholds
        if self.resumes:
            return "short" if "pronoun" in self.ambiguous else "pronoun"
        if self.ref < thresholds.short:
            return "name"
        # A demonstrative turns the reader to what was just in the background and is to be the topic.
        if before and self.ssal >= thresholds.demonstrative and site.describable and not self.referent.person:
            promoted = site.leads and not site.possessor and before.mention.role not in ("subject", "possessor")
            if promoted and before.sentence == site.occurrence.sentence - 1:
                return "demonstrative"
        return "pronoun" if self.ref >= thresholds.pronoun else "short"


def _unambiguous(form: Variant, choice: FormChoice) -> int:
    return form in choice.ambiguous


def _introduce(form: Variant, choice: FormChoice) -> int:
    if choice.resumes:
        return form in ("indefinite", "complex", "demonstrative")
    if choice.antecedent is None:
        return form != ("name" if choice.referent.named else "indefinite")
    if not choice.recent and choice.referent.named:
        return form not in ("name", "short")
    return form == "indefinite"


def _reflexive(form: Variant, choice: FormChoice) -> int:
    return choice.site.coargument != (form == "reflexive")


def _threshold(form: Variant, choice: FormChoice) -> int:
    if choice.resumes:
        return 0
    if form == "pronoun":
        return choice.ref < choice.thresholds.pronoun
    if form == "demonstrative":
        return choice.earned != form
    return form in ("definite", "complex") and choice.referent.named and choice.ref < choice.thresholds.short


def _rule_1(form: Variant, choice: FormChoice) -> int:
    return form == "pronoun" and choice.cb_is_noun


def _no_repeated_name(form: Variant, choice: FormChoice) -> int:
    """Only where another noun phrase would do, so that no ranking makes it a reason for a doubtful pronoun."""
    if form != "name":
        return 0
    if choice.referent.short and "short" not in choice.ambiguous:
        return "name" in choice.recent
    return choice.recent[-1:] == ("name",) and choice.site.describable and "definite" not in choice.ambiguous


def _variety(form: Variant, choice: FormChoice) -> int:
    run = LONGEST_RUN if form == "pronoun" or (form == "short" and not choice.referent.pronoun) else 1
    return choice.openers[-run:] == (form,) * run


def _alignment(form: Variant, choice: FormChoice) -> int:
    return abs(HIERARCHY[form] - HIERARCHY[choice.earned])


FORM_CONSTRAINTS: Mapping[str, Constraint[Variant, FormChoice]] = {
    "introduce": _introduce,
    "unambiguous": _unambiguous,
    "reflexive": _reflexive,
    "threshold": _threshold,
    "rule-1": _rule_1,
    "no-repeated-name": _no_repeated_name,
    "variety": _variety,
    "form-follows-ref": _alignment,
}
