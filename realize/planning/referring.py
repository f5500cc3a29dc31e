"""Chooses a referring form for each mention of a text."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from ordering.discourse import Mention
from realize.planning.forms import FORM_CONSTRAINTS, LONGEST_RUN, FormChoice, Variant
from realize.planning.messages import Referent
from realize.planning.optimality import Constraint, Tableau, evaluate
from realize.planning.rivals import ambiguous_forms, needs_a_parallel
from realize.planning.sites import Site
from realize.salience import Occurrence, Profile, Situation
from realize.salience.situation import Chains

_LEADS = attrgetter("leads")


class _Again(NamedTuple):
    """What is known of a repeated mention before any form is chosen. Other mentions go by their index."""

    antecedent: int
    ambiguous: tuple[Variant, ...]
    parallel: bool  # a pronoun is ambiguous too, unless the antecedent is one
    named: int | None  # the entity's first mention in this paragraph, if this is a later one
    openers: tuple[int, ...]  # where it opened the last few sentences, if it opens this one too
    cb: int | None  # where this sentence first mentions its CB, if Rule 1 could concern this mention


def choose_forms(
    sites: Sequence[Site],
    referents: Mapping[str, Referent],
    profile: Profile,
    constraints: Mapping[str, Constraint[Variant, FormChoice]] = FORM_CONSTRAINTS,
) -> list[Tableau[Variant, FormChoice]]:
    """A form for each of a text's mentions, which come in text order.

    Speaker salience looks at later forms, so a draft is chosen from hearer salience alone, and then the forms for good.
    """
    return _Chooser(sites, referents, profile, constraints).choose()


class _Chooser:
    """Chooses the forms of one text."""

    def __init__(
        self,
        sites: Sequence[Site],
        referents: Mapping[str, Referent],
        profile: Profile,
        constraints: Mapping[str, Constraint[Variant, FormChoice]],
    ) -> None:
        self._sites, self._referents, self._profile, self._constraints = sites, referents, profile, constraints
        self._repeated = _repeated(sites, referents) if len({site.entity for site in sites}) < len(sites) else {}
        self._forms: list[Variant] = ["name" if referents[site.entity].named else "indefinite" for site in sites]
        self._drafts: dict[int, Tableau[Variant, FormChoice]] = {}

    def choose(self) -> list[Tableau[Variant, FormChoice]]:
        sites, profile, forms, repeated = self._sites, self._profile, self._forms, self._repeated
        if not repeated and profile.built_in:
            return [self._first(site, 0.0, 0.0) for site in sites]
        chains = Chains([site.occurrence for site in sites])
        for at in repeated:
            self._drafts[at] = draft = self._again(at, chains, final=False)
            forms[at] = draft.winner
        if repeated:
            chains = Chains([_said(site.occurrence, form) for site, form in zip(sites, forms, strict=True)])
        tableaux = []
        for at, site in enumerate(sites):
            if at in repeated:
                tableau = self._again(at, chains, final=True)
            elif profile.built_in and chains.alone(at):
                tableau = self._first(site, 0.0, 0.0)
            else:
                situation = chains.situation(at)
                tableau = self._first(site, profile.hearer(situation), profile.speaker(situation))
            forms[at] = tableau.winner
            tableaux.append(tableau)
        return tableaux

    def _first(self, site: Site, hsal: float, ssal: float) -> Tableau[Variant, FormChoice]:
        profile, referent = self._profile, self._referents[site.entity]
        choice = FormChoice(site, referent, hsal, ssal, profile.ref(hsal, ssal), profile.thresholds)
        if referent.known:
            late: tuple[Variant, ...] = () if site is self._sites[0] else ("pronoun",)
            choice = choice._replace(ambiguous=(*referent.doubtful, *late))
        return evaluate(_candidates(site, referent), choice, self._constraints)

    def _again(self, at: int, chains: Chains, final: bool) -> Tableau[Variant, FormChoice]:
        """What the draft has worked out is used again where nothing behind it has changed."""
        site, again, profile, forms = self._sites[at], self._repeated[at], self._profile, self._forms
        referent, draft = self._referents[site.entity], self._drafts.get(at)
        antecedent = _said(self._sites[again.antecedent].occurrence, forms[again.antecedent])
        situation = chains.situation(at)
        if situation.antecedent != antecedent:
            situation = Situation(situation.here, antecedent, *situation[2:])
        if draft and profile.built_in and draft.choice.antecedent == antecedent:
            hsal = draft.choice.hsal
        else:
            hsal = profile.hearer(situation)
        ssal = profile.speaker(situation) if final else 0.0
        history = _history(again, forms, final or (again.cb or 0) < at)
        choice = FormChoice(
            site, referent, hsal, ssal, profile.ref(hsal, ssal), profile.thresholds, antecedent, *history
        )
        if draft and draft.choice == choice:
            return draft
        return evaluate(draft.candidates if draft else _candidates(site, referent), choice, self._constraints)


def _history(
    again: _Again, forms: Sequence[Variant], cb_is_chosen: bool
) -> tuple[tuple[Variant, ...], tuple[Variant, ...], tuple[Variant, ...], bool]:
    """The last four fields of a FormChoice."""
    recent = () if again.named is None else (forms[again.named], forms[again.antecedent])
    cb_is_noun = again.cb is not None and cb_is_chosen and forms[again.cb] != "pronoun"
    ambiguous = again.ambiguous
    if again.parallel and forms[again.antecedent] != "pronoun":
        ambiguous = ("pronoun", *ambiguous)
    return recent, tuple([forms[each] for each in again.openers]), ambiguous, cb_is_noun


def _said(occurrence: Occurrence, form: Variant) -> Occurrence:
    mention = occurrence.mention
    if mention.form == form:
        return occurrence
    if form == "complex":
        return occurrence._replace(mention=mention._replace(form="definite", complex=True))
    return Occurrence(Mention(mention.entity, mention.role, form, *mention[3:]), *occurrence[1:])


def _candidates(site: Site, referent: Referent) -> list[Variant]:
    """The forms that the language has for this entity here. Of two that tie, the earlier wins."""
    if site.listed and referent.named:
        return ["name"]  # a list reads best with its members all in one form
    forms: list[Variant] = []
    if referent.pronoun and not (site.heavy or site.listed):
        forms += ("pronoun", "reflexive") if site.coargument else ("pronoun",)
    if referent.short:
        forms.append("short")
    if not referent.named:
        return [*forms, "definite", "indefinite"] if site.describable else [*forms, "indefinite"]
    if not site.describable or (site.heavy and not site.leads):
        return [*forms, "name"]
    forms += ("definite", "demonstrative", "name")
    return [*forms, "complex"] if referent.complex and site.leads else forms


def _repeated(sites: Sequence[Site], referents: Mapping[str, Referent]) -> dict[int, _Again]:
    found = {}
    last: dict[str, int] = {}
    named: dict[tuple[str, int], int] = {}
    led: set[str] = set()  # the entities that have been a subject, which a description can recall from afar
    openings: list[int] = []  # each sentence's first mention
    start = 0  # of the window: this sentence and the one before, within the paragraph
    cb = None
    for at, site in enumerate(sites):
        entity, sentence = site.entity, site.occurrence.sentence
        while sites[start].occurrence.sentence < sentence - 1 or sites[start].paragraph != site.paragraph:
            start += 1
        if opens := not at or sites[at - 1].occurrence.sentence != sentence:
            openings.append(at)
            cb = _cb(sites, start, at) if start < at else None
        first = named.setdefault((entity, site.paragraph), at)
        if entity in last:
            window = sites[start:at]
            bound = cb is not None and last[entity] < openings[-1] and sites[cb].entity != entity
            found[at] = _Again(
                last[entity],
                ambiguous_forms(site, window, referents, entity in led),
                needs_a_parallel(site, window, referents),
                first if first < at else None,
                _openers(sites, openings) if opens else (),
                cb if bound else None,
            )
        last[entity] = at
        if site.leads:
            led.add(entity)
    return found


def _openers(sites: Sequence[Site], openings: Sequence[int]) -> tuple[int, ...]:
    """The run of sentences directly before the latest whose first words, like its own, are a mention of one entity."""
    latest, run = sites[openings[-1]], list[int]()
    for back, at in enumerate(reversed(openings[-LONGEST_RUN - 1 :])):
        here = sites[at].occurrence
        alike = (here.mention.entity, here.paragraph) == (latest.entity, latest.paragraph)
        if not alike or here.mention.position or here.sentence != latest.occurrence.sentence - back:
            break
        run.append(at)
    return tuple(run[:0:-1])


def _cb(sites: Sequence[Site], previous: int, start: int) -> int | None:
    """Where the sentence that opens at `start` first mentions its CB. The one before it opens at `previous`."""
    here: dict[str, int] = {}
    for at in range(start, len(sites)):
        if sites[at].occurrence.sentence != sites[start].occurrence.sentence:
            break
        here.setdefault(sites[at].entity, at)
    shared = [site for site in sites[previous:start] if site.entity in here]
    return here[max(shared, key=_LEADS).entity] if shared else None
