"""Finding a predicate's entry: in a user's files, else in the shipped lexicon, else by a guess.

>>> lexicon = load_lexicon()
>>> {lexicon.entry(name).key for name in ("birthPlace", "Place of birth", "dbo:birthPlace", "wdt:P19")}
{'birth place'}
>>> lexicon.entry("Height (cm)", "number").unit
'cm'
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from os import PathLike
from pathlib import Path

from ordering.errors import InputError
from realize.english.kinds import is_a
from realize.english.morphology import singular
from realize.lexicon.entry import Entry
from realize.lexicon.files import Fields, parse_lexicon
from realize.lexicon.guess import guess, qualified
from realize.lexicon.nouns import counted
from realize.lexicon.phrases import LINKS, Words, is_past, is_verb
from realize.lexicon.shipped import index_shipped, parse_entry
from realize.lexicon.spelling import Spelling, fold, read_predicate

# What a predicate tells of its arguments stays true when a user words it anew.
_INHERITED = ("class", "subject", "object", "inverse", "ends")


class Lexicon:
    """An entry for every predicate. `own` has users' entries by name, and a later one wins."""

    def __init__(self, own: Iterable[tuple[str, Fields]] = (), shipped: bool = True) -> None:
        self._shipped: Mapping[str, str] = index_shipped() if shipped else {}
        self._own = {
            index_name(read_predicate(spelling)): (name, fields)
            for name, fields in own
            for spelling in (*fields.get("also", ()), name)
        }
        self._entries: dict[tuple[str, str], Entry] = {}

    def entry(self, predicate: str, value_kind: str = "entity") -> Entry:
        """The entry for a predicate whose object is an entity, number, date, boolean or text."""
        if (predicate, value_kind) not in self._entries:
            found = self._find(read_predicate(predicate), value_kind)
            self._entries[predicate, value_kind] = found or self.guess(predicate, value_kind)
        return self._entries[predicate, value_kind]

    def guess(self, predicate: str, value_kind: str = "entity") -> Entry:
        """The entry that the predicate's words suggest, whatever any file says."""
        return guess(read_predicate(predicate), value_kind)

    def _find(self, spelling: Spelling, value_kind: str) -> Entry | None:
        if index_name(spelling) in self._own:
            return self._own_entry(*self._own[index_name(spelling)], value_kind)
        for words in _respellings(spelling.words, value_kind):
            name = fold("".join(words))
            if name in self._own:
                entry = self._own_entry(*self._own[name], value_kind)
            elif name in self._shipped:
                main, fields = parse_entry(self._shipped[name])
                own = self._own.get(fold(main))
                entry = self._own_entry(*own, value_kind) if own else _entry(main, fields)
            else:
                continue
            if _suits(entry, spelling, words, value_kind):
                return qualified(entry, spelling, value_kind)
        return None

    def _own_entry(self, name: str, fields: Fields, value_kind: str) -> Entry:
        """A user's entry, completed from the one that it overrides."""
        spelling = read_predicate(name)
        worded = "say" in fields or "converse" in fields
        base: Fields = {}
        if source := self._shipped.get(index_name(spelling._replace(unit=""))):
            main, base = parse_entry(source)
            base = {key: base[key] for key in base if key in _INHERITED or (not worded and key != "silent")}
            name = name if worded and fold(main) != index_name(spelling) else main
        guessed = guess(spelling, value_kind)
        defaults = {"class": guessed.group, "say": () if worded else guessed.say}
        return _entry(name, defaults | base | ({"unit": spelling.unit} if spelling.unit else {}) | fields)


def index_name(spelling: Spelling) -> str:
    """What all the spellings that name one entry of a user have in common."""
    return fold("".join(spelling.words) + spelling.remark) + spelling.unit


def _entry(name: str, fields: Fields) -> Entry:
    same = ("subject", "object", "unit", "ends", "gives", "passive", "silent")
    return Entry(
        key=read_predicate(name).key,
        say=(*fields.get("say", ()), *fields.get("converse", ())),
        group=fields.get("class", ""),
        inverse=read_predicate(fields["inverse"]).key if fields.get("inverse") else "",
        **{key: fields[key] for key in same if key in fields},
    )


def _respellings(words: Words, value_kind: str) -> Iterator[Words]:
    """The words, then other words for the same predicate, the nearest first."""
    if value_kind == "number" and (things := counted(words)):
        yield ("number", "of", *things)
    yield words
    if words[1:] and (plainer := _plainer(words, value_kind)):
        yield from _respellings(plainer, value_kind)
    if value_kind in ("entity", "text") and not is_verb(words[0]):
        yield (*words[:-1], singular(words[-1]))


def _plainer(words: Words, value_kind: str) -> Words:
    """Two or more words, one step nearer to how a lexicon names a predicate; nothing if there is no such step."""
    first, last = words[0], words[-1]
    passive = last in LINKS or is_past(words[1]) or value_kind == "boolean"
    if first in ("has", "the") or (first in ("is", "was") and passive):
        return words[1:]
    if words[1] == "of" and words[2:] and first != "number" and "of" not in words[2:]:
        return (*words[2:], first)
    if first in ("date", "year") and is_past(last):
        return words[1:]
    if last == "year":
        return (*words[:-1], "date")
    if is_past(words[-2]) and (last == "date" or (last in ("on", "at", "in") and value_kind == "date")):
        return words[:-1]
    numbered = last.isdecimal() and len(last) == 1
    return words[:-1] if value_kind == "entity" and (last == "name" or numbered) else ()


def _suits(entry: Entry, spelling: Spelling, words: Words, value_kind: str) -> bool:
    """Whether an entry that was found under `words` can stand for the predicate."""
    if entry.silent:
        return True
    if spelling.words[-1] == "name" and "name" not in words:
        return entry.group == "people" or any(is_a(entry.object, kind) for kind in ("person", "place"))
    if spelling.unit and any("{o} " in wording and wording.endswith("s") for wording in entry.say):
        return False  # it counts something, and would set its noun beside the unit
    return any(("{o" not in wording) == (value_kind == "boolean") for wording in entry.say)


def load_lexicon(paths: Iterable[str | PathLike[str]] = (), shipped: bool = True) -> Lexicon:
    """The lexicon of the files, each overriding those before it and all the shipped one."""
    return _load(tuple((str(path), _read(path)) for path in paths), shipped)


def _read(path: str | PathLike[str]) -> str:
    try:
        return Path(path).read_text("utf-8-sig")
    except OSError as error:
        raise InputError(error.strerror or "cannot be read", str(path)) from None
    except UnicodeDecodeError:
        raise InputError("a lexicon must be saved as UTF-8", str(path)) from None


@lru_cache(maxsize=16)
def _load(files: tuple[tuple[str, str], ...], shipped: bool) -> Lexicon:
    return Lexicon([entry for file, text in files for entry in parse_lexicon(text, file).items()], shipped)
