"""The other cells that a user's wording may test or say: those of its row, or in a graph those of its subject."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from ordering.values import TRUE, Value
from realize.facts import Fact, Position, cell_text
from realize.meaning.claims import Claim
from realize.meaning.construals import Construal
from realize.meaning.identifiers import fold
from realize.meaning.interpretation import Meaning
from realize.meaning.respelling import spelling
from realize.meaning.senses import Sense
from realize.meaning.vocabulary import Heading
from realize.wording.conditions import Condition, Operand
from realize.wording.entry import Entry
from realize.wording.language import Standing, Wording

Members = tuple[Claim, ...]

_BARRED: tuple[Standing] = ("barred",)
_NAMING = Construal(Heading("", ()), Sense(""), frozenset({"text", "name", "namelike"}))


class View:
    """One row's cells, by column."""

    def __init__(self, claims: Iterable[Claim]) -> None:
        self._columns: dict[str, Members] = {}
        for claim in (each for whole in claims for each in (whole, *whole.parts)):
            self._columns[claim.fact.predicate] = (*self._columns.get(claim.fact.predicate, ()), claim)

    def __getitem__(self, name: str) -> Members:
        return self._columns.get(name) or self._folded.get(fold(name), ())

    def at(self, position: Position, positions: Mapping[str, Position]) -> "View":
        """The cells as one member of a record's list has them: its own, and those outside that list."""
        own, view = dict(position), View(())
        for title, members in self._columns.items():
            beside = (it for it in members if all(own.get(of, at) == at for of, at in positions.get(it.fact.id, ())))
            view._columns[title] = tuple(beside)
        return view

    @cached_property
    def _folded(self) -> dict[str, Members]:
        return {fold(title): members for title, members in reversed(self._columns.items())}


class Cells:
    def __init__(self, meaning: Meaning) -> None:
        self._meaning = meaning

    def views(self, claim: Claim) -> list[View]:
        """One for each row of a group that has the claim."""
        source = self._meaning.source
        if not source.sheet:
            return [self._by_subject[claim.fact.subject]]
        views = [view for ids, view in self._by_row if not source.rows[1:] or claim.fact.id in ids]
        position = source.positions.get(claim.fact.id)
        return [view.at(position, source.positions) for view in views] if position else views

    def standings(self, claim: Claim, entry: Entry) -> tuple[Standing, ...]:
        """For each of the entry's wordings; nothing if none has a condition or another column."""
        if not (entry.tests or any(each.fillers for each in entry.say)):
            return ()
        views, found = self.views(claim), list[Standing]()
        tested = undecided = False
        for wording, test in zip(entry.say, entry.tests or [None] * len(entry.say), strict=True):
            outcomes = {_outcome(test, claim, view) for view in views} if test else {True}
            if True in outcomes and len(outcomes) > 1:  # no one wording is true of all the rows
                return (*found, *_BARRED * (len(entry.say) - len(found)))
            tested = tested or (test is not None and any(_holds(each, claim) for each in test.columns))
            implied = tested and (test is not None or not undecided)
            undecided = undecided or None in outcomes
            usable = _standing(wording, claim, implied) if _is_filled(wording, views) else "gap"
            found.append(usable if outcomes == {True} else "gap" if None in outcomes else "barred")
        return tuple(found)

    @cached_property
    def _claims(self) -> list[Claim]:
        meaning = self._meaning
        return [*meaning.claims, *meaning.spare, *filter(None, (meaning.setting,))]

    @cached_property
    def _by_subject(self) -> Mapping[str, View]:
        """A fact that is denied, hedged or dated cannot be said as if it simply held."""
        claims: dict[str, list[Claim]] = {each.fact.subject: [] for each in self._claims}
        for each in (claim for claim in self._claims if not any(claim.fact.scope)):
            claims[each.fact.subject].append(each)
        return {subject: View(own) for subject, own in claims.items()}

    @cached_property
    def _by_row(self) -> Sequence[tuple[frozenset[str], View]]:
        source, names = self._meaning.source, [*self._names()]
        if not (source.sheet and source.rows[1:]):
            return [(frozenset(), View([*names, *self._claims]))]
        shared = [each for each in self._claims if each.fact.predicate in source.sheet.shared]
        own = {each.fact.id: each for each in self._claims if each.fact.predicate not in source.sheet.shared}
        order = {key: at for at, key in enumerate(own)}
        return [
            (
                row.facts,
                View([*names, *shared, *map(own.__getitem__, sorted(row.facts & own.keys(), key=order.__getitem__))]),
            )
            for row in source.rows
        ]

    def _names(self) -> Iterator[Claim]:
        """The cells that name a row give no facts, but a wording may still refer to them."""
        source = self._meaning.source
        stated = {fact.predicate for fact in source.facts}
        for title in source.sheet.named_by if source.sheet and source.topic and source.rows else ():
            assert source.sheet and source.topic
            cells = (cell for row in source.rows for cell in row.cells[source.sheet.titles.index(title) :][:1])
            if title not in stated and (text := next(filter(None, map(cell_text, cells)), "")):
                thing = Value("text", text) if source.sheet.named_by[1:] else source.topic
                yield Claim(Fact("", source.topic, title, thing, typed=text), _NAMING, text)


def _is_filled(wording: Wording, views: Sequence[View]) -> bool:
    return all(view[each[1:-1]] for each in wording.fillers if each.startswith("[") for view in views)


def is_own(column: str, claim: Claim) -> bool:
    return fold(column) == fold(claim.fact.predicate)


def _holds(column: str, claim: Claim) -> bool:
    return any(is_own(column, each) for each in (claim, *claim.parts))


def says_value(wording: Wording, claim: Claim) -> bool:
    if not wording.fillers:
        return wording.takes_object
    return any(each == "o" or (each.startswith("[") and _holds(each[1:-1], claim)) for each in wording.fillers)


def _standing(wording: Wording, claim: Claim, implied: bool) -> Standing:
    """A wording without the value serves a yes or a no, or stands for a value that a condition has tested."""
    if wording.is_free and any(claim.fact.scope):
        return "barred"
    if says_value(wording, claim):
        return "open" if wording.fillers else ""
    if implied:
        return "telling"
    if "boolean" not in claim.construal.traits:
        return "barred"
    return "" if not wording.fillers else "open" if claim.fact.object == TRUE or not wording.is_free else "barred"


def _outcome(test: Condition, claim: Claim, view: View) -> bool | None:
    return test.holds([_operand(view[each] or (claim,) * is_own(each, claim)) for each in test.columns])


def _operand(members: Members) -> Operand | None:
    """A cell as the input has it, before any conversion or rounding."""
    if not members:
        return None
    facts = [each.given or each.fact for each in members]
    if members[1:]:
        return Operand(tuple(map(spelling, facts)), ", ".join(map(spelling, facts)))
    thing, words = facts[0].object, members[0].words
    if isinstance(thing, str) or thing.kind not in ("number", "boolean"):
        return Operand(thing if isinstance(thing, str) else thing.text, spelling(facts[0]), words)
    return Operand(float(thing.text) if thing.kind == "number" else thing == TRUE, spelling(facts[0]), words)
