r"""A text as plain text, Markdown or HTML. Whatever its facts held stays text.

>>> print(markdown("*Star* is a <b>band</b>."))
\*Star\* is a \<b>band\</b>.
>>> print(html("AT&T is big.\n\nIt is old."))
<article>
<p>AT&amp;T is big.</p>
<p>It is old.</p>
</article>
"""

import re
from collections.abc import Callable, Mapping
from html import escape
from typing import NamedTuple

_INLINE = re.compile(r"[\\`*_\[\]<|~$#]|&(?=#?\w+;)")
# What opens a quotation, a list or a rule at the start of a line. The escape goes at the end of the match.
_BLOCK = re.compile(r"^(?:(?=[>+=-])|\d+(?=[.)](?:\s|$)))", re.MULTILINE)


class Markup(NamedTuple):
    """How to write one text under a heading, which may be empty, and what comes before the first."""

    write: Callable[[str, str], str]
    opening: str = ""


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
