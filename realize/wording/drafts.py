"""A lexicon to edit: the wordings of some facts' predicates, each under a sample sentence."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from ordering.constraints import Constraints
from ordering.values import Value
from realize.facts import FactSet
from realize.text import Text
from realize.wording.language import Language
from realize.wording.lexicon_files import VERSION, identity

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_SECTIONS = {
    "literal": "Recited as typed. To word one, remove the # before its name and write its sentence.",
    "guessed": "Guessed from the heading's words. Correct what reads badly, then pass this file to --lexicon.",
    "known": "Worded by a lexicon already. To change one, remove the # before its name and edit it.",
}


def samples_of(fact_sets: Iterable[FactSet], language: Language) -> list[list[FactSet]]:
    """For each predicate, a set of one fact for each kind of value. Spellings that one entry serves count as one."""
    by_name: dict[str, dict[str, FactSet]] = {}
    for fact_set in fact_sets:
        for fact in fact_set.facts:
            kind = fact.object.kind if isinstance(fact.object, Value) else "entity"
            samples = by_name.setdefault(identity(fact.predicate, language), {})
            if kind not in samples:
                samples[kind] = replace(fact_set, facts=(fact,), constraints=Constraints(), unspoken=())
    return [[*each.values()] for each in by_name.values()]


def draft_lines(
    predicates: Iterable[list[FactSet]], say: Callable[[FactSet], Text], language: Language
) -> Iterator[str]:
    """A file that words the facts as they are worded now. Only the guesses are entries; the rest are comments."""
    sections: dict[str, list[str]] = {name: [] for name in _SECTIONS}
    for samples in predicates:
        texts = [say(replace(each, topic=each.topic if each.sheet else None)) for each in samples]
        choices = [choice for text in texts for choice in text.choices.values() if choice.tableau]
        sources = {choice.source for choice in choices}
        heading = language.heading(samples[0].facts[0].predicate)
        blank = f"{{s}}'s {' '.join(heading.words)} is {{o}}"
        said = (blank if it.source == "literal" else str(it.tableau.winner.wordings[0]) for it in choices if it.tableau)
        section = next((name for name in ("literal", "guessed") if name in sources), "known")
        sections[section] += ("", *(f"# {_CONTROLS.sub(' ', text.text) or '(not spoken)'}" for text in texts))
        entry = f"{toml_key(heading.typed)} = {toml([*dict.fromkeys(said)] or [blank])}"
        # An entry is all that is said of its column, so one with a remark in its heading is left to the user.
        sections[section].append(entry if section == "guessed" and not heading.remark else f"# {entry}")
    yield from (f"version = {VERSION}", "", "[predicates]")
    for name, lines in sections.items():
        if lines:
            yield from ("", f"## {_SECTIONS[name]}", *lines)


def toml_key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else toml(name)


def toml(value: str | list[str]) -> str:
    """JSON's strings and lists are TOML's too, once all control characters are escaped."""
    written = json.dumps(value[0] if isinstance(value, list) and len(value) == 1 else value, ensure_ascii=False)
    return _CONTROLS.sub(lambda char: f"\\u{ord(char[0]):04x}", written)
