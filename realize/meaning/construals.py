"""What a predicate comes to, given the traits of its value and, in a table, those of its whole column."""

from functools import lru_cache
from typing import NamedTuple

from realize.facts import ColumnSpec, Sheet
from realize.meaning.kinds import is_a, lineage
from realize.meaning.senses import Offer, Sense, Senses, is_plain, is_witnessed, settled
from realize.meaning.traits import YEAR, Traits, measured, type_of
from realize.meaning.vocabulary import Heading, Vocabulary

# One cell may have these by chance, so in a table its whole column must.
_BY_COLUMN = frozenset({"whole", "year", "ordinal", "class", "title", "noun", "country", "language", "demonym"})
_LIFELESS = ("place", "organisation", "work", "event", "product")
_OF_ONE_KIND = ("person", "organism", *_LIFELESS)


class Construal(NamedTuple):
    """What a predicate and the traits of its value come to. The facts of a column share a few of these."""

    heading: Heading
    sense: Sense
    traits: Traits
    unit: str = ""  # for a number that brings none
    witnessed: bool = False  # the shipped entry, if there is one, may be taken for this predicate
    own: bool = False  # a user's lexicon has an entry
    name: str = ""  # what lexicons have it under: its predicate, or the title that it is given


def spec_of(senses: Senses, predicate: str, sheet: Sheet | None) -> ColumnSpec:
    return sheet.description.column(predicate) if sheet else senses.spec(predicate)


@lru_cache(maxsize=16384)
def construe(
    senses: Senses, vocabulary: Vocabulary, predicate: str, traits: Traits, sheet: Sheet | None, kind: str
) -> Construal:
    """`kind` is that of the subject, as far as it is known."""
    spec = spec_of(senses, predicate, sheet)
    column = sheet.columns.get(predicate, traits) if sheet and not spec.labels else traits
    traits, heading = _as_declared(
        (traits - (_BY_COLUMN - column)) | (column & {"bits"}), vocabulary.heading(spec.title or predicate), spec
    )
    name = predicate if not spec.title or senses.offer(predicate, type_of(traits), True).own is not None else spec.title
    shipped, own = offer = senses.offer(name, type_of(traits), sheet is not None)
    unit = _unit(offer, heading, spec, sheet is not None)
    elsewhere = sheet and not spec.of and _is_of_another(heading, shipped, kind, sheet, vocabulary)
    if not own and (spec.literal or elsewhere or _is_a_bare_fraction(unit, spec, column)):
        traits |= {"doubtful"}
    traits, column = _as_quantity_or_year(traits, column, heading, unit, vocabulary, sheet is not None)
    if shipped and is_plain(shipped, traits, sheet is not None):
        traits |= {"plain"}
    witnessed, believed = _belief(offer, traits, column if sheet else None, kind)
    sense = settled(heading, shipped if believed else None, own, type_of(traits))
    return Construal(heading, sense, traits, unit, witnessed, own is not None, name)


def _is_a_bare_fraction(unit: str, spec: ColumnSpec, column: Traits) -> bool:
    """0.81 under "Won %" is more likely 81%."""
    return unit == "%" and "fraction" in column and not spec.unit


def _as_quantity_or_year(
    traits: Traits, column: Traits, heading: Heading, unit: str, vocabulary: Vocabulary, in_sheet: bool
) -> tuple[Traits, Traits]:
    if "number" in traits and unit:
        return measured(traits, unit, vocabulary), measured(column, unit, vocabulary)
    early = {"whole", "ordinal"} <= traits and heading.about == "time" and not in_sheet
    return traits | YEAR if "year" in traits or early else traits, column


def _is_of_another(heading: Heading, shipped: Sense | None, kind: str, sheet: Sheet, vocabulary: Vocabulary) -> bool:
    """Whether a column may not be of its row: a contact's "Owner" does not own her, and a novel has no "Birthplace"."""
    if heading.purpose == "clerical":
        return not is_a(kind, "work")
    subject = "" if shipped is None else "person" if shipped.gives == "gender" else shipped.subject
    if subject != "person":
        return kind == "person" and subject != ""
    titled = any(vocabulary.heading(each).purpose == "title" for each in sheet.named_by)
    return (titled and kind != "person") or any(is_a(kind, each) for each in _LIFELESS)


def _as_declared(traits: Traits, heading: Heading, spec: ColumnSpec) -> tuple[Traits, Heading]:
    """A declared type is the evidence that a heading and its cells may lack."""
    if "number" not in traits or spec.type not in ("number", "year"):
        return traits, heading
    if spec.type == "year":
        return traits | YEAR, heading._replace(about="time")
    return traits - YEAR, heading


def _unit(offer: Offer, heading: Heading, spec: ColumnSpec, column: bool) -> str:
    """A vocabulary fixes the unit of its terms, but not that of a column which is headed like one."""
    shipped = offer.shipped.unit if offer.shipped and not column else ""
    return (offer.own or {}).get("unit") or heading.unit or shipped or spec.unit


def _belief(offer: Offer, traits: Traits, column: Traits | None, kind: str) -> tuple[bool, bool]:
    """Whether the shipped sense has its witness, and whether it also holds of this value."""
    shipped, own = offer
    if shipped is None:
        return False, False
    fits = "doubtful" not in traits and (shipped.silent or not shipped.takes.isdisjoint(traits))
    if column is not None:
        return (witnessed := is_witnessed(shipped, kind, column)), witnessed and fits
    witnessed = not (kind and shipped.subject == "person")
    return witnessed, witnessed and (fits or own is not None)


@lru_cache(maxsize=256)
def row_kind(senses: Senses, vocabulary: Vocabulary, sheet: Sheet, named: str) -> str:
    """The kind of a table's rows, where their names show only that they are `named`."""
    if named not in ("", "thing"):
        return named
    own = ((title, traits) for title, traits in sheet.columns.items() if not sheet.description.column(title).of)
    columns = [(construe(senses, vocabulary, title, traits, sheet, "").sense, traits) for title, traits in own]
    for traits in (traits for sense, traits in columns if sense.gives == "type"):
        typed = [trait.removeprefix("type:") for trait in traits if trait.startswith("type:")]
        if typed and (not named or "person" not in typed):
            return max(typed, key=lambda kind: len(lineage(kind)))
    return named or _agreed([sense.subject for sense, _ in columns if sense.subject])


def _agreed(kinds: list[str]) -> str:
    families = {kind for each in kinds for kind in lineage(each) if kind in _OF_ONE_KIND}
    if families == {"person"}:  # an animal is born too, so the names must leave it open
        return "person" if "thing" not in kinds else ""
    return "thing" if kinds and "person" not in families else ""
