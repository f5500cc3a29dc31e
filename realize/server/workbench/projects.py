"""A data file with the history of its lexicon. Each is a folder, so that a restart loses no edit."""

import json
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from ordering.errors import InputError
from realize.report.saving import save
from realize.server.limits import RefusalError
from realize.wording.lexicon import read_origin

BLANK = "version = 1\n"
_MOST_VERSIONS, _MOST_CHARACTERS = 200, 8_000_000  # that undo can go back through
_LONGEST_STEM = 60


class Version(NamedTuple):
    lexicon: str
    settings: dict[str, Any]  # how the file is read, and the locale
    run: str = ""  # the edits of one run, such as the typing in one field, are undone together


@dataclass
class Project:
    id: str
    file: str  # its name
    versions: list[Version]
    at: int = 0  # the present version; those after it were undone
    saved: str = ""  # the user's own lexicon file, as it was last read or written
    notes: list[str] = field(default_factory=list)  # shown until the next edit

    @property
    def version(self) -> Version:
        return self.versions[self.at]

    def change(self, version: Version, keep: bool = False) -> None:
        """With `keep`, the present version stays in the history even if it is of the same run."""
        if version[:2] == self.version[:2]:
            return
        merges = version.run and version.run == self.version.run and not keep
        self.versions = [*self.versions[: self.at + (not merges)], version][-_MOST_VERSIONS:]
        while self.versions[2:] and sum(len(each.lexicon) for each in self.versions) > _MOST_CHARACTERS:
            del self.versions[0]
        self.at, self.notes = len(self.versions) - 1, []

    def step(self, by: int) -> None:
        self.at = min(max(self.at + by, 0), len(self.versions) - 1)


class Named(NamedTuple):
    """The files on the command line. They are the only ones outside the store that the workbench opens."""

    data: Path
    lexicon: Path | None

    @property
    def id(self) -> str:
        return _digest(f"{self.data.resolve()}\0{self.lexicon and self.lexicon.resolve()}".encode(errors="replace"))


class Store:
    def __init__(self, folder: Path, named: Named | None = None) -> None:
        self.folder, self.named = folder, named

    def add(self, name: str, content: bytes, first: Version) -> Project:
        """A project for a copy of a file. The same file, dropped again, finds its edits."""
        stem, _, extension = re.sub(r"[^\w .()+,-]", "_", name).strip(". ").rpartition(".")
        name = f"{stem[:_LONGEST_STEM]}.{extension[:10]}" if stem else extension[:_LONGEST_STEM] or "data"
        key = _digest(name.encode() + b"\0" + content)
        with suppress(RefusalError):
            return self.keep(self.get(key))
        project = Project(key, name, [first])
        self._make(self.data(project).parent)
        self.data(project).write_bytes(content)
        return self.keep(project)

    def open_named(self, named: Named) -> Project:
        """A lexicon that has changed on disk becomes the present version, with the workbench's own one undo away."""
        text = read_origin(named.lexicon).text if named.lexicon else BLANK
        self._make(self.folder / named.id)
        try:
            project = self.get(named.id)
        except RefusalError:
            return self.keep(Project(named.id, named.data.name, [Version(text, {})], saved=text))
        if named.lexicon and text != project.saved:
            unsaved = project.version.lexicon not in (project.saved, text)
            project.change(Version(text, project.version.settings))
            project.saved = text
            project.notes = [f"{named.lexicon.name} has changed. Undo brings back your unsaved edits."] * unsaved
        return self.keep(project)

    def get(self, key: str) -> Project:
        folder = self.folder / key
        if re.fullmatch("[0-9a-f]{16}", key) and (self.is_named(key) or (folder / "data").is_dir()):
            with suppress(FileNotFoundError):
                try:
                    fields = json.loads((folder / "project.json").read_bytes())
                    return Project(**fields | {"versions": [Version(*each) for each in fields["versions"]]})
                except (ValueError, TypeError, KeyError):
                    raise InputError("it is damaged; mend or remove it", str(folder / "project.json")) from None
        raise RefusalError(404, "this server does not have that file; open it again")

    def keep(self, project: Project) -> Project:
        save(self.folder / project.id / "project.json", json.dumps(asdict(project)))
        return project

    def forget(self, key: str) -> None:
        if self.is_named(self.get(key).id):
            raise RefusalError(409, "this file is named on the command line")
        shutil.rmtree(self.folder / key)

    def recent(self) -> Iterator[tuple[Project, float]]:
        """With the time of its last edit, the latest first."""
        times = {path.parent.name: path.stat().st_mtime for path in self.folder.glob("*/project.json")}
        for key in sorted(times, key=times.__getitem__, reverse=True):
            with suppress(RefusalError, InputError):
                yield self.get(key), times[key]

    def is_named(self, key: str) -> bool:
        return self.named is not None and key == self.named.id

    def data(self, project: Project) -> Path:
        if self.named and self.is_named(project.id):
            return self.named.data
        return self.folder / project.id / "data" / project.file

    def lexicon_file(self, project: Project) -> Path | None:
        return self.named.lexicon if self.named and self.is_named(project.id) else None

    def save_lexicon(self, project: Project, text: str, overwrite: bool) -> None:
        if not (path := self.lexicon_file(project)):
            raise RefusalError(409, "no lexicon file is named on the command line; download the lexicon")
        if not overwrite and path.exists() and read_origin(path).text != project.saved:
            raise RefusalError(409, f"{path.name} has changed since it was opened")
        save(path, text)
        project.saved = text
        self.keep(project)

    def _make(self, folder: Path) -> None:
        """Not before it is needed, since a server that is only a service may have nowhere to write."""
        self.folder.mkdir(0o700, parents=True, exist_ok=True)
        folder.mkdir(parents=True, exist_ok=True)


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
