"""Coreference as CorefUD and GUM write it: brackets in the `Entity` attribute of the MISC column."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ordering.corpora.treebank import Sentence, Word
from ordering.errors import InputError

DEFAULT_FIELDS = "eid-etype-head-other"

_BRACKET = re.compile(r"(\(?)([^()]+)(\)?)")
_PART = re.compile(r"\[(\d+)/\d+\]$")  # of a discontinuous mention


class Span(NamedTuple):
    """The words of a mention, and what its opening bracket says of it."""

    entity: str
    words: list[Word]
    fields: Mapping[str, str]
    agreement: str = ""  # where more is known of it than its tree tells


def read_spans(sentences: Sequence[Sentence], declared: str) -> list[list[Span]]:
    """Each sentence's mentions. `declared` is the value of `# global.Entity`, which orders the fields.

    A mention that runs on into the next sentence keeps only its words in the first.
    """
    names = ["eid" if name == "GRP" else name for name in declared.split("-")]
    found: list[list[Span]] = []
    unclosed: defaultdict[str, list[tuple[Span, Sentence, Word]]] = defaultdict(list)
    for sentence in sentences:
        found.append([])
        interrupted: dict[str, Span] = {}
        for word in sentence.words:
            for opens, fields, closes in _brackets(word, names):
                key = fields["eid"]
                if opens:
                    entity, part = _PART.sub("", key), _PART.search(key)
                    span = interrupted.get(entity) if part and part[1] != "1" else None
                    if span is None:
                        span = Span(entity, [], fields)
                        found[-1].append(span)
                    if part:
                        interrupted[entity] = span
                    unclosed[key].append((span, sentence, word))
                if closes:
                    if not unclosed[key]:
                        raise _error(f"the mention of {key!r} closes, but never opened", word)
                    span, home, first = unclosed[key].pop()
                    span.words.extend(home.words[first.index : word.index + 1 if home is sentence else None])
    for key, stack in unclosed.items():
        for _, _, first in stack:
            raise _error(f"the mention of {key!r} opens, but never closes", first)
    return found


def anchors_of(span: Span) -> tuple[str, ...]:
    """The entities that a mention bridges to: `Bridge=e1<e2:part` on its first word leads from e2 to e1."""
    links = (link.partition(":")[0].partition("<") for link in span.words[0].misc.get("Bridge", "").split(","))
    return tuple(anchor for anchor, _, entity in links if entity == span.entity)


def _brackets(word: Word, names: Sequence[str]) -> Iterator[tuple[bool, dict[str, str], bool]]:
    for opens, content, closes in _BRACKET.findall(word.misc.get("Entity", "")):
        if not opens and not closes:
            raise _error(f"Entity={word.misc['Entity']} is not in CorefUD's brackets", word)
        values = content.split("-")
        fields = dict(zip(names, values, strict=False)) if len(values) > 1 else {}
        yield bool(opens), {"eid": values[0]} | fields, bool(closes)


def _error(cause: str, word: Word) -> InputError:
    return InputError(cause, place=f"line {word.line}")
