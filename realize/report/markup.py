r"""A text as plain text, Markdown or HTML. Whatever its facts held stays text.

>>> print(markdown("*Star* is a <b>band</b>."))
\*Star\* is a \<b>band\</b>.
>>> print(html("AT&T is big.\n\nIt is old."))
<article>
<p>AT&amp;T is big.</p>
<p>It is old.</p>
</article>
>>> print(printable("a\x1b[2Jb"))
a\u001b[2Jb
"""

import re
from collections.abc import Callable, Mapping
from html import escape
from typing import NamedTuple

_INLINE = re.compile(r"[\\`*_\[\]<|~$#]|&(?=#?\w+;)")
# What opens a quotation, a list or a rule at the start of a line. The escape goes at the end of the match.
_BLOCK = re.compile(r"^(?:(?=[>+=-])|\d+(?=[.)](?:\s|$)))", re.MULTILINE)
# Control characters but tab and line end, Unicode's line ends, overrides of direction, lone surrogates.
_UNPRINTABLE = re.compile("[\0-\b\v\f\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]|\r(?!\n)")


class Markup(NamedTuple):
    """How to write one text under a heading, which may be empty, and what comes before the first."""

    write: Callable[[str, str], str]
    opening: str = ""


def printable(text: str) -> str:
    """`text` with whatever could steer a terminal as an escape, which JSON and TOML read back unchanged."""
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def plain(text: str, heading: str = "") -> str:
    return f"{heading}\n{text}" if heading else text


def markdown(text: str, heading: str = "") -> str:
    """CommonMark that shows as `text`, also where tables, strike-through and formulas are recognised."""
    escaped = _BLOCK.sub(r"\g<0>\\", _INLINE.sub(r"\\\g<0>", text))
    return f"## {markdown(heading)}\n\n{escaped}" if heading else escaped


def html(text: str, heading: str = "") -> str:
    title = [f"<h2>{escape(heading)}</h2>"] if heading else []
    paragraphs = (f"<p>{escape(each, quote=False)}</p>" for each in text.split("\n\n") if each)
    return "\n".join(["<article>", *title, *paragraphs, "</article>"])


MARKUPS: Mapping[str, Markup] = {
    "text": Markup(plain),
    "markdown": Markup(markdown),
    "html": Markup(html, '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>Texts</title>'),
}
EXTENSIONS = {".md": "markdown", ".markdown": "markdown", ".html": "html", ".htm": "html"}
