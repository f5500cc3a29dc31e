"""What the page sees of a project, and what its edits do."""

import shlex
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from ordering.errors import InputError
from realize import Reading, Text, authoring
from realize.report.pages import render
from realize.report.tableaux import marked
from realize.report.text_view import view_of
from realize.server.limits import RefusalError
from realize.server.options import Strict, checked
from realize.server.workbench.columns import Columns
from realize.server.workbench.edits import with_row_key
from realize.server.workbench.projects import BLANK, Project, Store, Version
from realize.server.workbench.rows import row_json
from realize.server.workbench.sources import Setup, Source, input_of, noted, source_for, source_of, text_at

_PAGE, _LONG_TEXT = 20, 16  # rows; half as many if they have more facts than that
_MOST_NOTES = 20
_DROPPED = Reading(prose=False)


class Settings(Strict):
    """The options of the commands that the page may set. None of them names a file."""

    locale: Literal["uk", "us"] | None = None
    format: str | None = None
    encoding: str | None = None
    dates: str | None = None
    decimal: str | None = None
    sheet: str | None = None
    records: str | None = None
    table: str | None = None
    hidden: bool | None = None
    each: str | None = None
    topic: str | None = None
    depth: int | None = None


class View(Strict):
    start: Annotated[int, Field(ge=0)] = 0
    search: str = ""


class Edit(Strict):
    kind: Literal["column", "said", "drop", "move", "rows", "setting", "toml", "draft", "undo", "redo"]
    column: str = ""
    columns: list[str] = Field(default_factory=list)
    key: str = ""
    value: Any = None
    run: str = ""
    base: str = ""  # the stamp of the TOML that was typed over


class Launch(NamedTuple):
    """What the server was started with."""

    keywords: Mapping[str, Any] = {}  # of Options
    reading: Reading = _DROPPED  # of the file that it names
    flags: Mapping[str, Sequence[str]] = {}  # those two as they were typed, by name
    assistant: authoring.Assistant | None = None
    parser: str | None = None


class Bench:
    def __init__(self, store: Store, launch: Launch) -> None:
        self.store, self._launch = store, launch
        self._keywords = {name: value for name, value in launch.keywords.items() if name != "lexicon"}

    def setup(self, project: Project) -> tuple[Setup, InputError | None]:
        """With the latest lexicon that fits the data, and what is wrong with the present one if that is another."""
        mistake = None
        for version in reversed(project.versions[: project.at + 1]):
            setup = self._setup(project, version.lexicon, project.version.settings)
            try:
                source_for(setup)
                return setup, mistake
            except InputError as error:
                mistake = mistake or error
        return self._setup(project, BLANK, project.version.settings), mistake

    def state(self, project: Project, view: View) -> dict[str, Any]:
        setup, mistake = self.setup(project)
        source, file = source_for(setup), self.store.lexicon_file(project)
        name = file.name if file else f"{Path(project.file).stem}.toml"
        with noted() as notes:
            shown = self._shown(setup, source, view) if source.sets else {}
        errors = [*map(str, source.errors[:_MOST_NOTES])] or ["it has no facts"] * (not source.sets)
        return shown | {
            "id": project.id,
            "file": project.file,
            "toml": project.version.lexicon,
            "stamp": _stamp(project.version.lexicon),
            "mistake": mistake and {"cause": mistake.cause, "place": mistake.place},
            "settings": project.version.settings,
            "undo": project.at > 0,
            "redo": project.at < len(project.versions) - 1,
            "own": file and {"name": file.name, "saved": project.saved == project.version.lexicon},
            "lexicon": name,
            "command": self._command(project, name),
            "errors": errors,
            "failed": len(source.errors),
            "notes": [*project.notes, *source.notes, *notes][:_MOST_NOTES],
        }

    def edit(self, project: Project, edit: Edit, view: View) -> None:
        """A field's mistake is raised and changes nothing. Mistaken TOML is kept, since it is the user's work."""
        present, (setup, mistake) = project.version, self.setup(project)
        if edit.kind in ("undo", "redo"):
            project.step(-1 if edit.kind == "undo" else 1)
        elif edit.kind == "setting":
            settings = checked(Settings, present.settings | {edit.key: edit.value}).model_dump(exclude_none=True)
            changed = source_of(self._setup(project, BLANK, settings).input, "")
            if changed.errors and not changed.sets and source_of(setup.input, "").sets:
                raise changed.errors[0]
            project.change(Version(present.lexicon, settings, edit.run))
        elif edit.kind == "toml":
            if edit.base not in ("", _stamp(present.lexicon)):
                raise RefusalError(409, "the lexicon was changed in another window")
            typed = Version(str(edit.value).replace("\r\n", "\n"), present.settings, edit.run)
            project.change(typed, keep=not mistake and not self._fits(replace(setup, toml=typed.lexicon)))
        elif mistake and edit.kind != "draft":
            raise InputError("the TOML has a mistake; mend that first, or undo it")
        else:
            text = _edited(setup, edit)
            self._try(setup, replace(setup, toml=text), view, edit.column or edit.kind)
            project.change(Version(text, present.settings, edit.run))
        self.store.keep(project)

    def why(self, project: Project, row: int, sentence: int, mention: int) -> str:
        """The report's panels for one sentence and one of its mentions, and the choice of its wordings."""
        setup, _ = self.setup(project)
        text = text_at(setup, row) if row < len(source_for(setup).sets) else None
        if not isinstance(text, Text) or sentence > len(text.sentences):
            raise RefusalError(404, "that sentence is no longer in the text")
        view = view_of(text)
        shown = view.sentences[sentence - 1]
        tableaux = text.to_json(explain=True)["wording_tableaux"]
        facts = [fact for clause in shown.clauses for fact in clause.facts if fact.id in tableaux]
        wordings = [(fact, text.wordings[fact.id], marked(tableaux[fact.id])) for fact in facts]
        chosen = next((each for each in shown.mentions if each.number == mention), None)
        return render("why.html", view=view, sentence=shown, mention=chosen, wordings=wordings)

    def _setup(self, project: Project, toml: str, settings: Mapping[str, Any]) -> Setup:
        reading = self._launch.reading if self.store.is_named(project.id) else _DROPPED
        locale = {"locale": settings["locale"]} if "locale" in settings else {}
        return Setup(input_of(self.store.data(project), reading, settings), toml, {**self._keywords, **locale})

    def _fits(self, setup: Setup) -> bool:
        with suppress(InputError):
            return bool(source_for(setup))
        return False

    def _try(self, old: Setup, new: Setup, view: View, entry: str) -> None:
        """Raise what would cost a row in view its text."""
        try:
            source = source_for(new)
            if source.errors and not source.sets:
                raise source.errors[0]
            for number in _page(source, view)[1]:
                failure = text_at(new, number)
                if isinstance(failure, InputError) and _had_text(old, number):
                    raise failure
        except InputError as error:
            raise InputError(error.cause.removeprefix(f"{entry}: ")) from None  # beside its field, it needs no place

    def _shown(self, setup: Setup, source: Source, view: View) -> dict[str, Any]:
        plain = source_of(setup.input, "")
        columns, (start, numbers, matches) = Columns(setup), _page(source, view)
        return columns.to_json() | {
            "page": [row_json(each, source.sets[each], text_at(setup, each), columns) for each in numbers],
            "start": start,
            "size": _size(source),
            "matches": matches,
            "total": len(source.sets),
            "classes": plain.classes,
        }

    def _command(self, project: Project, lexicon: str) -> str:
        """The call that gives the same texts."""
        words = ["factflow", "generate", project.file, "--lexicon", lexicon]
        for name, typed in self._launch.flags.items():
            holds = self.store.is_named(project.id) or not hasattr(_DROPPED, name)
            words += typed if holds and name not in project.version.settings else ()
        for name, value in project.version.settings.items():
            words += [f"--{name}"] * value if isinstance(value, bool) else [f"--{name}", str(value)]
        return shlex.join(words)


def _edited(setup: Setup, edit: Edit) -> str:
    survey = source_of(setup.input, "").survey
    if edit.kind == "draft":
        return authoring.draft(survey, setup.options(False)) + "\n"
    if edit.kind == "rows":
        return with_row_key(setup.toml, edit.key, edit.value)
    columns = Columns(setup)
    if edit.kind == "said":
        return columns.with_said(edit.column, bool(edit.value))
    if edit.kind == "drop":
        return columns.with_dropped(edit.columns)
    if edit.kind == "move":
        return columns.with_moved(edit.column, str(edit.value))
    return columns.with_field(edit.column, edit.key, edit.value)


def _page(source: Source, view: View) -> tuple[int, list[int], int]:
    """Where the page starts among the rows that match, its rows, and how many match."""
    matching = source.matching(view.search)
    size = _size(source)
    start = min(view.start, max(len(matching) - 1, 0)) // size * size
    return start, [*matching[start : start + size]], len(matching)


def _size(source: Source) -> int:
    return _PAGE // 2 if any(len(each.facts) > _LONG_TEXT for each in source.sets[:_PAGE]) else _PAGE


def _had_text(setup: Setup, number: int) -> bool:
    return number < len(source_for(setup).sets) and isinstance(text_at(setup, number), Text)


def _stamp(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]
