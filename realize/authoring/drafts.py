"""A lexicon to edit: what a row is, then each column with its values and a sample sentence, the worst first."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ordering.constraints import Constraints
from ordering.errors import InputError
from realize.authoring.loading import load
from realize.authoring.profiles import Profile, Survey
from realize.facts import Fact, FactSet
from realize.meaning.claims import Interpreter
from realize.meaning.identifiers import fold
from realize.meaning.interpretation import interpret
from realize.options import Options
from realize.pipeline import generate, worded
from realize.planning.optimality import Tableau
from realize.wording.entry import Origin
from realize.wording.language import Language
from realize.wording.lexicon import Lexicon
from realize.wording.lexicon_files import VERSION, identity

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_SECTIONS = {
    "literal": "Recited as typed. To word one, remove the # before its name and write its sentence.",
    "doubtful": "Guessed, but the heading gives no unit or has several senses. Say which is meant.",
    "guessed": "Guessed from the heading's words. Correct what reads badly, and remove any # before its name.",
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
    columns = {key: each for key, each in survey.columns.items() if each.samples or each.spec.literal}
    trials = {key: trial(column, options) for key, column in columns.items()}
    entries = {key: _entry(column, trials[key], survey, language) for key, column in columns.items()}
    # An entry is all that is said of its column, so one with a remark in its heading is left to the user.
    live = {
        key
        for key, column in columns.items()
        if trials[key].standing in ("doubtful", "guessed") and not language.heading(column.title).remark
    }
    live -= _reworded(survey, [entries[key] for key in columns if key in live], options)
    sections: dict[str, list[str]] = {name: [] for name in _SECTIONS}
    for key, column in columns.items():
        notes = filter(None, (column.spec.description, survey.summary(column), *trials[key].sentences))
        sections[trials[key].standing] += ("", *map(comment, notes), "# " * (key not in live) + entries[key])
    lines = [f"version = {VERSION}", *_rows(survey), "", "[predicates]"]
    for name, section in sections.items():
        lines += ("", f"## {_SECTIONS[name]}", *section) if section else ()
    return "\n".join(lines)


def _entry(column: Profile, tried: Trial, survey: Survey, language: Language) -> str:
    heading = language.heading(column.title)
    blank = f"{{s}}'s {column.spec.title or ' '.join(heading.words)} is {{o}}"
    return f"{toml_key(column.title if survey.sheets else heading.typed)} = {toml(tried.wordings or [blank])}"


def _reworded(survey: Survey, entries: Sequence[str], options: Options) -> set[str]:
    """The columns that these entries would word otherwise: a guess goes by each value, and an entry serves them all."""
    lexicon, language = options.loaded_lexicon, options.loaded_lexicon.language
    file, faults = load(Origin("", "\n".join(("[predicates]", *entries))), survey, language)
    drafted = replace(options, lexicon=Lexicon(language, [*lexicon.files, file], options.shipped_lexicon, warns=False))
    changes = (_as_worded(each, options) ^ _as_worded(each, drafted) for each in survey.opening)
    names = {*(each.name for each in faults), *(predicate for change in changes for predicate, *_ in change)}
    return {identity(name, language) for name in names}


def _as_worded(fact_set: FactSet, options: Options) -> set[tuple[str, str, object, str]]:
    """Each fact's predicate, its wording, and its value and unit as they are said."""
    try:
        _, wordings, _ = worded(fact_set, options)
    except InputError:
        return set()
    return {
        (it.fact.predicate, str(it.tableau.winner.wordings[0]), it.object, it.unit) for it in wordings if it.tableau
    }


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
    yield f"# when = {toml(sheet.dated_by or 'a column')}  # the column that dates a row's facts"
    yield '# group = "a column"  # rows that share this column make one text'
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
