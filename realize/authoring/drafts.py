"""A lexicon to edit: what a row is, then each column with its values and a sample sentence, the worst first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ordering.errors import InputError
from realize.authoring.loading import load
from realize.authoring.profiles import Profile, Survey
from realize.authoring.statements import comment, toml, toml_key
from realize.authoring.trials import Trial, trial
from realize.facts import FactSet
from realize.options import Options
from realize.pipeline import worded
from realize.wording.entry import Origin
from realize.wording.language import Language
from realize.wording.lexicon import Lexicon
from realize.wording.lexicon_files import VERSION, identity

_SECTIONS = {
    "literal": "Recited as typed. To word one, remove the # before its name and write its sentence.",
    "doubtful": "Guessed, but the heading gives no unit or has several senses. Say which is meant.",
    "guessed": "Guessed from the heading's words. Correct what reads badly, and remove any # before its name.",
    "known": "Worded by a lexicon already. To change one, remove the # before its name and edit it.",
    "unspoken": "Not said. To say one, remove the # before its name and write its sentence.",
}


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
