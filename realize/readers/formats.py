"""Which files an input names, and the format of each."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ordering.errors import InputError, suggestion
from realize.readers.options import FORMATS

STDIN = Path("-")

_BY_EXTENSION = {extension: name for name, extensions in FORMATS.items() for extension in extensions}
_BY_ROOT = {"benchmark": "webnlg", "RDF": "rdfxml", "words": "mmax2", "TEXT": "grec"}
_MMAX2_LAYERS = ("markables", "mmax_project", "common_paths", "annotationscheme", "customization")
_UNREAD_WORKBOOKS = (".xls", ".xlsb", ".ods", ".numbers")


class InputFile(NamedTuple):
    path: Path
    format: str | None  # None for standard input, where JSON and JSON Lines need no option

    @property
    def name(self) -> str:
        return "stdin" if self.path == STDIN else str(self.path)

    @property
    def stem(self) -> str:
        return os.fsencode(Path(self.name).stem).decode(errors="replace")


def find_files(path: Path, format: str | None) -> Iterator[InputFile | InputError]:
    """The file itself, or a folder's inputs in sorted path order."""
    try:
        if path == STDIN:
            yield InputFile(path, format)
        elif path.is_dir():
            yield from _in_folder(path, format)
        elif not path.exists():
            neighbours = os.listdir(path.parent) if path.parent.is_dir() else ()
            raise InputError(f"no such file or folder{suggestion(path.name, neighbours)}")
        else:
            yield InputFile(path, format or _format_of(path))
    except InputError as error:
        yield error.at(str(path))
    except OSError as error:
        yield InputError(error.strerror or str(error), str(path))


def _in_folder(folder: Path, format: str | None) -> Iterator[InputFile | InputError]:
    """The files with a known extension; with `format`, those with its extensions, or all if none has them."""
    everything = [path for path in sorted(folder.rglob("*")) if _is_visible(path, folder) and path.is_file()]
    extensions = FORMATS[format] if format else (*_BY_EXTENSION, *_UNREAD_WORKBOOKS)
    chosen = [path for path in everything if path.suffix.lower() in extensions]
    if not chosen and not (format and everything):
        raise InputError("the folder has no file with a known extension; name the format with --format")
    for path in chosen or everything:
        if not _is_mmax2_layer(path):
            yield from find_files(path, format)


def _is_visible(path: Path, folder: Path) -> bool:
    """Whether it is neither hidden, nor a spreadsheet's lock file, nor an archive's debris."""
    return not any(part.startswith((".", "~$", "__MACOSX")) for part in path.relative_to(folder).parts)


def _is_mmax2_layer(path: Path) -> bool:
    """Whether it is read along with an MMAX2 file of words, and so is no input of its own."""
    try:
        return path.suffix == ".mmax" or (path.suffix == ".xml" and _root(path) in _MMAX2_LAYERS)
    except (InputError, OSError):
        return False  # reported when it is read


def _format_of(path: Path) -> str:
    extension = path.suffix.lower()
    if extension == ".xml":
        if (root := _root(path)) not in _BY_ROOT:
            raise InputError(f"the root element <{root}> is not that of WebNLG, RDF/XML, GREC or MMAX2 words")
        return _BY_ROOT[root]
    if extension in _UNREAD_WORKBOOKS:
        raise InputError(f"{extension} workbooks are not read; save it as .xlsx or .csv")
    if extension not in _BY_EXTENSION:
        raise InputError(f"the extension does not tell the format; give --format: {', '.join(FORMATS)}")
    return _BY_EXTENSION[extension]


def _root(path: Path) -> str:
    from ordering.corpora.markup import root_tag

    return root_tag(path)
