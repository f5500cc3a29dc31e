"""Finding a predicate's entries, in a user's files and in the shipped lexicon."""

import warnings
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from ordering.errors import InputError
from realize.facts import UNSPECIFIED, ColumnSpec, Description
from realize.meaning.senses import Offer, Sense
from realize.meaning.traits import ValueType
from realize.meaning.vocabulary import Heading
from realize.wording.binding import describe
from realize.wording.entry import Entry, Origin, usual
from realize.wording.language import Language
from realize.wording.lexicon_files import LONGEST_FILE, LexiconFile, identity, parse_lexicon
from realize.wording.shipped import shipped_entry, shipped_index


class Found(NamedTuple):
    own: Entry | None
    shipped: Entry | None
    aside: str  # what the heading says that the name of the user's entry does not


class Lexicon:
    """A user's entries, of which a later one wins, over a language's own."""

    def __init__(
        self, language: Language, files: Sequence[LexiconFile] = (), shipped: bool = True, warns: bool = True
    ) -> None:
        self.language, self.files, self._has_shipped, self._warns = language, files, shipped, warns
        self._own: dict[str, Entry] = {}
        self._specs: dict[str, ColumnSpec] = {}
        for entry in (each for file in files for each in file.entries):
            if entry.spec != UNSPECIFIED:
                names = (*entry.terms, *entry.also, entry.name)
                self._specs |= dict.fromkeys((identity(name, language) for name in names), entry.spec)
            if entry.only_describes and entry.spec != ColumnSpec(unit=entry.spec.unit):
                continue
            for name in (*entry.terms, *entry.also, entry.name):
                self._own[identity(name, language)] = entry
                heading = language.heading(name)
                if not (heading.unit or heading.remark):  # "Place of birth" is "birthPlace" too
                    for spelling in language.spellings(heading, "date", True):
                        if len(spelling) >= len(identity(name, language)) - 2:
                            self._own.setdefault(spelling, entry)

    def find(self, predicate: str, value: ValueType, column: bool) -> Found:
        return _find(self, predicate, value, column)

    def entry(self, predicate: str) -> Entry | None:
        """The user's entry that words a column."""
        return self.find(predicate, "text", True).own if self._own else None

    def spec(self, predicate: str) -> ColumnSpec:
        """An entry describes only the values of the very predicate that it names."""
        return self._specs.get(identity(predicate, self.language), UNSPECIFIED) if self._specs else UNSPECIFIED

    def columns_used(self, titles: tuple[str, ...] | None) -> list[str]:
        entries = [each for file in self.files for each in file.entries]
        used = [each.name for each in entries] if titles is None else []
        for rows in [file.rows for file in self.files if file.rows is not None][-1:]:
            used += (*(rows.name or ())[1::2], rows.when, rows.group, *rows.listed)
        parts = {part for each in entries for part in each.spec.parts}
        for entry in entries if titles is None else filter(None, map(self.entry, titles)):
            used += (*entry.slotted, *entry.tested, entry.spec.of)
        return [each for each in dict.fromkeys(used) if each and each not in parts]

    def describe(self, titles: tuple[str, ...]) -> Description:
        if not self.files:
            return Description()
        titles += tuple(part for title in titles for part in self.spec(title).parts)
        columns = {title: (self.entry(title), self.spec(title)) for title in titles if title}
        return describe(self.files, titles, columns)

    def offer(self, predicate: str, value: ValueType, column: bool) -> Offer:
        own, shipped, _ = self.find(predicate, value, column)
        heading = self.language.heading(predicate)
        sense = Sense(**self._fields(shipped)) if shipped else None
        if sense and heading.remark and identity(predicate, self.language) not in shipped_index(self.language):
            # Its value holds only as the remark says, so it neither repeats another fact nor defines its subject.
            sense = sense._replace(key=f"{sense.key} {heading.remark.lower()}", gives="", inverse="")
        if own is None:
            return Offer(sense)
        fields = self._fields(own)
        if heading.unit and identity(predicate, self.language) not in self._own:
            fields.pop("unit", None)  # an entry's unit is for a heading that gives none
        if shipped and self._are_namesakes(own, shipped):
            del fields["key"]
        return Offer(sense, fields)

    def _fields(self, entry: Entry) -> dict[str, Any]:
        fields = {**entry.sense, "key": self.language.heading(entry.name).key}
        if wording := usual(entry.say):
            fields["verb"] = wording.opening
        if inverse := fields.get("inverse"):
            own = identity(inverse, self.language) in self._own
            found = None if own else self._shipped(inverse, "text", False)
            fields["inverse"] = self.language.heading(found.name if found else inverse).key
        return fields

    def _are_namesakes(self, own: Entry, shipped: Entry) -> bool:
        return self._own.get(identity(shipped.name, self.language)) is own

    def _look_up(self, predicate: str, value: ValueType, column: bool) -> Found:
        heading, shipped = self.language.heading(predicate), self._shipped(predicate, value, column)
        if own := self._own.get(identity(predicate, self.language)):
            return Found(own, shipped or self._shipped(own.name, value, column), "")
        if self._own:
            if self._warns:
                self._warn_of_misspelling(predicate, heading)
            names = [*self.language.spellings(heading, value, True)]
            names += [identity(shipped.name, self.language)] if shipped else []
            own = next(filter(None, map(self._own.get, names)), None)
        named = (
            heading.remark and self._has_shipped and identity(predicate, self.language) in shipped_index(self.language)
        )
        return Found(own, shipped, "" if named else heading.remark)

    def _shipped(self, predicate: str, value: ValueType, column: bool) -> Entry | None:
        """The nearest entry that has a wording for this type of value, or else the nearest."""
        if not self._has_shipped:
            return None
        index, heading = shipped_index(self.language), self.language.heading(predicate)
        serving = {"any": True, "graph": not column, "prefixed": heading.prefixed}
        names = (identity(predicate, self.language), *self.language.spellings(heading, value, False))
        listed = (index[name] for name in names if name in index)
        entries = [shipped_entry(each.source, self.language) for each in listed if serving[each.serves]]
        takes = {"number": {"number", "measure", "year", "plain"}, "boolean": {"boolean"}}.get(value, {value, "plain"})
        apt = (each for each in entries if each.sense.get("silent") or takes & each.sense.get("takes", set()))
        return next(apt, entries[0] if entries else None)

    def _warn_of_misspelling(self, predicate: str, heading: Heading) -> None:
        """One lexicon may serve many inputs, so an unused entry is a mistake only if its name has no known words."""
        for near in get_close_matches(identity(predicate, self.language), self._own, n=1, cutoff=0.75):
            name = self._own[near].name
            strange = (word for word in self.language.heading(name).words if word not in heading.words)
            if any(len(word) > 3 and "unlisted" in self.language.traits(word) for word in strange):
                message = f"the lexicon has {name!r}, which does not word {predicate!r}: is it misspelt?"
                warnings.warn(message, stacklevel=1)


_find = lru_cache(maxsize=16384)(Lexicon._look_up)


def read_lexicon(language: Language, paths: Iterable[str | PathLike[str]] = (), shipped: bool = True) -> Lexicon:
    """The lexicon of the files, each overriding those before it and all the shipped one."""
    return lexicon_of(language, tuple(map(read_origin, paths)), shipped)


def read_origin(path: str | PathLike[str]) -> Origin:
    try:
        with Path(path).open(encoding="utf-8-sig") as file:
            return Origin(str(path), file.read(LONGEST_FILE + 1))
    except OSError as error:
        raise InputError(error.strerror or "cannot be read", str(path)) from None
    except UnicodeDecodeError:
        raise InputError("a lexicon must be saved as UTF-8", str(path)) from None


@lru_cache(maxsize=16)
def lexicon_of(language: Language, files: tuple[Origin, ...], shipped: bool) -> Lexicon:
    """The lexicon of some texts, each after the name that its errors give."""
    return Lexicon(language, [parse_lexicon(text, file, language) for file, text in files], shipped)
