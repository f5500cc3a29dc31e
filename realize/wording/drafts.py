"""A lexicon to edit: the guesses for some facts' predicates, each under a sample sentence."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from ordering.constraints import Constraints
from realize.facts import FactSet
from realize.languages.english.grammar.number_words import value_kind
from realize.languages.english.headings.spelling import read_predicate
from realize.wording.entry import Entry
from realize.wording.lexicon import Lexicon
from realize.wording.lexicon_files import VERSION

# The order in which conditions must be tried: a year is both a number and a date.
_VALUE_KINDS = ("boolean", "number", "date", "text", "entity")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")

Samples = Mapping[str, FactSet]  # a fact set of one fact, for each kind of value that a predicate has


def draft_lines(predicates: Iterable[Samples], lexicon: Lexicon, say: Callable[[FactSet], str]) -> Iterator[str]:
    """A file that words the facts just as `lexicon` does. Entries that it has already are commented out."""
    guessed, known = [], []
    for samples in predicates:
        predicate = next(iter(samples.values())).facts[0].predicate
        entries = {kind: lexicon.entry(predicate, kind) for kind in _VALUE_KINDS if kind in samples}
        sentences = [f"# {_CONTROLS.sub(' ', say(sample)) or '(not spoken)'}" for sample in samples.values()]
        line = f"{_key(predicate)} = {_written(_merged(entries))}"
        if all(entry.guessed for entry in entries.values()):
            guessed += ["", *sentences, line]
        else:
            known += ["", *sentences, f"# {line}"]
    yield from (f"version = {VERSION}", "", "[predicates]")
    if guessed:
        yield from ("# Guessed. Correct what reads badly, then pass this file to --lexicon.", *guessed)
    if known:
        yield from ("", "# Worded by a lexicon already. To change an entry, remove its # and edit it.", *known)


def samples_of(fact_sets: Iterable[FactSet]) -> list[Samples]:
    """The first fact of each predicate and kind of value. Spellings that one entry would serve count as one."""
    by_name: dict[str, dict[str, FactSet]] = {}
    seen = set()
    for fact_set in fact_sets:
        for fact in fact_set.facts:
            kind = value_kind(fact.object)
            if (fact.predicate, kind) not in seen:
                seen.add((fact.predicate, kind))
                alone = replace(fact_set, facts=(fact,), topic=None, constraints=Constraints(), unspoken=())
                by_name.setdefault(read_predicate(fact.predicate).folded, {}).setdefault(kind, alone)
    return list(by_name.values())


def _merged(entries: Mapping[str, Entry]) -> Entry:
    """One entry for all the kinds of value, with a condition on each wording that suits only one."""
    *others, (_, last) = entries.items()
    if all(entry.say == last.say for _, entry in others):
        others = []
    conditional = [_only_for(kind, wording) for kind, entry in others for wording in entry.say]
    unit = next((entry.unit for entry in entries.values() if entry.unit), "")
    return last._replace(say=tuple(dict.fromkeys((*conditional, *last.say))), unit=unit)


def _only_for(kind: str, wording: str) -> str:
    return wording.replace(f"{{o:{kind}}}", "{o}").replace("{o:", f"{{o:{kind},").replace("{o}", f"{{o:{kind}}}")


def _written(entry: Entry) -> str:
    """The entry in TOML, as a bare wording where that says it all."""
    plain = Entry(entry.key)
    fields = {
        field: getattr(entry, field)
        for field in ("subject", "object", "alike", "unit", "inverse", "ends", "dates", "gives", "passive", "silent")
        if getattr(entry, field) != getattr(plain, field)
    }
    if entry.values:
        fields["values"] = dict(entry.values)
    return _toml(({"say": entry.say} if entry.say else {}) | fields if fields else entry.say)


def _key(predicate: str) -> str:
    """The predicate without its namespace, in quotes if TOML needs them."""
    local = re.split(r"[/#:]", predicate)[-1]
    name = local if read_predicate(local) == read_predicate(predicate) else predicate
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _toml(name)


def _toml(value: object) -> str:
    """JSON's strings, lists and booleans are TOML's too, once all control characters are escaped."""
    if isinstance(value, dict):
        pairs = (f"{key if key.isascii() and key.isalpha() else _toml(key)} = {_toml(it)}" for key, it in value.items())
        return "{ " + ", ".join(pairs) + " }"
    if isinstance(value, tuple) and len(value) == 1:
        value = value[0]
    return _CONTROLS.sub(lambda char: f"\\u{ord(char[0]):04x}", json.dumps(value, ensure_ascii=False))
