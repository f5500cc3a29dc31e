"""WebNLG XML, in every release: fact sets with people's texts and, where annotated, their orders.

>>> from io import BytesIO
>>> xml = b'''<benchmark><entries><entry category="Scientist" eid="Id1">
...   <modifiedtripleset><mtriple>Ada_Venn | birthPlace | Leeds</mtriple></modifiedtripleset>
...   <lex>Ada Venn was born in Leeds.</lex>
... </entry></entries></benchmark>'''
>>> [entry] = read_entries(BytesIO(xml), "dev/1triples/Scientist.xml")
>>> entry.id, entry.triples[0].object, entry.texts[0].wording
('dev/1triples/Scientist:Id1', 'Leeds', 'Ada Venn was born in Leeds.')
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import PurePath
from typing import IO, NamedTuple
from xml.etree.ElementTree import Element

from ordering.corpora.markup import elements
from ordering.errors import InputError


class Triple(NamedTuple):
    """A fact as the file spells it. Its id is its position in the entry, from "1"."""

    subject: str
    predicate: str
    object: str


class Reference(NamedTuple):
    """A referring expression in a person's text."""

    entity: str  # spelt as in the triples
    type: str  # name, description, demonstrative or pronoun
    text: str
    tag: str  # what stands for it in the template, such as "AGENT-1"


class Text(NamedTuple):
    """One person's text. Only the enriched releases have more than its wording."""

    wording: str
    sentences: tuple[tuple[str, ...], ...] = ()  # the ids of each sentence's facts; some may be missing
    template: str = ""
    references: tuple[Reference, ...] = ()  # in text order
    comment: str = ""  # the corpus's own verdict: "good", "toFix" or "bad"

    @property
    def order(self) -> tuple[str, ...]:
        return tuple(chain.from_iterable(self.sentences))


class Entry(NamedTuple):
    """A fact set and the English texts that people wrote for it."""

    id: str
    triples: tuple[Triple, ...]
    category: str
    texts: tuple[Text, ...]

    @property
    def complete_texts(self) -> tuple[Text, ...]:
        """The texts that place every fact."""
        return tuple(text for text in self.texts if len(text.order) == len(self.triples))

    @property
    def originals(self) -> tuple[tuple[str, ...], ...]:
        """People's orders of the fact ids, one for each complete text, so that an order may repeat."""
        return tuple(text.order for text in self.complete_texts)


def read_entries(stream: IO[bytes], name: str) -> Iterator[Entry | InputError]:
    """The entries of one file, with an error in place of each bad one. Invalid XML ends the file."""
    prefix = _prefix(PurePath(name))
    seen: Counter[str] = Counter()
    try:
        for position, element in enumerate(elements(stream, name, root="benchmark", tag="entry"), 1):
            eid = element.get("eid") or str(position)
            seen[eid] += 1
            if seen[eid] > 1:  # files get concatenated
                eid = f"{eid}.{seen[eid]}"
            try:
                yield _entry(f"{prefix}:{eid}", element)
            except InputError as error:
                yield error.at(name, f"entry {eid}")
        if not seen:
            yield InputError("no <entry> elements", name)
    except InputError as error:
        yield error


def _prefix(path: PurePath) -> str:
    """What tells a file from the corpus's others, which repeat its name in every split and size."""
    folders = path.parent.parts[-2:] if re.fullmatch(r"\d+triples?", path.parent.name) else ()
    return "/".join((*folders, path.stem))


def _entry(entry_id: str, element: Element) -> Entry:
    # Some releases call the modified triples `otriple`, so the parent decides.
    triples = tuple(_triple(_text(each)) for each in element.iterfind("modifiedtripleset/*"))
    if not triples:
        raise InputError("no triples in a <modifiedtripleset>")
    spellings = [_spelling("|".join(triple)) for triple in triples]
    english = (lex for lex in element.iterfind("lex") if lex.get("lang") in (None, "", "en"))
    texts = (_lex(lex, spellings) for lex in english)
    return Entry(entry_id, triples, element.get("category", ""), tuple(t for t in texts if t.wording))


def _triple(line: str) -> Triple:
    parts = [part.strip() for part in line.split("|", 2)]
    if len(parts) < 3 or not all(parts):
        raise InputError(f"{line!r} is not 'subject | predicate | object'")
    return Triple(*parts)


def _lex(lex: Element, spellings: Sequence[str]) -> Text:
    references = tuple(
        Reference(each.get("entity", "").strip(), each.get("type", ""), _text(each), each.get("tag", ""))
        for each in lex.iter("reference")
    )
    wording = _text(lex.find("text")) or _text(lex)
    sentences = _sentences(lex, spellings)
    return Text(wording, sentences, _text(lex.find("template")), references, lex.get("comment", ""))


def _sentences(lex: Element, spellings: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    """The fact ids by sentence. A fact counts where it is first said; one that the entry lacks is dropped."""
    unsaid: dict[str, list[str]] = {}
    for number, spelling in enumerate(spellings, 1):
        unsaid.setdefault(spelling, []).append(str(number))
    sentences = []
    for sentence in lex.findall("sortedtripleset/sentence") or lex.findall("sortedtripleset"):
        candidates = (unsaid.get(_spelling(_text(each))) for each in sentence)
        if facts := tuple(ids.pop(0) for ids in candidates if ids):
            sentences.append(facts)
    return tuple(sentences)


def _spelling(triple: str) -> str:
    """A triple without the spaces and quotes in which its sorted copy may differ."""
    return re.sub(r"""[\s"']""", "", triple)


def _text(element: Element | None) -> str:
    return "" if element is None or element.text is None else " ".join(element.text.split())
