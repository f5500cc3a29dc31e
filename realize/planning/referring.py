"""Referring forms, by aligning each mention's `ref` score with the hierarchy of forms."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ordering.discourse import Form, Mention
from realize.planning.messages import Referent
from realize.planning.optimality import Constraint, Tableau, evaluate
from realize.planning.rivals import description_is_ambiguous, pronoun_is_ambiguous
from realize.planning.sites import Site
from realize.salience import Occurrence, Profile, Situation
from realize.salience.situation import situate

HIERARCHY: Mapping[Form, int] = {
    "reflexive": 0,
    "pronoun": 0,
    "demonstrative": 1,
    "short": 2,
    "definite": 2,
    "name": 3,
    "indefinite": 4,
}


class FormChoice(NamedTuple):
    """The choice of a form for one mention."""

    site: Site
    referent: Referent
    hsal: float
    ssal: float
    ref: float
    earned: Form  # the highest form that the scores allow
    described: bool  # whether they allow a description
    first: bool  # in the text
    recent: tuple[Form, ...]  # the forms of the entity's mentions in this paragraph, the latest last
    openers: tuple[Form, ...]  # how it opened the sentences directly before, if it opens this one too
    ambiguous: tuple[Form, ...]  # the forms that could be read as another entity
    cb_is_noun: bool  # this sentence's CB is another entity, and no pronoun


def _unambiguous(form: Form, choice: FormChoice) -> int:
    return form in choice.ambiguous


def _introduce(form: Form, choice: FormChoice) -> int:
    if choice.first:
        return form != ("name" if choice.referent.named else "indefinite")
    if not choice.recent and choice.referent.named:
        return form not in ("name", "short")
    return form == "indefinite"


def _reflexive(form: Form, choice: FormChoice) -> int:
    return choice.site.coargument != (form == "reflexive")


def _threshold(form: Form, choice: FormChoice) -> int:
    if form == "pronoun":
        return choice.earned not in ("pronoun", "demonstrative")
    if form == "demonstrative":
        return choice.earned != form
    return form == "definite" and choice.referent.named and not choice.described


def _rule_1(form: Form, choice: FormChoice) -> int:
    return form == "pronoun" and choice.cb_is_noun


def _no_repeated_name(form: Form, choice: FormChoice) -> int:
    return form == "name" and "name" in (choice.recent if choice.referent.short else choice.recent[-1:])


def _variety(form: Form, choice: FormChoice) -> int:
    run = 2 if form == "pronoun" else 1
    return choice.openers[-run:] == (form,) * run


def _alignment(form: Form, choice: FormChoice) -> int:
    return abs(HIERARCHY[form] - HIERARCHY[choice.earned])


FORM_CONSTRAINTS: Mapping[str, Constraint[Form, FormChoice]] = {
    "introduce": _introduce,
    "unambiguous": _unambiguous,
    "reflexive": _reflexive,
    "threshold": _threshold,
    "rule-1": _rule_1,
    "no-repeated-name": _no_repeated_name,
    "variety": _variety,
    "form-follows-ref": _alignment,
}


def choose_forms(
    sites: Sequence[Site],
    referents: Mapping[str, Referent],
    profile: Profile,
    constraints: Mapping[str, Constraint[Form, FormChoice]] = FORM_CONSTRAINTS,
) -> list[Tableau[Form, FormChoice]]:
    """A form for each of a text's mentions, which come in text order.

    Speaker salience looks at later forms, so a draft is chosen from hearer salience alone, and then the forms for good.
    """
    ambiguous = _ambiguous_forms(sites, referents)
    draft = _choose(
        sites, [site.occurrence for site in sites], ambiguous, referents, profile, constraints, False
    )
    if all(tableau.choice.first for tableau in draft):
        return draft
    drafted = [_said(site.occurrence, each.winner) for site, each in zip(sites, draft, strict=True)]
    return _choose(sites, drafted, ambiguous, referents, profile, constraints, True)


def _said(occurrence: Occurrence, form: Form) -> Occurrence:
    mention = occurrence.mention
    if mention.form == form:
        return occurrence
    return Occurrence(Mention(mention.entity, mention.role, form, *mention[3:]), *occurrence[1:])


def _choose(
    sites: Sequence[Site],
    draft: Sequence[Occurrence],
    ambiguous: Sequence[tuple[Form, ...]],
    referents: Mapping[str, Referent],
    profile: Profile,
    constraints: Mapping[str, Constraint[Form, FormChoice]],
    looks_ahead: bool,
) -> list[Tableau[Form, FormChoice]]:
    tableaux: list[Tableau[Form, FormChoice]] = []
    said: dict[str, Occurrence] = {}
    recent: dict[str, tuple[Form, ...]] = {}
    opener, openers = "", tuple[Form, ...]()
    cb: int | None = None
    for at, (site, drafted) in enumerate(zip(sites, situate(draft), strict=True)):
        here = drafted.here
        entity = here.mention.entity
        referent, antecedent = referents[entity], said.get(entity)
        if opens := not at or draft[at - 1].sentence != here.sentence:
            if at and sites[at - 1].paragraph != site.paragraph:
                recent, opener = {}, ""
            openers = openers if opener == entity else ()
            cb = _cb(sites, at)
        situation = Situation(here, antecedent, *drafted[2:])
        hsal = profile.hearer(situation)
        ssal = profile.speaker(situation) if looks_ahead else 0.0
        ref = profile.ref(hsal, ssal)
        cb_is_noun = False
        if (
            cb is not None
            and antecedent
            and antecedent.sentence < here.sentence
            and sites[cb].entity != entity
        ):
            cb_is_noun = (
                tableaux[cb].winner != "pronoun"
                if cb < at
                else looks_ahead and draft[cb].mention.form != "pronoun"
            )
        choice = FormChoice(
            site,
            referent,
            hsal,
            ssal,
            ref,
            _earned(site, antecedent, ref, ssal, referent, profile),
            ref >= profile.thresholds.short,
            antecedent is None,
            recent.get(entity, ()),
            openers if opens else (),
            ambiguous[at],
            cb_is_noun,
        )
        tableau = evaluate(_candidates(site, referent), choice, constraints)
        tableaux.append(tableau)
        said[entity] = _said(here, form := tableau.winner)
        # Only the latest form and whether the name was among them matter, so the record stays short.
        recent[entity] = ("name", form) if "name" in choice.recent else (form,)
        if opens:
            opener, openers = entity, (*openers[-1:], form)
    return tableaux


def _earned(
    site: Site, antecedent: Occurrence | None, ref: float, ssal: float, referent: Referent, profile: Profile
) -> Form:
    thresholds = profile.thresholds
    if ref < thresholds.pronoun:
        return "short" if ref >= thresholds.short else "name"
    if antecedent is None:
        return "pronoun"
    # A demonstrative turns the reader to what was in the background and is to be the topic.
    promoted = site.leads and not site.possessor and antecedent.mention.role not in ("subject", "possessor")
    fresh = antecedent.sentence == site.occurrence.sentence - 1 and site.describable and not referent.person
    return "demonstrative" if promoted and fresh and ssal >= thresholds.demonstrative else "pronoun"


def _candidates(site: Site, referent: Referent) -> list[Form]:
    """The forms that the language has for this entity here. Of two that tie, the earlier wins."""
    if site.listed and referent.named:
        return ["name"]  # a list reads best with its members all in one form
    forms: list[Form] = []
    if referent.pronoun and not (site.heavy or site.listed):
        forms += ("pronoun", "reflexive") if site.coargument else ("pronoun",)
    if referent.short:
        forms.append("short")
    if site.describable and (site.leads or not referent.named):
        forms += ("definite", "demonstrative") if referent.named else ("definite",)
    forms.append("name" if referent.named else "indefinite")
    return forms


def _ambiguous_forms(sites: Sequence[Site], referents: Mapping[str, Referent]) -> list[tuple[Form, ...]]:
    found: list[tuple[Form, ...]] = []
    start = 0
    seen = set()
    for at, site in enumerate(sites):
        forms: tuple[Form, ...] = ()
        if site.entity in seen:
            sentence = site.occurrence.sentence
            while sites[start].occurrence.sentence < sentence - 1 or sites[start].paragraph != site.paragraph:
                start += 1
            window = sites[start:at]
            if pronoun_is_ambiguous(site, window, referents):
                forms += ("pronoun",)
            if site.describable and description_is_ambiguous(site, window, referents):
                forms += ("definite", "demonstrative")
        seen.add(site.entity)
        found.append(forms)
    return found


def _cb(sites: Sequence[Site], start: int) -> int | None:
    """Where the sentence that starts at `start` first mentions its CB."""
    sentence = sites[start].occurrence.sentence
    begin = end = start
    while begin and sites[begin - 1].occurrence.sentence == sentence - 1:
        begin -= 1
    if begin == start:
        return None
    while end < len(sites) and sites[end].occurrence.sentence == sentence:
        end += 1
    here = {sites[at].entity: at for at in range(end - 1, start - 1, -1)}
    ranked = sorted(sites[begin:start], key=lambda site: not site.leads)
    return next((here[site.entity] for site in ranked if site.entity in here), None)
