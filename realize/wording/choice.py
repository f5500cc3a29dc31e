"""From a meaning to its wordings: for each claim, the words that are chosen and its value as it is to be said."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ordering.values import FALSE, TRUE, Value
from realize.facts import Scope
from realize.meaning.claims import Claim
from realize.meaning.construals import Construal
from realize.meaning.described import GIVES_THE_NAME, IN_A_WORDING
from realize.meaning.identifiers import fold
from realize.meaning.interpretation import Meaning
from realize.meaning.kinds import lineage
from realize.meaning.respelling import spelling
from realize.meaning.traits import Traits, type_of
from realize.planning.optimality import Tableau
from realize.wording.candidates import Candidate, Occasion, choose_wording
from realize.wording.cells import Cells
from realize.wording.compounds import Chosen, compounded
from realize.wording.language import OF_GRAMMAR, Language, Phrasing, Request, Usage
from realize.wording.lexicon import Found, Lexicon
from realize.wording.values import Said, as_said, object_traits
from realize.wording.worded import Worded

_ANSWERS = {TRUE: "yes", FALSE: "no"}


class _Gist(NamedTuple):
    """All that a phrasing goes by in one claim. The claims of a column share a few of these."""

    construal: Construal
    scope: Scope
    lapsed: bool
    valued: bool  # its object is said as a value
    false: bool
    figures: bool  # its heading has a unit, and its words a digit


def word(meaning: Meaning, lexicon: Lexicon, language: Language) -> list[Worded]:
    """Every claim has a wording of its own, or is among those that another's `also` says."""
    wordings = _word(meaning.claims, meaning, lexicon, language, set())
    if not (meaning.spare and meaning.source.sheet):
        return wordings
    said = {fact.id for each in wordings for fact in (each.fact, *each.also)}
    reasons = {each.fact: each.reason for each in meaning.unspoken if each.fact not in said}
    stranded = _stranded(wordings, meaning, lexicon)
    # Where no sentence has the row's name, its cells are still to be said.
    nameless = not any(meaning.source.topic in each.cf for each in wordings)
    left = [
        each
        for each in meaning.spare
        if (reasons.get(each.fact.id) == GIVES_THE_NAME and nameless)
        or (reasons.get(each.fact.id) == IN_A_WORDING and fold(each.fact.predicate) in stranded)
    ]
    return wordings + _word(left, meaning, lexicon, language, said)


def _stranded(wordings: Sequence[Worded], meaning: Meaning, lexicon: Lexicon) -> set[str]:
    """The columns, folded, of the kept wordings that an empty cell has put out of use."""
    keep = meaning.source.sheet.description.rows.keep if meaning.source.sheet else None
    settled = set()
    for each in wordings:
        standings = each.tableau.choice.standings if each.tableau else ()
        if each.source == "own" and next((it for it in standings if it != "barred"), "") != "gap":
            settled.add(each.fact.predicate)
    entries = (lexicon.entry(title) for title in keep or () if title not in settled)
    return {fold(column) for entry in entries if entry for column in entry.slotted}


def _word(
    claims: Sequence[Claim], meaning: Meaning, lexicon: Lexicon, language: Language, said: set[str]
) -> list[Worded]:
    cells = Cells(meaning)
    # The claims of a column go together where their wording is not one for each value.
    batches: dict[object, list[Chosen]] = {}
    for claim, tableau in _chosen(claims, cells, meaning, lexicon):
        fact, wording, telling = claim.fact, tableau.winner.wordings[0], tableau.winner.as_words
        together = wording.fillers or (telling and not wording.takes_object)
        column = together and (fact.subject, fact.predicate, fact.scope, wording, fact.object == FALSE)
        batches.setdefault(column or fact.id, []).append((claim, tableau))
    compounds = {
        key: [*compounded(batch, said, cells, meaning, language)]
        for key, batch in batches.items()
        if batch[0][1].winner.wordings[0].fillers
    }
    wordings = []
    for key, batch in batches.items():
        if key in compounds:
            wordings += compounds[key]
        elif left := [each for each in batch if each[0].fact.id not in said] if said else batch:
            worded = _worded(*left[0], lexicon, language)
            wordings.append(
                worded._replace(also=(*worded.also, *(it.fact for it, _ in left[1:]))) if left[1:] else worded
            )
    return wordings


def _subject(entity: str, meaning: Meaning, language: Language) -> tuple[Usage, str]:
    """Where a subject's claims are met, and the head of its type."""
    subject = meaning.things[entity]
    usage = Usage(meaning.source.sheet is not None, subject.kind, subject.plural, meaning.setting is not None)
    return usage, subject.type and language.head_noun(subject.type)


def _occasion(claim: Claim, traits: Traits, subject: tuple[Usage, str], cells: Cells, lexicon: Lexicon) -> Occasion:
    construal, (usage, noun) = claim.construal, subject
    found = lexicon.find(construal.name, type_of(construal.traits), usage.column)
    standings = cells.standings(claim, found.own) if found.own else ()
    return Occasion(construal.name, construal, usage, noun, traits, _listed_value(claim, found), standings)


def _object_traits(claims: Sequence[Claim], meaning: Meaning) -> dict[str, Traits]:
    """By fact. The members of a list keep only the traits of grammar that they share, and so get one wording."""
    traits = {claim.fact.id: object_traits(claim, meaning) for claim in claims}
    own = {it.fact.id for it in claims if it.construal.own and "text" in it.construal.traits and meaning.source.sheet}
    lists: dict[tuple[str, str], list[str]] = {}
    for claim in claims:
        lists.setdefault((claim.fact.subject, claim.sense.key), []).append(claim.fact.id)
    for members in lists.values():
        if members[1:]:
            unshared = OF_GRAMMAR - frozenset.intersection(*(traits[each] for each in members))
            # In one cell, the names that are plainly people's show what the others are.
            people = meaning.source.sheet and 2 * sum("person" in traits[each] for each in members) > len(members)
            shared = {"listed", "person"} if people else {"listed"}
            if own.issuperset(members) and not all("entity" in traits[each] for each in members):
                unshared, shared = unshared | {"entity"}, shared | {"text"}  # or the user's one list would be two
            traits |= {each: (traits[each] - unshared) | shared for each in members}
    return traits


def _chosen(claims: Sequence[Claim], cells: Cells, meaning: Meaning, lexicon: Lexicon) -> list[Chosen]:
    """If a guess quotes one of a cell's members, it quotes all: two wordings would each pass for the whole list."""
    traits = _object_traits(claims, meaning)
    subjects = {each: _subject(each, meaning, lexicon.language) for each in {it.fact.subject for it in claims}}
    chosen = [
        (it, choose_wording(_occasion(it, traits[it.fact.id], subjects[it.fact.subject], cells, lexicon), lexicon))
        for it in claims
    ]
    quoting = {
        (claim.fact.subject, claim.fact.predicate): tableau
        for claim, tableau in (chosen if meaning.source.sheet else ())
        if tableau.winner.source == "guessed" and "quoted" in tableau.winner.wordings[0].marks("o")
    }
    for at, (claim, tableau) in enumerate(chosen if quoting else ()):
        if "text" in claim.construal.traits and tableau.winner.source in ("shipped", "guessed"):
            chosen[at] = claim, quoting.get((claim.fact.subject, claim.fact.predicate), tableau)
    return chosen


def _listed_value(claim: Claim, found: Found) -> str:
    for entry in (found.own, found.shipped):
        if not (entry and entry.values):
            continue
        answer = _ANSWERS.get(claim.fact.object, "") if isinstance(claim.fact.object, Value) else ""
        for value in (spelling(claim.given or claim.fact).lower(), claim.words.lower(), answer):
            if value in entry.values:
                return value
    return ""


def _worded(claim: Claim, tableau: Tableau[Candidate, Occasion], lexicon: Lexicon, language: Language) -> Worded:
    chosen, occasion = tableau.winner, tableau.choice
    if (wording := chosen.wordings[0]).takes_object:
        thing, unit, shown = as_said(claim, chosen.source, wording, occasion.traits)
    else:
        thing, unit, shown = Said(TRUE if chosen.as_words else claim.fact.object)
    figures = bool(claim.construal.heading.unit) and any(map(str.isdigit, claim.words))
    gist = _Gist(claim.construal, claim.fact.scope, claim.is_over, isinstance(thing, Value), thing == FALSE, figures)
    phrasing = _phrased(chosen, gist, occasion.traits, occasion.usage, lexicon, language)
    return Worded(claim, chosen.source, phrasing, thing, unit, tableau, shown, (), claim.also)


@lru_cache(maxsize=8192)
def _phrased(
    chosen: Candidate, gist: _Gist, traits: Traits, usage: Usage, lexicon: Lexicon, language: Language
) -> Phrasing:
    construal = gist.construal
    found = lexicon.find(construal.name, type_of(construal.traits), usage.column)
    if not chosen.wordings[0].takes_object:
        traits = frozenset({"boolean", "false" if gist.false else "true"})
    elif gist.valued:
        traits = traits - {"boolean", "true", "false", "entity"}
    entry = found.own if chosen.source == "own" else found.shipped if chosen.source == "shipped" else None
    subject, aside = frozenset(lineage(usage.subject)), _aside(gist, chosen, found, traits)
    passive = all(each.passive for each in (found.own, entry) if each)
    request = Request(construal.sense, subject, traits, gist.scope, aside, passive, lapsed=gist.lapsed)
    return language.phrase(chosen.wordings, request)


def _aside(gist: _Gist, chosen: Candidate, found: Found, traits: Traits) -> str:
    """What the heading says and the wording does not: a remark, or a unit that cannot be put on the value."""
    heading = gist.construal.heading
    if chosen.source == "literal":
        return ""
    remark = heading.remark if chosen.source == "guessed" else found.aside
    remark = remark and chosen.wordings[0].unit_for(remark, "")  # "takes {o} minutes" needs no "(min)"
    loose = heading.unit * ("number" not in traits and gist.figures)
    return ", ".join(filter(None, (remark, loose * chosen.wordings[0].takes_object)))
