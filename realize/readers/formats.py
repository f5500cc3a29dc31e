"""Which files an input names, and the format of each."""

import codecs
import os
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import webencodings

from ordering.errors import InputError, suggestion
from realize.readers.dictionaries import is_dictionary
from realize.readers.options import FORMATS

STDIN = Path("-")

_BY_EXTENSION = {each: name for name, extensions in FORMATS.items() for each in extensions if name != "text"}
_ABOUT_THE_FOLDER = re.compile(r"readme|licen[cs]e|copying", re.IGNORECASE)
_BY_ROOT = {"benchmark": "webnlg", "RDF": "rdfxml", "words": "mmax2", "TEXT": "grec"}
_MMAX2_LAYERS = ("markables", "mmax_project", "common_paths", "annotationscheme", "customization")
_UNREAD_WORKBOOKS = (".xlsb", ".numbers")
_NAMED_IN_A_NOTE = 3
_SQLITE = b"SQLite format 3"


class InputFile(NamedTuple):
    path: Path
    format: str | None  # None for standard input, where JSON and JSON Lines need no option

    @property
    def name(self) -> str:
        return "stdin" if self.path == STDIN else str(self.path)

    @property
    def stem(self) -> str:
        return os.fsencode(Path(self.name).stem).decode(errors="replace")


def find_files(path: Path, format: str | None, prose: bool = False) -> Iterator[InputFile | InputError]:
    """The file itself, or a folder's inputs in sorted path order. With `prose`, plain text is one too."""
    try:
        if path == STDIN:
            yield InputFile(path, format)
        elif path.is_dir():
            yield from _in_folder(path, format, prose)
        elif not path.exists():
            neighbours = os.listdir(path.parent) if path.parent.is_dir() else ()
            raise InputError(f"no such file or folder{suggestion(path.name, neighbours)}")
        else:
            yield InputFile(path, format or ("text" if prose and _is_text(path) else _format_of(path)))
    except InputError as error:
        yield error.at(str(path))
    except OSError as error:
        yield InputError(error.strerror or str(error), str(path))


def extension_of(path: Path) -> str:
    """The extension that tells the format, which is `.tsv` for what Excel saves as "Unicode text"."""
    extension = path.suffix.lower()
    if extension == ".db" and _start(path, len(_SQLITE)) not in (_SQLITE, b""):
        return ""  # many programs have a .db of their own
    return ".tsv" if extension == ".txt" and _is_unicode_table(path) else extension


def _start(path: Path, size: int) -> bytes:
    if not (path.is_file() and os.access(path, os.R_OK)):  # a look into a pipe would use it up
        return b""
    with path.open("rb") as stream:
        return stream.read(size)


def _is_unicode_table(path: Path) -> bool:
    """Whether it is UTF-16 with a byte-order mark, and tabs part the cells of most of its first rows."""
    start = _start(path, 2**16)
    if not start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return False
    text = re.sub(r'"[^"\t]*"', "quoted", webencodings.decode(start, "utf-8")[0])  # with its line breaks
    rows = [line for line in text.splitlines() if line.strip()]
    return 2 * sum("\t" in row.lstrip() for row in rows) >= len(rows) > 1


def texts_in(folder: Path, format: str | None) -> list[Path]:
    """The plain texts that a folder stands for. Beside other inputs they are notes, unless `format` asks for them."""
    visible = [path for path in sorted(folder.rglob("*")) if path.is_file() and _is_visible(path, folder)]
    if format != "text" and (format or any(map(has_known_extension, visible))):
        return []
    texts = [path for path in visible if path.suffix.lower() in FORMATS["text"]]
    return [path for path in texts if not _ABOUT_THE_FOLDER.fullmatch(path.stem)]


def has_known_extension(path: Path) -> bool:
    """Whether a folder's reading takes it for an input whatever else is there."""
    return extension_of(path) in (*_BY_EXTENSION, *_UNREAD_WORKBOOKS)


def _is_text(path: Path) -> bool:
    return extension_of(path) in FORMATS["text"]


def _in_folder(folder: Path, format: str | None, prose: bool) -> Iterator[InputFile | InputError]:
    """The files with a known extension; with `format`, those with its extensions, or all if none has them."""
    files = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    visible = [path for path in files if _is_visible(path, folder)]
    extensions = FORMATS[format] if format else (*_BY_EXTENSION, *_UNREAD_WORKBOOKS)
    known = {path for path in files if extension_of(path) in extensions}
    texts = texts_in(folder, format) if prose else []
    chosen = texts or [path for path in visible if path in known] or (visible if format else [])
    if not chosen:
        raise InputError("the folder has no file with a known extension; name the format with --format")
    _note_passed_over(folder, sorted(known.union(visible).difference(chosen)))
    for path in chosen:
        if not (_is_mmax2_layer(path) or is_dictionary(path)):
            yield from find_files(path, format, prose)


def _note_passed_over(folder: Path, paths: list[Path]) -> None:
    if paths:
        count = "1 file is" if len(paths) == 1 else f"{len(paths):,} files are"
        names = ", ".join(str(path.relative_to(folder)) for path in paths[:_NAMED_IN_A_NOTE])
        more = ", ..." if paths[_NAMED_IN_A_NOTE:] else ""
        warnings.warn(f"{folder}: {count} passed over: {names}{more}", stacklevel=1)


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
    extension = extension_of(path)
    if extension == ".xml":
        if _is_rdf(path):
            return "rdfxml"
        if (root := _root(path)) not in _BY_ROOT:
            raise InputError(f"the root element <{root}> is not that of WebNLG, RDF/XML, GREC or MMAX2 words")
        return _BY_ROOT[root]
    if extension in _UNREAD_WORKBOOKS:
        raise InputError(f"{extension} workbooks are not read; save it as .xlsx or .csv")
    if extension not in _BY_EXTENSION:
        raise InputError(f"the extension does not tell the format; give --format: {', '.join(FORMATS)}")
    return _BY_EXTENSION[extension]


def _is_rdf(path: Path) -> bool:
    """RDF/XML may have any root, and entities, so it is known by the namespace that its prologue or root declares."""
    with path.open("rb") as stream:
        start = re.sub(rb"(?s)<!--.*?-->", b"", stream.read(2**14))
    root = re.search(rb"<[^?!][^>]*", start)
    return bool(root and b"/1999/02/22-rdf-syntax-ns#" in start[: root.end()])


def _root(path: Path) -> str:
    from ordering.corpora.markup import root_tag

    return root_tag(path)
