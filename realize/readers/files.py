"""Files and folders as a stream of fact sets and documents, with an error in place of each bad one."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import IO, NamedTuple

from ordering import corpora
from ordering.corpora.faults import NoParserError
from ordering.discourse import Document
from ordering.errors import InputError
from ordering.fields import within
from ordering.inputs import read_facts
from ordering.limits import check_file_size
from realize.facts import FactSet
from realize.meaning.claims import Interpreter
from realize.readers.dictionaries import beside
from realize.readers.formats import STDIN, InputFile, find_files
from realize.readers.json_files import read_json
from realize.readers.options import Reading
from realize.readers.selection import around_topic, each_of_type, with_topic
from realize.readers.sheets import read_sheets
from realize.readers.sheets.workbook import WORKBOOKS
from realize.readers.sources import within_limits
from realize.readers.text import decode_lines, whole

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

_SHEETS = ("csv", "tsv", *WORKBOOKS)
_RDF = ("turtle", "trig", "ntriples", "nquads", "rdfxml", "jsonld")


class Found(NamedTuple):
    """A fact set or a document, with people's orders of it where the file has them."""

    source: FactSet | Document
    originals: tuple[tuple[str, ...], ...] | None = None


def list_files(paths: Paths, reading: Reading | None = None) -> Iterator[InputFile | InputError]:
    """The files that `read_files` would read, for a caller that must know which one a document came from."""
    reading = reading or Reading()
    for path in [paths] if isinstance(paths, str | os.PathLike) else paths:
        yield from find_files(Path(path), reading.format, reading.prose)


def read_files(paths: Paths, reading: Reading, interpreter: Interpreter) -> Iterator[Found | InputError]:
    """What is in files, in folders, and for `-` in standard input. The `interpreter` lays out tables."""
    for file in list_files(paths, reading):
        if isinstance(file, InputError):
            yield file
            continue
        try:
            for each in _read_file(file, reading, interpreter):
                yield each.at(file.name) if isinstance(each, InputError) else each
        except InputError as error:
            yield error.at(file.name)
        except NoParserError as error:
            raise error.at(file.name) from None
        except OSError as error:
            yield InputError(error.strerror or str(error), file.name)


def _read_file(file: InputFile, reading: Reading, interpreter: Interpreter) -> Iterator[Found | InputError]:
    if file.format != "sqlite" and (reading.table, reading.query) != (None, None):
        raise InputError("--table and --query are for a SQLite database; --format sqlite reads this as one")
    if reading.records is not None and file.format not in ("json", "jsonl", None):
        raise InputError("--records is for JSON; --format json reads this as such")
    if file.format in ("json", *WORKBOOKS, *_RDF) and file.path != STDIN:
        check_file_size(file.path.stat().st_size)
    if file.format in (*_SHEETS, "parquet") and file.path != STDIN and reading.dictionary is None:
        reading = replace(reading, dictionary=beside(file.path))
    with nullcontext(sys.stdin.buffer) if file.path == STDIN else file.path.open("rb") as stream:
        if file.format == "webnlg":
            found = _webnlg(stream, file, reading)
        else:
            sources = _sources(stream, file, reading, interpreter)
            found = (each if isinstance(each, InputError) else Found(each) for each in sources)
        for each in found:
            if isinstance(each, InputError):
                yield each
            else:
                yield from selected(each, reading, interpreter, always_cut=file.format in _RDF)


def _sources(
    stream: IO[bytes], file: InputFile, reading: Reading, interpreter: Interpreter
) -> Iterable[FactSet | Document | InputError]:
    if file.format in corpora.FORMATS:
        given = stream if file.path == STDIN else None
        return corpora.read(file.name, file.format, reading.settings, reading.encoding, stream=given)
    if file.format in _SHEETS:
        return read_sheets(stream, file.stem, file.format, reading, interpreter)
    if file.format in ("sqlite", "parquet") and (file.path == STDIN or not stream.seekable()):
        raise InputError(f"{file.format} is read from a file, not from a pipe")
    if file.format == "sqlite":
        from realize.readers.records.databases import read_database

        return read_database(file.path, file.stem, reading, interpreter)
    if file.format == "parquet":
        from realize.readers.records.frames import read_parquet

        return read_parquet(stream, file.stem, reading, interpreter)
    if file.format in _RDF:
        from realize.readers.rdf import read_rdf

        return [read_rdf(stream, file.stem, file.format, reading, interpreter)]
    lines = decode_lines(stream, reading.encoding)
    if file.format == "text":
        from realize.readers.prose import read_prose

        markdown = file.path.suffix.lower() in (".md", ".markdown")
        return [read_prose(whole(lines), file.stem, reading.settings, interpreter.vocabulary, markdown)]
    documents = read_json(lines, file.stem, file.format, reading, interpreter)
    return documents if file.path == STDIN or not stream.seekable() else _one_error_if_no_json(documents)


def _one_error_if_no_json(
    documents: Iterator[FactSet | Document | InputError],
) -> Iterator[FactSet | Document | InputError]:
    """The same stream, except that a file without any line of JSON is one mistake, not one a line."""
    errors: list[InputError] = []
    for each in documents:
        if not (isinstance(each, InputError) and each.cause.startswith(("invalid JSON", "not "))):
            yield from (*errors, each)
            yield from documents
            return
        errors.append(each)
    yield from errors[:1]


def _webnlg(stream: IO[bytes], file: InputFile, reading: Reading) -> Iterator[Found | InputError]:
    from ordering.corpora.webnlg import read_entries

    for entry in read_entries(stream, file.name):
        if isinstance(entry, InputError):
            yield entry
            continue
        try:
            yield Found(FactSet(entry.id, read_facts(entry.triples, (), reading.notation)), entry.originals)
        except InputError as error:
            yield within(f"entry {entry.id}", error)


def selected(
    found: Found, reading: Reading, interpreter: Interpreter, always_cut: bool
) -> Iterator[Found | InputError]:
    """The texts that the options take from one source."""
    source, depth = found.source, reading.depth or 1
    texts: Iterable[Found]
    try:
        if isinstance(source, Document) and any(item.bare for item in source.items):
            from realize.readers.prose import with_entities

            source = with_entities(source, reading.settings, interpreter.vocabulary)
        source = with_topic(source, reading.topic)
        if reading.each is None and reading.depth is None and not (always_cut and reading.topic):
            texts = [Found(source, found.originals)]
        elif isinstance(source, Document):
            raise InputError("--each and --depth choose among facts, and this document has items")
        elif reading.each is None:
            texts = [Found(around_topic(source, depth))]
        else:
            texts = map(Found, each_of_type(source, reading.each, depth))
    except InputError as error:
        yield error.at(place=f"document {source.id!r}")
        return
    for text in texts:
        try:
            within_limits(text.source)
            yield text
        except InputError as error:
            advice = "; cut it with --topic, --depth or --each" if isinstance(source, FactSet) else ""
            yield InputError(error.cause + advice, place=f"document {text.source.id!r}")
