"""Finding a predicate's entry: in a user's files, else in the shipped lexicon, else by a guess.

>>> lexicon = load_lexicon()
>>> {lexicon.entry(name).key for name in ("birthPlace", "Place of birth", "dbo:birthPlace", "wdt:P19")}
{'birth place'}
>>> lexicon.entry("Height (cm)", "number").unit
'cm'
"""

import re
import warnings
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from os import PathLike
from pathlib import Path

from ordering.errors import InputError
from realize.languages.english.guess.guess import guess
from realize.languages.english.guess.phrases import LINKS, Words, be, head, is_past, is_verb
from realize.languages.english.guess.qualifiers import qualified
from realize.languages.english.headings.spelling import Spelling, fold, read_predicate
from realize.languages.english.headings.units import MAGNITUDES
from realize.languages.english.headings.variants import compound, variants
from realize.languages.english.words.morphology import pos
from realize.languages.english.words.senses import is_a, kind_of_noun
from realize.wording.entry import Entry
from realize.wording.lexicon_files import Fields, parse_lexicon
from realize.wording.shipped import index_shipped, parse_entry

# What a predicate tells of its arguments stays true when a user words it anew.
_INHERITED = ("class", "subject", "object", "alike", "inverse", "ends", "dates")
_FOR_A_VALUE = re.compile(r"\{o:(?:date|year|number|measure)")
_COUNTS = re.compile(r"has \{o(?::number)?\} [a-z]")
_WANTS_A_NOUN = re.compile(r"\{s[^}]*\}(?: has an? [a-z ]+ of|'s [a-z ]+ include) \{o(?::common)?\}")
_AS_WRITTEN = ("subject", "object", "alike", "unit", "ends", "dates", "gives", "passive", "silent")


class Lexicon:
    """An entry for every predicate. `own` has users' entries by name, and a later one wins."""

    def __init__(self, own: Iterable[tuple[str, Fields]] = (), shipped: bool = True) -> None:
        self._shipped = index_shipped() if shipped else {}
        self._own: dict[str, tuple[str, Fields]] = {}
        self._entries: dict[tuple[str, str], Entry] = {}
        for name, fields in own:
            for spelling in map(read_predicate, (*fields.get("also", ()), name)):
                self._own[spelling.folded] = name, fields
                if turned := compound(spelling.words):
                    self._own.setdefault(spelling._replace(words=turned).folded, (name, fields))

    def entry(self, predicate: str, value_kind: str = "entity") -> Entry:
        """The entry for a predicate whose object is an entity, number, date, boolean or text."""
        if (predicate, value_kind) not in self._entries:
            spelling = read_predicate(predicate)
            self._entries[predicate, value_kind] = self._find(spelling, value_kind) or guess(spelling, value_kind)
            if self._own and spelling.folded not in self._own:
                self._warn_of_misspelling(predicate, spelling)
        return self._entries[predicate, value_kind]

    def _warn_of_misspelling(self, predicate: str, spelling: Spelling) -> None:
        """One lexicon may serve many inputs, so an unused entry is a mistake only if its name is no English."""
        for near in get_close_matches(spelling.folded, self._own, n=1, cutoff=0.75):
            name = self._own[near][0]
            strange = (word for word in read_predicate(name).words if word not in spelling.words and word.islower())
            if any(word.isalpha() and len(word) > 3 and not pos(word) and word not in LINKS for word in strange):
                warnings.warn(
                    f"the lexicon has {name!r}, which does not word {predicate!r}: is it misspelt?", stacklevel=1
                )

    def guess(self, predicate: str, value_kind: str = "entity") -> Entry:
        """The entry that the predicate's words suggest, whatever any file says."""
        return _guess(predicate, value_kind)

    def _find(self, spelling: Spelling, value_kind: str) -> Entry | None:
        if own := self._own.get(spelling.folded):
            return self._completed(*own, value_kind)
        if spelling.remark and not spelling.unit:  # an entry may have it in its name: "work period (start)"
            main, fields = self._shipped_fields(spelling.folded)
            entry = self._entry(main, fields) if main and fold(main) not in self._own else None
            if entry and _suits(entry, spelling, spelling.words, value_kind):
                return entry
        for words in variants(spelling.words, value_kind):
            name = fold("".join(words))
            main, fields = self._shipped_fields(name)
            if own := self._own.get(name) or self._own.get(fold(main)):
                entry = self._completed(*own, value_kind)
            elif main:
                entry = self._entry(main, fields)
            else:
                continue
            if _suits(entry, spelling, words, value_kind):
                return qualified(entry if own else _widened(entry, spelling, value_kind), spelling, value_kind)
        return None

    def _shipped_fields(self, folded: str) -> tuple[str, Fields]:
        """The main name and the fields of a shipped entry; both are empty if there is none."""
        return parse_entry(self._shipped[folded]) if folded in self._shipped else ("", {})

    def _completed(self, name: str, fields: Fields, value_kind: str) -> Entry:
        """A user's entry, with what it leaves unsaid taken from the shipped one or guessed."""
        spelling = read_predicate(name)
        plain = spelling._replace(words=compound(spelling.words) or spelling.words, unit="").folded
        main, base = self._shipped_fields(plain)
        guessed = guess(spelling, value_kind)
        if "say" in fields or "converse" in fields:
            base = {key: base[key] for key in _INHERITED if key in base}
        elif "say" not in base:
            base = {"say": guessed.say}
        unit = {"unit": spelling.unit} if spelling.unit else {}
        entry = self._entry(main if fold(main) == plain else name, {"class": guessed.group} | base | unit | fields)
        return entry._replace(own="say" in fields)

    def _entry(self, name: str, fields: Fields) -> Entry:
        inverse = read_predicate(fields["inverse"]) if fields.get("inverse") else None
        if inverse and inverse.folded not in self._own and (main := self._shipped_fields(inverse.folded)[0]):
            inverse = read_predicate(main)
        return Entry(
            key=read_predicate(name).key,
            say=(*fields.get("say", ()), *fields.get("converse", ())),
            group=fields.get("class", ""),
            inverse=inverse.key if inverse else "",
            values=tuple(
                (value.strip().lower(), say)
                for listed, say in fields.get("values", {}).items()
                for value in listed.split("|")
            ),
            **{key: fields[key] for key in _AS_WRITTEN if key in fields},
        )


@lru_cache(maxsize=20_000)
def _guess(predicate: str, value_kind: str) -> Entry:
    return guess(read_predicate(predicate), value_kind)


def _suits(entry: Entry, spelling: Spelling, words: Words, value_kind: str) -> bool:
    """Whether an entry that was found under `words` can stand for the predicate."""
    if entry.silent:
        return True
    coded = spelling.unit and entry.say and all("code" in wording for wording in entry.say)  # it would lose the unit
    if coded or spelling.remark.endswith("years ago"):
        return False
    if entry.gives == "type" and value_kind in ("number", "date"):
        return False
    if entry.gives == "type" and spelling.words[-1].isdecimal() and words[-1] != spelling.words[-1]:
        return False  # "Type 2" is one of several labels, and no definition
    if spelling.words[-1] == "name" and "name" not in words:
        return kind_of_noun(words[-1]) == "person" or entry.group == "people" or is_a(entry.object, "place")
    named = any(is_a(entry.object, kind) for kind in ("person", "organisation", "place", "concept"))
    if named and value_kind in ("number", "date") and not any(map(_FOR_A_VALUE.search, entry.say)):
        return False  # "Chair: 2" is no chairperson
    if value_kind == "entity" and _is_active(entry, spelling.words):
        return False
    if spelling.unit not in ("", *MAGNITUDES) and entry.key.startswith("number of") and not entry.unit:
        return False  # its noun would stand beside the unit
    return any(("{o" not in wording) == (value_kind == "boolean") for wording in entry.say)


def _widened(entry: Entry, spelling: Spelling, value_kind: str) -> Entry:
    """A shipped entry, with the guess put first for values that it does not foresee.

    "Membership: £35" counts no members, and "Resolution: Fixed" is no measure.
    """
    said = "\n".join(entry.say)
    if value_kind == "number" and not spelling.words[1:] and is_verb(spelling.words[0]) and _COUNTS.search(said):
        unforeseen = f"{{s}} {spelling.words[0]} {{o:measure}}"  # "covers 4 acres"
    elif value_kind == "number" and not entry.unit and (entry.group == "people" or _COUNTS.search(said)):
        unforeseen = "" if ":money" in said or ":measure" in said else "{o:money}"
    elif value_kind == "entity" and entry.say and _WANTS_A_NOUN.fullmatch(entry.say[0]):
        unforeseen = "" if "adjective" in said or "epithet" in said else "{o:adjective"
    else:
        return entry
    guessed = guess(spelling._replace(remark=""), value_kind).say if unforeseen else ()
    if value_kind == "entity" and unforeseen and entry.group == "measure":
        guessed = (f"{{s}}'s {' '.join(spelling.words)} {be(head(spelling.words))} {{o:adjective,word}}",)
    return entry._replace(say=(*(wording for wording in guessed if unforeseen in wording), *entry.say))


def _is_active(entry: Entry, words: Words) -> bool:
    """Whether a lone past form, whose entry only tells when, has a thing as its object: "founded Brill"."""
    only_when = all("{o:date}" in wording or wording.endswith(" in {o}") for wording in entry.say)
    of_a_life = entry.subject == "person" and entry.group in ("origin", "end")  # "born Leeds"
    return only_when and not of_a_life and not words[1:] and is_past(words[0])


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
