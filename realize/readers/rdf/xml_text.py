"""RDF/XML with its internal entities written out. Their expansion is bounded, and nothing external is loaded."""

import codecs
import io
import re
from typing import NoReturn
from xml.parsers import expat
from xml.sax.saxutils import escape, quoteattr

from ordering.errors import InputError
from ordering.limits import MAX_EXPANSION, check_file_size

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
_SLACK = 2**20  # characters that even the smallest file may grow by


def declared_encoding(start: bytes) -> str | None:
    """The encoding that a file names at its start. A name that can be read as ASCII is not that of UTF-16."""
    match = re.match(rb"""\s*<\?xml[^>]*?\sencoding\s*=\s*["']([\w.:-]+)["']""", start)
    if not match:
        return None
    try:
        b"<".decode(name := match[1].decode(), "ignore")
    except (LookupError, UnicodeError):
        raise InputError(f"invalid XML: unknown encoding {match[1].decode()!r}") from None
    return None if codecs.lookup(name).name.startswith("utf") else name


def expanded(text: str) -> str:
    """The elements and their text, without the declarations."""
    written, limit = io.StringIO(), MAX_EXPANSION * len(text) + _SLACK
    declared, outside = {"amp", "apos", "gt", "lt", "quot"}, False

    def write(markup: str) -> None:
        written.write(markup)
        if written.tell() > limit:
            raise InputError(f"XML entities expand the file past the limit of {MAX_EXPANSION} times its size")
        check_file_size(written.tell())

    def start(name: str, attributes: dict[str, str]) -> None:
        write(f"<{name}{''.join(f' {key}={quoteattr(value)}' for key, value in attributes.items())}>")

    def note_outside() -> int:
        nonlocal outside
        outside = True
        return 1

    def refuse(*_: object) -> NoReturn:
        raise InputError("an external XML entity is never loaded: write its text out")

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda name: write(f"</{name}>")
    parser.CharacterDataHandler = lambda data: write(escape(data))
    parser.ExternalEntityRefHandler = parser.SkippedEntityHandler = refuse
    parser.EntityDeclHandler = lambda name, *_: declared.add(name)
    parser.NotStandaloneHandler = note_outside
    try:
        parser.Parse(re.sub(r"\A\s*<\?xml[^>]*>", lambda head: "\n" * head[0].count("\n"), text), True)
    except expat.ExpatError as error:
        raise InputError(f"invalid XML: {expat.ErrorString(error.code)}", place=f"line {error.lineno}") from None
    # In an attribute, expat silently drops an entity that an outside DTD might define.
    if outside and not declared.issuperset(re.findall(r"&([^\W\d][\w.:-]*);", text)):
        refuse()
    if RDF not in written.getvalue():
        raise InputError("not RDF/XML: the file does not declare RDF's namespace")
    return written.getvalue()
