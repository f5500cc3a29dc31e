"""From a fact set to its meaning: a claim for each fact that is to be said, and a thing for each entity."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ordering.values import Value
from realize.facts import Entity, FactSet, Unspoken
from realize.meaning.cells import bookkeeping, is_gap
from realize.meaning.claims import Claim, Interpreter
from realize.meaning.clock import Clock
from realize.meaning.described import GIVES_THE_NAME, as_described, left_out, with_owners
from realize.meaning.evidence import gather
from realize.meaning.periods import bounded
from realize.meaning.respelling import spelling
from realize.meaning.things import Thing, identify
from realize.meaning.vocabulary import Vocabulary


@dataclass(frozen=True, slots=True)
class Meaning:
    """Every fact of `source` is a claim, the setting, or in `unspoken`."""

    source: FactSet
    claims: tuple[Claim, ...]
    things: Mapping[str, Thing]
    unspoken: tuple[Unspoken, ...]
    setting: Claim | None = None  # the year or date of a row's other claims
    spare: tuple[Claim, ...] = ()  # unspoken ones, which a user's wording of another may still test or say


def interpret(fact_set: FactSet, interpreter: Interpreter, clock: Clock) -> Meaning:
    vocabulary = interpreter.vocabulary
    if fact_set.sheet:
        fact_set = _as_a_row(as_described(fact_set), interpreter)
    every = interpreter.claims(fact_set, clock)
    if fact_set.sheet:
        every = with_owners(every, fact_set)
    subjects = {fact.subject for fact in fact_set.facts}
    reasons = {it.fact.id: why for it in every if (why := _why_empty(it, fact_set, subjects, interpreter))}
    if fact_set.sheet and len(reasons) == len(every):
        reasons = {}  # a row always gets its text
    reasons |= left_out(every, fact_set)
    spare = [it for it in every if it.fact.id in reasons and not reasons[it.fact.id].startswith("no value")]
    claims = [each for each in every if each.fact.id not in reasons]
    things = _things(claims, spare, fact_set, vocabulary)
    reasons |= _only_identifying(claims, things, fact_set, vocabulary)
    claims = [each for each in claims if each.fact.id not in reasons]
    setting = _setting(claims, things, fact_set)
    unspoken = [Unspoken(fact.id, reasons[fact.id]) for fact in fact_set.facts if fact.id in reasons]
    claims = _with_rivals([each for each in claims if each is not setting])
    claims = bounded(claims, spare, clock, vocabulary, merging=not any(each.construal.own for each in every))
    return Meaning(fact_set, tuple(claims), things, (*fact_set.unspoken, *unspoken), setting, tuple(spare))


def _things(
    claims: Sequence[Claim], spare: Sequence[Claim], fact_set: FactSet, vocabulary: Vocabulary
) -> dict[str, Thing]:
    """A cell that is left out still shows what its row is, and whether it is over."""
    evidence = gather([*claims, *spare] if fact_set.sheet else claims, vocabulary)
    if spare and not fact_set.sheet:
        evidence = gather(spare, vocabulary) | evidence
    declared, row = fact_set.entities, fact_set.sheet is not None
    return {
        entity: identify(declared.get(entity) or Entity(entity, entity if row else None), each, vocabulary)
        for entity, each in evidence.items()
    }


def _as_a_row(fact_set: FactSet, interpreter: Interpreter) -> FactSet:
    """The row with its table's kind. A cell that repeats its name is a namesake, such as Luxembourg's capital."""
    kind, row = interpreter.row_kind(fact_set), fact_set.entities.get(fact_set.topic or "")
    if row and row.kind != kind:
        fact_set = replace(fact_set, entities={**fact_set.entities, fact_set.topic or "": row._replace(kind=kind)})
    facts = [it._replace(object=Value("text", it.subject)) if it.object == it.subject else it for it in fact_set.facts]
    return fact_set if tuple(facts) == fact_set.facts else replace(fact_set, facts=tuple(facts))


def _why_empty(claim: Claim, fact_set: FactSet, subjects: set[str], interpreter: Interpreter) -> str:
    """Why a claim tells a reader nothing, if it does not. A user's own wording is always heeded."""
    thing, words, vocabulary = claim.fact.object, claim.words, interpreter.vocabulary
    missing = not fact_set.sheet and interpreter.senses.spec(claim.fact.predicate).missing
    if missing and spelling(claim.fact) in missing:
        return f"no value: {words}"
    if claim.sense.silent:
        return f"the lexicon marks {claim.sense.key!r} as silent"
    if claim.construal.own or "text" not in claim.construal.traits or thing in subjects or thing in fact_set.entities:
        return ""
    if not fact_set.sheet and words != "NA" and (is_gap(words) or vocabulary.cue(words) == "missing"):
        return f"no value: {words}"
    return f"bookkeeping: {what}" if (what := bookkeeping(words)) else ""


def _only_identifying(
    claims: Sequence[Claim], things: Mapping[str, Thing], fact_set: FactSet, vocabulary: Vocabulary
) -> dict[str, str]:
    """The reason for each claim that only shapes how its subject is mentioned, where the text does mention it."""
    if fact_set.sheet or not any(claim.sense.gives for claim in claims):
        return {}
    reasons = {it.fact.id: why for it in claims if (why := _why_used_up(it, things[it.fact.subject], vocabulary))}
    telling = [claim.fact for claim in claims if claim.fact.id not in reasons]
    mentioned = {end for fact in telling for end in (fact.subject, fact.object)}
    return {it.fact.id: reasons[it.fact.id] for it in claims if it.fact.id in reasons and it.fact.subject in mentioned}


def _why_used_up(claim: Claim, subject: Thing, vocabulary: Vocabulary) -> str:
    gives = claim.sense.gives if claim.is_asserted and not any(claim.fact.scope) else ""
    if gives == "name" and claim.words == subject.name:
        return GIVES_THE_NAME
    if gives == "gender" and subject.kind == "person" and vocabulary.gender(claim.words) == subject.pronoun:
        return "gives the pronoun" if subject.pronoun in ("he", "she") else ""
    if gives != "type":
        return ""
    if not subject.name and claim.words.lower() == subject.type.lower():
        return "gives the description"
    return "goes without saying" if "bare class" in claim.construal.traits and subject.kind == "person" else ""


def _setting(claims: Sequence[Claim], things: Mapping[str, Thing], fact_set: FactSet) -> Claim | None:
    if not fact_set.sheet or len(claims) < 2:
        return None
    dating = [each for each in claims if each.fact.predicate == fact_set.sheet.dated_by]
    if len(dating) != 1 or dating[0].fact.id in fact_set.constraints.ids:
        return None
    if fact_set.sheet.description.rows.when and not dating[0].construal.own:
        return dating[0]
    named = things[claims[0].fact.subject].kind != "record"
    return dating[0] if named and not dating[0].construal.own and "date" in dating[0].construal.traits else None


def _with_rivals(claims: list[Claim]) -> list[Claim]:
    """The claims, with the trait `rival` on a measure that is also given another way, or `doubtful` on a part.

    "Weight (kg)" may disagree with "Weight (lb)", and "length_hrs" leaves the minutes to "length_min".
    """
    if not any(claim.construal.heading.unit for claim in claims):
        return claims
    ways: dict[object, set[object]] = {}
    for claim in (each for each in claims if "number" in each.construal.traits):
        heading = claim.construal.heading
        if heading.unit or len(heading.words[-1]) < 4:
            stem = heading.words if heading.unit else heading.words[:-1]
            ways.setdefault((claim.fact.subject, stem, heading.remark), set()).add(heading.unit)

    def marked(claim: Claim) -> Claim:
        construal, heading = claim.construal, claim.construal.heading
        units = ways.get((claim.fact.subject, heading.words, heading.remark), set()) if heading.unit else set()
        trait = "doubtful" if "" in units else "rival"
        return (
            claim._replace(construal=construal._replace(traits=construal.traits | {trait})) if len(units) > 1 else claim
        )

    return [*map(marked, claims)]
