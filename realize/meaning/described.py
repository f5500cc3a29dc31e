"""What a lexicon's description does to a row: the order of its cells, whose they are, and which are left out."""

from collections.abc import Sequence
from dataclasses import replace

from realize.facts import FactSet
from realize.meaning.claims import Claim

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
    owned = []
    for claim in claims:
        of = columns[claim.fact.predicate].of if claim.fact.predicate in columns else ""
        if of and of not in named_by:
            owners = [each for each in claims if each.fact.predicate == of and _share_a_row(each, claim, row)]
            claim = _owned(claim, owners)
        owned.append(claim)
    return owned


def _share_a_row(one: Claim, other: Claim, row: FactSet) -> bool:
    shared = row.sheet is not None and one.fact.predicate in row.sheet.shared
    return shared or not row.rows[1:] or any({one.fact.id, other.fact.id} <= each.facts for each in row.rows)


def _owned(claim: Claim, owners: Sequence[Claim]) -> Claim:
    """Without its owner, no wording of it would be true of the row."""
    if len(owners) == 1:
        return claim._replace(fact=claim.fact._replace(subject=owners[0].words))
    return claim._replace(construal=claim.construal._replace(traits=claim.construal.traits | {"doubtful", "ownerless"}))


def left_out(claims: Sequence[Claim], row: FactSet) -> dict[str, str]:
    """The reason for each claim that is not kept, or that is part of a name which a lexicon puts together."""
    if not row.sheet:
        return {}
    rows, subject = row.sheet.description.rows, row.entities.get(row.topic or "")
    if not (rows.keep or rows.name or rows.group):
        return {}
    naming = rows.name[1::2] if rows.name and subject and subject.name else ()
    reasons = {}
    for claim in claims:
        title = claim.fact.predicate
        if title in naming and not claim.construal.own:
            reasons[claim.fact.id] = GIVES_THE_NAME
        elif title in rows.held:
            reasons[claim.fact.id] = IN_A_WORDING
        elif rows.keep and title not in rows.keep:
            reasons[claim.fact.id] = "only decides a wording" if title in rows.consulted else NOT_KEPT
        elif title == rows.group and not (claim.construal.own or rows.keep) and subject and subject.name:
            reasons[claim.fact.id] = "groups the rows"
    return reasons
