"""What a lexicon's description does to a row: the order of its cells, whose they are, and which are left out."""

from collections.abc import Sequence
from dataclasses import replace

from realize.facts import UNSPECIFIED, FactSet, Position, RowSpec
from realize.meaning.claims import Claim
from realize.meaning.senses import Sense

GIVES_THE_NAME = "gives the name"
IN_A_WORDING = "only in a wording that is not used"
NOT_KEPT = "not among the columns to keep"


def as_described(row: FactSet) -> FactSet:
    """The listed columns come first."""
    order = row.sheet.description.rows.listed if row.sheet else ()
    if not order:
        return row
    ranks = {title: at for at, title in enumerate(order)}
    return replace(row, facts=tuple(sorted(row.facts, key=lambda fact: ranks.get(fact.predicate, len(ranks)))))


def with_owners(claims: list[Claim], row: FactSet) -> list[Claim]:
    """Each claim of a column that is `of` another has that one's entity as its subject, where there is exactly one."""
    columns = row.sheet.description.columns if row.sheet else {}
    if not any(spec.of for spec in columns.values()):
        return claims
    named_by = row.sheet.named_by if row.sheet else ()
    owning = {spec.of for spec in columns.values()}.difference(named_by)
    owners: dict[tuple[str, Position], list[Claim]] = {}
    bearers: dict[str, set[str]] = {row.topic or "": {""}}  # by name, the columns that have it
    for each in (claim for claim in claims if claim.fact.predicate in owning):
        owners.setdefault((each.fact.predicate, row.positions.get(each.fact.id, ())), []).append(each)
        bearers.setdefault(each.words, set()).add(each.fact.predicate)
    owned = []
    for claim in claims:
        if (of := columns.get(claim.fact.predicate, UNSPECIFIED).of) and of in owning:
            position = row.positions.get(claim.fact.id, ())
            around = (each for end in range(len(position) + 1) for each in owners.get((of, position[:end]), ()))
            found = [each for each in around if _share_a_row(each, claim, row)]
            # A city and the state of its name would become one thing.
            sure = len(found) == 1 and (claim.construal.own or len(bearers[found[0].words]) == 1)
            claim = _owned(claim, found[0], row) if sure else _ownerless(claim)
        owned.append(claim)
    return owned


def _share_a_row(one: Claim, other: Claim, row: FactSet) -> bool:
    shared = row.sheet is not None and one.fact.predicate in row.sheet.shared
    return shared or not row.rows[1:] or any({one.fact.id, other.fact.id} <= each.facts for each in row.rows)


def _owned(claim: Claim, owner: Claim, row: FactSet) -> Claim:
    """A nested value may tell of its owner's part in the row: an employer's `startDate` is not when the firm began.

    So a date, and anything of a member of a list, needs a sense that can only be of the owner itself.
    """
    claim, sense = claim._replace(fact=claim.fact._replace(subject=owner.words)), claim.sense
    nested = claim.fact.predicate.startswith(owner.fact.predicate.rpartition(".")[0] + ".")
    unsure = nested and ("date" in claim.construal.traits or owner.fact.id in row.positions)
    return _recited(claim) if unsure and not (claim.construal.own or sense.subject or sense.group == "place") else claim


def _ownerless(claim: Claim) -> Claim:
    """Without its owner, no wording of it would be true of the row, and only its whole path tells what it is."""
    construal, predicate = claim.construal, claim.fact.predicate
    heading = construal.heading._replace(typed=predicate) if "." in predicate else construal.heading
    return _recited(
        claim._replace(construal=construal._replace(heading=heading, traits=construal.traits | {"ownerless"}))
    )


def _recited(claim: Claim) -> Claim:
    """It then shows nothing of its subject either."""
    construal = claim.construal
    return claim._replace(
        construal=construal._replace(sense=Sense(construal.heading.key), traits=construal.traits | {"doubtful"})
    )


def left_out(claims: Sequence[Claim], row: FactSet) -> dict[str, str]:
    """The reason for each claim that is not kept, or that is part of a name which a lexicon puts together."""
    if not row.sheet:
        return {}
    rows, subject = row.sheet.description.rows, row.entities.get(row.topic or "")
    if not (rows.keep or rows.name or rows.group):
        return {}
    named = bool(subject and subject.name)
    return {each.fact.id: why for each in claims if (why := _why_left_out(each, rows, named))}


def _why_left_out(claim: Claim, rows: RowSpec, named: bool) -> str:
    title, spare = claim.fact.predicate, named and not claim.construal.own
    if spare and title in (rows.name or ())[1::2]:
        return GIVES_THE_NAME
    if title in rows.held:
        return IN_A_WORDING
    if rows.keep:
        return "" if title in rows.keep else "only decides a wording" if title in rows.consulted else NOT_KEPT
    return "groups the rows" if spare and title == rows.group else ""
