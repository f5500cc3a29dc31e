"""A lexicon to edit: what a row is, then each column with its values and a sample sentence, the worst first."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from ordering.constraints import Constraints
from realize.authoring.profiles import Profile, Survey
from realize.facts import Fact, FactSet
from realize.meaning.claims import Interpreter
from realize.meaning.identifiers import fold
from realize.meaning.interpretation import interpret
from realize.options import Options
from realize.pipeline import generate
from realize.planning.optimality import Tableau
from realize.wording.lexicon_files import VERSION

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_SECTIONS = {
    "literal": "Recited as typed. To word one, remove the # before its name and write its sentence.",
    "doubtful": "Guessed, but the heading gives no unit or has several senses. Say which is meant.",
    "guessed": "Guessed from the heading's words. Correct what reads badly.",
    "known": "Worded by a lexicon already. To change one, remove the # before its name and edit it.",
    "unspoken": "Not said. To say one, remove the # before its name and write its sentence.",
}


class Trial(NamedTuple):
    """How a column is said at present."""

    standing: str  # a key of the sections
    sentences: list[str]  # one for each kind of value, or why there is none
    wordings: list[str]


def draft(survey: Survey, options: Options) -> str:
    """A file that words the facts as they are worded now. Only the guesses are entries; the rest are comments."""
    language = options.loaded_lexicon.language
    sections: dict[str, list[str]] = {name: [] for name in _SECTIONS}
    for column in (each for each in survey.columns.values() if each.samples or each.spec.literal):
        standing, sentences, wordings = trial(column, options)
        heading = language.heading(column.title)
        blank = f"{{s}}'s {column.spec.title or ' '.join(heading.words)} is {{o}}"
        entry = f"{toml_key(column.title if survey.sheets else heading.typed)} = {toml(wordings or [blank])}"
        notes = (column.spec.description, survey.summary(column), *sentences)
        # An entry is all that is said of its column, so one with a remark in its heading is left to the user.
        live = standing in ("doubtful", "guessed") and not heading.remark
        sections[standing] += ("", *(comment(each) for each in notes if each), entry if live else f"# {entry}")
    lines = [f"version = {VERSION}", *_rows(survey), "", "[predicates]"]
    for name, entries in sections.items():
        lines += ("", f"## {_SECTIONS[name]}", *entries) if entries else ()
    return "\n".join(lines)


def trial(column: Profile, options: Options) -> Trial:
    if not column.samples:  # it is said within another
        return Trial("literal", [], [])
    row, first = next(iter(column.samples.values()))
    if row.sheet and (reason := _reasons(row, options).get(first.id)):  # alone, it would be said for want of others
        return Trial("unspoken", [reason], [])
    texts = [generate(_alone(fact, fact_set, options), options) for fact_set, fact in column.samples.values()]
    facts = (fact for _, fact in column.samples.values())
    choices = [text.choices[fact.id] for text, fact in zip(texts, facts, strict=True) if fact.id in text.choices]
    tableaux = [each.tableau for each in choices if each.tableau]
    standings = {*map(standing_of, tableaux), *["known"] * bool(choices)}
    wordings = [str(each.winner.wordings[0]) for each in tableaux if each.winner.source != "literal"]
    sentences = [text.text or "; ".join(each.reason for each in text.unspoken) for text in texts]
    standing = next((name for name in _SECTIONS if name in standings), "unspoken")
    return Trial(standing, [*dict.fromkeys(sentences)], [*dict.fromkeys(wordings)])


def _reasons(row: FactSet, options: Options) -> dict[str, str]:
    lexicon = options.loaded_lexicon
    return {it.fact: it.reason for it in interpret(row, Interpreter(lexicon, lexicon.language), options.clock).unspoken}


def standing_of(tableau: Tableau[Any, Any]) -> str:
    """How sure the choice of a wording is: literal, doubtful, guessed or known."""
    if tableau.winner.source != "guessed":
        return "literal" if tableau.winner.source == "literal" else "known"
    construal = tableau.choice.construal
    unitless = construal.heading.about == "quantity" and "number" in construal.traits - {"measure"}
    ambiguous = any(each.source == "shipped" for each in tableau.candidates)
    return "doubtful" if ambiguous or (unitless and not construal.unit) else "guessed"


def _alone(fact: Fact, fact_set: FactSet, options: Options) -> FactSet:
    """The fact with only those that its own wording needs."""
    entry = options.loaded_lexicon.entry(fact.predicate)
    needed = {*map(fold, (*entry.slotted, *entry.tested, entry.spec.of))} if entry else set()
    of = fact.predicate
    while fact_set.sheet and (of := fact_set.sheet.description.column(of).of) and fold(of) not in needed:
        needed.add(fold(of))
    facts = (it for it in fact_set.facts if it is fact or (it.subject == fact.subject and fold(it.predicate) in needed))
    topic = fact_set.topic if fact_set.sheet else None
    return replace(fact_set, facts=tuple(facts), topic=topic, constraints=Constraints(), unspoken=())


def _rows(survey: Survey) -> Iterator[str]:
    """What was found, as comments: an untouched draft changes nothing."""
    if not (survey.sheets and survey.first):
        return
    sheet, row = survey.sheets[0], survey.first.entities.get(survey.first.topic or "")
    slots = " ".join(f"{{[{each}]}}" for each in sheet.named_by)
    name = toml(slots if sheet.named_by[1:] else sheet.named_by[0]) if sheet.named_by else "false"
    yield from ("", "[rows]")
    yield f"# type = {toml((row and row.type) or 'thing')}  # what a row is"
    yield f'# name = {name}  # a column, a template such as "{{[A]}} v {{[B]}}", or false'
    yield f"# when = {toml(sheet.dated_by)}  # the column that dates a row's facts"
    yield '# group = ""  # rows that share this column make one text'
    yield '# tense = "past"'
    kept = [title for title in dict.fromkeys(sheet.titles) if title and title not in sheet.named_by]
    yield f"# keep = [{', '.join(map(toml, kept))}]  # say only these, in this order"


def comment(text: str) -> str:
    return f"# {_CONTROLS.sub(' ', text)}"


def toml_key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else toml(name)


def toml(value: str | list[str]) -> str:
    """JSON's strings and lists are TOML's too, once all control characters are escaped."""
    written = json.dumps(value[0] if isinstance(value, list) and len(value) == 1 else value, ensure_ascii=False)
    return _CONTROLS.sub(lambda char: f"\\u{ord(char[0]):04x}", written)
