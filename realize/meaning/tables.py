"""What a table's rows are. A row is a named thing only on evidence, and otherwise a record."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ordering.errors import InputError, suggestion
from realize.facts import Description, RowSpec, Sample, Sheet, cell_text
from realize.meaning.columns import Column, profile
from realize.meaning.formats import restyled
from realize.meaning.identifiers import fold
from realize.meaning.kinds import lineage
from realize.meaning.traits import traits_of
from realize.meaning.vocabulary import Purpose, Vocabulary

_ASIDE = re.compile(r"(?<=\S) \([^()]*\)$")
_MOST = 0.8  # of a column's cells: published tables have a few repeats and slips
_ENOUGH_ROWS = 10  # in fewer, any column may be distinct by chance


class Layout(NamedTuple):
    """What each column of a wide sheet is for."""

    table: str
    columns: tuple[Column, ...]
    titles: tuple[str, ...]  # as typed
    name: tuple[str | int, ...]  # text and columns that make a row's name; none if the rows are records
    type: str  # the noun that the heading over the names gives
    kind: str
    short: int | None
    pronoun: int | None
    id: int | None
    counts_from: int | None  # 0 or 1, if the `id` column only numbers the rows
    sheet: Sheet


def lay_out(sample: Sample, description: Description, vocabulary: Vocabulary) -> Layout:
    """The layout that a table's first rows show, where its description leaves it open."""
    titles, rows = sample.titles, description.rows
    study = _Study(sample, description, vocabulary)
    name = _name(sample, rows, study)
    named = tuple(at for at in name if isinstance(at, int))
    whole = all(part == " " for part in name if isinstance(part, str))
    noun, kind = _what(study, named, whole, rows, vocabulary)
    row_id = study.first("id", but=named)
    named_by = tuple(titles[at] for at in named) if rows.name is None or (whole and not named[1:]) else ()
    dated_by = rows.when or ("" if rows.group or (when := study.when(named)) is None else titles[when])
    return Layout(
        sample.table,
        study.columns,
        titles,
        name,
        noun,
        kind,
        named[-1] if named[1:] and kind == "person" and whole else study.short(named),
        study.pronoun(named),
        titles.index(rows.group) if rows.group else row_id,
        None if row_id is None or rows.group else study.counts_from(row_id),
        Sheet(
            _traits(titles, study.columns), titles, dated_by, named_by, _shared(sample, rows.group), description, sample
        ),
    )


def _what(
    study: "_Study", named: tuple[int, ...], whole: bool, rows: RowSpec, vocabulary: Vocabulary
) -> tuple[str, str]:
    """The rows' type and kind. A name that a lexicon puts together shows neither."""
    noun, kind = study.what(named) if named and ((whole and rows.name is None) or not named[1:]) else ("", "thing")
    if rows.type or rows.kind:
        return rows.type or noun, rows.kind or vocabulary.kind_of_noun(rows.type) or kind or "thing"
    return noun, kind


def _traits(titles: Sequence[str], columns: Sequence[Column]) -> dict[str, frozenset[str]]:
    traits: dict[str, frozenset[str]] = {}
    for title, column in zip(titles, columns, strict=True):
        traits[title] = column.traits & traits.get(title, column.traits)
    return traits


def _shared(sample: Sample, group: str) -> frozenset[str]:
    """The columns that no further row of a group ever fills."""
    if not group:
        return frozenset()
    at, seen, refilled = sample.titles.index(group), set(), set[str]()
    for row in (each for each in sample.rows if each[at : at + 1]):
        if row[at] in seen:
            refilled.update(title for title, cell in zip(sample.titles, row, strict=False) if cell)
        seen.add(row[at])
    return frozenset(sample.titles) - refilled if refilled else frozenset()


def _name(sample: Sample, rows: RowSpec, study: "_Study") -> tuple[str | int, ...]:
    if sample.named_by is not None:
        return (_chosen(sample.titles, sample.named_by),)
    if rows.name is not None:
        return tuple(sample.titles.index(part) if at % 2 else part for at, part in enumerate(rows.name) if part)
    return tuple(part for at in study.name() for part in (" ", at))[1:]


def _chosen(titles: Sequence[str], title: str) -> int:
    for at, each in enumerate(titles):
        if fold(each) == fold(title):
            return at
    raise InputError(f"no column {title!r}{suggestion(title, titles)}")


class _Study:
    """The evidence in a table's headings and first rows."""

    def __init__(self, sample: Sample, description: Description, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._cells = [[row[at] if at < len(row) else "" for row in sample.rows] for at in range(len(sample.titles))]
        specs = map(description.column, sample.titles)
        blank = (
            Column(at, vocabulary.heading(spec.title or title), sample.notation, spec)
            for at, (title, spec) in enumerate(zip(sample.titles, specs, strict=True))
        )
        self.columns = tuple(profile(it, [*filter(None, self._cells[it.position])], vocabulary) for it in blank)
        self._own = [each for each in self.columns if sample.titles[each.position] not in sample.nested]
        if group := description.rows.group:  # what a group's rows share counts once
            keys = self._cells[sample.titles.index(group)]
            firsts = sorted({key: at for at, key in reversed([*enumerate(keys)])}.values())
            self._cells = [[cells[at] for at in firsts] for cells in self._cells]

    def first(self, purpose: Purpose, but: Sequence[int] = ()) -> int | None:
        return next((at for at in self._all(purpose) if at not in but), None)

    def name(self) -> tuple[int, ...]:
        """The columns that name the rows, by the strongest evidence that there is."""
        for evidence in (self._headed_as_names, self._personal, self._headed_by_noun, self._distinct_names):
            if found := evidence():
                return found
        return ()

    def what(self, name: tuple[int, ...]) -> tuple[str, str]:
        """The rows' type and kind. A heading's noun gives a person only if the names bear it out."""
        vocabulary, heading = self._vocabulary, self.columns[name[0]].heading
        if name[1:]:
            return "", "person"
        names = [*dict.fromkeys(self._texts(name[0]))]
        headed = vocabulary.kind_of_noun(heading.noun) if heading.noun else ""
        if headed not in ("", "person"):
            return heading.noun, headed
        if heading.purpose == "title" and not heading.noun:
            return "", "thing"
        kind = self._kind_by_names(names, bool(headed))
        return heading.noun * (kind == "person"), kind

    def _kind_by_names(self, names: list[str], headed: bool) -> str:
        """`headed` if the heading's noun is one for people."""
        vocabulary = self._vocabulary
        shapes = [traits_of(_ASIDE.sub("", each), vocabulary) for each in names]
        shaped = sum("personal" in each for each in shapes)
        surnames = headed and self._are_surnames(names)
        kinds = Counter(kind for each in names for kind in lineage(vocabulary.kind_in_name(each)))
        people = sum("person" in each for each in shapes)
        if (
            (3 * people >= len(names) and people > kinds["thing"])
            or surnames
            or (headed and shaped > _MOST * len(names))
        ):
            return "person"
        agreed = [kind for kind, count in kinds.items() if count > _MOST * len(names)]
        if agreed:
            return max(agreed, key=lambda kind: len(lineage(kind)))
        return "thing" if kinds["thing"] > 4 * kinds["person"] or 2 * shaped < len(names) > _ENOUGH_ROWS else ""

    def when(self, name: tuple[int, ...]) -> int | None:
        """The year or date that tells apart the rows of one name."""
        names = [*zip(*(self._cells[at] for at in name), strict=True)]
        for at in self._all("when") if name else ():
            dated = not self.columns[at].traits.isdisjoint(("date", "year")) and at not in name
            if dated and len({*zip(names, self._cells[at], strict=True)}) >= 1.5 * len({*names}):
                return at
        return None

    def short(self, name: tuple[int, ...]) -> int | None:
        at = self.first("short", but=name)
        return at if name and at is not None and self.columns[at].traits.isdisjoint(("number", "boolean")) else None

    def pronoun(self, name: tuple[int, ...]) -> int | None:
        return self.first("pronoun", but=name) if name else None

    def counts_from(self, at: int) -> int | None:
        texts = [*map(cell_text, self._cells[at])]
        return next((start for start in (0, 1) if texts == [str(start + n) for n in range(len(texts))]), None)

    def _are_surnames(self, names: Sequence[str]) -> bool:
        """Whether most are a single name, of no known thing."""
        kinds = (self._vocabulary.kind_in_name(each) for each in names if each.isalpha() and each.istitle())
        return sum(kind in ("", "person") for kind in kinds) > len(names) / 2

    def _headed_as_names(self) -> tuple[int, ...]:
        return tuple(at for at in self._all("names") if self._is_worded(at))[:1]

    def _personal(self) -> tuple[int, ...]:
        parts = (self.first("given"), self.first("middle"), self.first("family"))
        worded = tuple(at for at in parts if at is not None and self._is_worded(at))
        return worded if parts[0] in worded and parts[2] in worded else ()

    def _headed_by_noun(self) -> tuple[int, ...]:
        """ "Ship name" or "Title", if it tells the rows apart and holds no job titles."""
        found = [at for at in sorted((*self._all("named"), *self._all("title"))) if self._can_name(at)]
        if found and self._vocabulary.kind_of_noun(self.columns[found[0]].heading.noun) == "person":
            # Beside a "Title" that is no post, a "Speaker name" only gives the talk.
            works = (at for at in found if self.columns[at].heading.purpose == "title")
            found = [at for at in works if not self._mostly(at, "title", 1 / 3)] or found
        return tuple(found[:1])

    def _can_name(self, at: int) -> bool:
        posts = self.columns[at].heading.purpose == "title" and self._mostly(at, "title", _MOST)
        return self._is_worded(at) and self._identifies(at) and not (posts or self._is_a_party(at))

    def _distinct_names(self) -> tuple[int, ...]:
        """The first column after the ids, or in a long table the only column of things, if it has distinct names."""
        others = [each for each in self._own if not self._is_a_key(each.position)]
        named = [each for each in others if self._holds_names(each.position) and self._identifies(each.position)]
        if not named or self._is_a_party(named[0].position):
            return ()
        first, before = named[0], others[: others.index(named[0])]
        alone = len(named) == 1 and len(self._cells[0]) >= _ENOUGH_ROWS and first.heading.noun
        grouped = all(each.traits.isdisjoint(("date", "number")) for each in before)
        return (first.position,) if not before or (alone and grouped) else ()

    def _is_a_party(self, at: int) -> bool:
        """Whether the column only names who or what took part: an order's customer, the angler in a log of catches."""
        heading = self.columns[at].heading
        if not heading.noun or self._dates_each(at):
            return False
        keyed = self.first("keyed")
        if keyed is not None and keyed < at and self.columns[keyed].heading.words[-2] not in heading.words:
            return True
        days = [each for each in self._all("when") if "date" in self.columns[each].traits]
        return bool(days) and (days[0] < at or self._vocabulary.kind_of_noun(heading.noun) in ("", "person"))

    def _all(self, purpose: Purpose) -> list[int]:
        return [each.position for each in self._own if each.heading.purpose == purpose]

    def _texts(self, at: int) -> list[str]:
        column = self.columns[at]
        cells = (
            column.cleaned(cell) for cell in self._cells[at] if cell and not column.is_missing(cell, self._vocabulary)
        )
        return [restyled(cell_text(column.value(cell, self._vocabulary)), column.spec.formats) for cell in cells]

    def _mostly(self, at: int, trait: str, share: float) -> bool:
        texts = {*self._texts(at)}
        return bool(texts) and sum(trait in traits_of(it, self._vocabulary) for it in texts) >= share * len(texts)

    def _is_worded(self, at: int) -> bool:
        return bool(self._texts(at)) and self.columns[at].traits.isdisjoint(("number", "date", "boolean", "time"))

    def _is_a_key(self, at: int) -> bool:
        heading = self.columns[at].heading
        coded = heading.purpose in ("id", "keyed") or heading.about == "code"
        return (coded and not self._holds_names(at)) or self.counts_from(at) is not None

    def _holds_names(self, at: int) -> bool:
        column = self.columns[at]
        filled = len(self._texts(at)) >= _MOST * len(self._cells[at])
        coded = column.heading.purpose == "keyed" or (column.heading.about != "" and column.heading.purpose != "id")
        return filled and not (coded or column.separator) and self._is_worded(at) and self._mostly(at, "namelike", 0.6)

    def _is_distinct(self, at: int) -> bool:
        texts = self._texts(at)
        return len({*texts}) > _MOST * len(texts)

    def _identifies(self, at: int) -> bool:
        return self._is_distinct(at) or self._dates_each(at)

    def _dates_each(self, at: int) -> bool:
        """Whether each name has one row for each time, as a series has. In a log, many times come once."""
        when = self.when((at,))
        if when is None:
            return False
        pairs, times = {*zip(self._cells[at], self._cells[when], strict=True)}, self._cells[when]
        serial = "year" in self.columns[when].traits or len({*self._cells[at]}) == 1 or len({*times}) < len(times)
        return serial and len(pairs) == len(times)
