r"""Cutting plain text and Markdown into paragraphs, lines and sentences.

>>> paragraphs("The torc\nIt was found in a field near\nLeeds.\n\nIt is gold.")
[['The torc', 'It was found in a field near', 'Leeds.'], ['It is gold.']]
>>> unwrapped(_[0])
['The torc', 'It was found in a field near Leeds.']
"""

import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import TYPE_CHECKING

from ordering.corpora.faults import NoParserError
from ordering.fields import tidy

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Token

_FULL_LINE = 0.6  # of the longest: a shorter line was not broken for want of room
_WIDEST = 160  # nobody wraps at more
_LIST_MARK = re.compile(r"(?:[-*•]|\d{1,2}[.)]) (?=\w)")
_NUMBERED = re.compile(r"\b[A-Z][a-z]{1,2}\. $")  # "Fig. 3"
_SURE_END = re.compile(r"(\b\d{4}\.|[.!?](\[\d+\])+) $")  # a German year, or a footnote's mark
_FRONT_MATTER = re.compile(r"\A---\n(?:\w[\w -]*:.*\n)(?:.*\n)*?(?:---|\.\.\.)\n")


def paragraphs(text: str) -> list[list[str]]:
    """The runs of lines that are not empty."""
    lines = [tidy(line, "a line") for line in text.splitlines()]
    return [list(run) for filled, run in groupby(lines, bool) if filled]


def prose_of(markdown: str) -> str:
    """The paragraphs, list items and quotations of a Markdown text, without their markup."""
    try:
        from markdown_it import MarkdownIt
    except ImportError:
        raise NoParserError('Markdown needs an extra: run `pip install ".[text]"` in factflow\'s folder') from None

    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(_FRONT_MATTER.sub("", markdown))
    if any(token.type in ("heading_open", "fence", "code_block", "table_open", "html_block") for token in tokens):
        warnings.warn("Markdown's headings, code blocks, tables and HTML are left out", stacklevel=1)
    return "\n\n".join(
        "".join(
            "\n" if part.type.endswith("break") else part.content * (part.type in ("text", "code_inline"))
            for part in token.children or ()
        )
        for opening, token in pairwise(tokens)
        if opening.type == "paragraph_open"
    )


def unwrapped(lines: Sequence[str]) -> list[str]:
    """A paragraph's lines, joined where a sentence may run on. A title or a list's entry stays apart."""
    width = max(map(len, lines))
    runs = [[lines[0]]]
    for line, following in pairwise(lines):
        wrapped = _FULL_LINE * width <= len(line) and width <= _WIDEST and not _LIST_MARK.match(following)
        if wrapped or following[0].islower() or line.endswith(","):
            runs[-1].append(following)
        else:
            runs.append([following])
    return [" ".join(run) for run in runs]


def sentences(text: str, pipeline: "Language") -> list[str]:
    """Cut at punctuation, by the pipeline's tokens. Its parser would cut more often wrongly, and by context."""
    doc = pipeline.make_doc(text)
    cuts = [0, *_starts(doc, cased=not text.islower()), len(text)]
    return [text[start:end].strip() for start, end in pairwise(cuts)]


def _starts(doc: "Doc", cased: bool) -> Iterator[int]:
    from spacy.pipeline import Sentencizer

    worded = False  # the sentence so far is more than a number
    for token in Sentencizer()(doc):
        if worded and _opens(token) and not (cased and token.text[0].islower()) and (start := _start(token)):
            yield start
            worded = False
        worded = worded or any(map(str.isalpha, token.text))


def _opens(token: "Token") -> bool:
    """Whether a sentence ends before it. The sentencizer misses a stop that is part of a token: "the U.S. The"."""
    before = token.doc[max(token.i - 3, 0) : token.i].text_with_ws
    if token.is_sent_start:
        return not (token.text[0].isdigit() and _NUMBERED.search(before))
    if _SURE_END.search(before):
        return token.text[0].isupper()
    last = token.nbor(-1).text
    title = last.istitle() and last.count(".") == 1
    return last.endswith(".") and not title and token.is_stop and token.is_title and len(token) > 1


def _start(token: "Token") -> int:
    """Where its sentence starts, with any opening quote or bracket; 0 in the middle of a word."""
    first = token
    while first.i and first.nbor(-1).is_punct and not first.nbor(-1).whitespace_:
        first = first.nbor(-1)
    if first.i and first.nbor(-1).whitespace_:
        return first.idx
    return 0 if token.is_ascii or token.nbor(-1).is_ascii else token.idx  # a script without spaces
