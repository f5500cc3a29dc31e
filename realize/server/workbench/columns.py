"""The columns of a project, each with its entry and its standing, and the edits that span several keys."""

import tomllib
from dataclasses import replace
from functools import cached_property
from typing import Any

from ordering.errors import InputError
from realize.authoring import Survey, survey
from realize.authoring.profiles import Profile
from realize.authoring.trials import Trial, trial
from realize.facts import RowSpec
from realize.options import ENGLISH, Options
from realize.server.workbench.edits import fields_of, with_field, with_row_key
from realize.server.workbench.sources import Setup, described, source_for, source_of, spoken_order
from realize.wording.lexicon_files import identity

_MOST_VALUES = 40  # that are offered for labels
_UNSAID = Trial("unspoken", [], [])


class Columns:
    """An input's columns under one lexicon."""

    def __init__(self, setup: Setup) -> None:
        self._survey, self._setup = source_of(setup.input, "").survey, setup
        self._written, table = tomllib.loads(setup.toml), self._survey.table
        self._entries: dict[str, Any] = self._written.get("predicates", {})
        self._names = {identity(name, ENGLISH): name for name in self._entries}
        self._rows = setup.lexicon.describe(table.titles).rows if table else RowSpec()

    @cached_property
    def order(self) -> list[str]:
        """As the texts have them, so that moving one moves no other. A dropped column keeps the place that it had."""
        titles = [each.title for each in self._survey.columns.values()]
        for setup in (replace(self._setup, toml=""), self._setup) if self._survey.table else ():
            said = dict.fromkeys(filter(None, map(self.title, spoken_order(setup))))
            in_turn = iter(said)
            titles = [next(in_turn) if each in said else each for each in titles]
        return [*dict.fromkeys((*(each for each in self._rows.listed if each in titles), *titles))]

    def title(self, predicate: str) -> str:
        return column_of(predicate, self._survey)

    def to_json(self) -> dict[str, Any]:
        options, read = self._setup.options(), source_for(self._setup).survey
        samples = (fact_set for column in read.columns.values() for fact_set, _ in column.samples.values())
        distinct = {id(each): each for each in (read.first, *samples) if each}
        worded = survey((described(each, options.loaded_lexicon) for each in distinct.values()), ENGLISH)
        row = worded.first
        subject = row and row.entities.get(row.topic or "")
        naming = [*row.sheet.named_by, *(self._rows.name or ())[1::2]] if row and row.sheet else []
        trials = {each.title: _trial(each, options) for each in worded.columns.values()}
        return {
            "columns": [self._column(title, trials.get(title, _UNSAID), title in naming) for title in self.order],
            "table": self._survey.table is not None,
            "rows": self._written.get("rows", {}),
            "found": {"type": (subject and subject.type) or "", "name": [*dict.fromkeys(naming)]},
        }

    @cached_property
    def _users(self) -> dict[str, list[str]]:
        """For each column, the others that are said and have it in a wording."""
        users: dict[str, list[str]] = {}
        for user in filter(self._is_said, self.order):
            entry = self._setup.lexicon.entry(user)
            for title in {*map(self.title, entry.slotted if entry else ())} - {user}:
                users.setdefault(title, []).append(user)
        return users

    def _column(self, title: str, tried: Trial, names: bool) -> dict[str, Any]:
        column, fields, said = self._profile(title), self._fields(title), self._is_said(title)
        standing, users = tried.standing, self._users.get(title, [])
        if names and "say" not in fields:
            standing = "name"
        elif users and not (said and "say" in fields):
            standing = "used"
        elif not said:
            standing = "dropped"
        elif standing == "known":
            standing = "own" if fields.keys() & {"say", "values"} else "shipped"
        heading = ENGLISH.heading(column.title)
        return {
            "title": column.title,
            "label": column.title if self._survey.sheets else heading.typed,
            "standing": standing,
            "said": said,
            "usedBy": users,
            "fields": fields,
            "wording": next(iter(tried.wordings), ""),
            "words": column.spec.title or " ".join(heading.words),
            "meaning": column.spec.description,
            "summary": self._survey.summary(column),
            "kind": column.kinds.most_common(1)[0][0] if column.kinds else "text",
            "values": column.values.most_common(_MOST_VALUES),
            "distinct": len(column.values),
        }

    def with_field(self, title: str, key: str, value: object) -> str:
        return with_field(self._setup.toml, self._name(title), key, value)

    def with_said(self, title: str, said: bool) -> str:
        """`keep` decides where the lexicon has one, and `silent` elsewhere."""
        keep = [self.title(each) or each for each in self._written.get("rows", {}).get("keep", ())]
        others = [each for each in keep if each != title]
        if not said and others and title in keep:
            return with_row_key(self._setup.toml, "keep", others)
        text = self.with_field(title, "silent", None if said else True)
        return with_row_key(text, "keep", [*keep, title]) if said and keep and title not in keep else text

    def with_dropped(self, titles: list[str]) -> str:
        text = self._setup.toml
        for title in titles:
            text = with_field(text, self._name(title), "silent", True)
        return text

    def with_moved(self, title: str, past: str) -> str:
        """The column goes to the other side of the one `past`."""
        order = [each for each in self.order if self._survey.table and each in self._survey.table.titles]
        if not {title, past} <= {*order}:
            raise InputError("only the columns under a table's headings have an order")
        target = order.index(past)
        order.remove(title)
        return with_row_key(self._setup.toml, "order", [*order[:target], title, *order[target:]])

    def _profile(self, title: str) -> Profile:
        if not self.title(title):
            raise InputError(f"there is no column {title!r}")
        return self._survey.columns[identity(title, ENGLISH)]

    def _name(self, title: str) -> str:
        """What its entry is called, or will be."""
        entry = self._setup.lexicon.entry(self._profile(title).title)
        usual = title if self._survey.sheets else ENGLISH.heading(title).typed
        return self._names.get(identity(title, ENGLISH)) or (entry.name if entry else usual)

    def _fields(self, title: str) -> dict[str, Any]:
        return fields_of(self._entries.get(self._name(title)))

    def _is_said(self, title: str) -> bool:
        return not self._fields(title).get("silent") and title in (self._rows.keep or (title,))


def column_of(predicate: str, among: Survey) -> str:
    """The column that a predicate or an entry's name stands for, if any does."""
    column = among.columns.get(identity(predicate, ENGLISH)) if predicate else None
    return column.title if column else ""


def _trial(column: Profile, options: Options) -> Trial:
    try:
        return trial(column, options) if column.samples else _UNSAID
    except Exception:  # its row says why, even if that is a bug
        return Trial("literal", [], [])
