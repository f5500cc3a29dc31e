"""GREC: the introduction of an encyclopedia article, with each reference to its subject marked.

>>> from io import BytesIO
>>> ref = '<REF SEMCAT="river" SYNCAT="np-{}"><REFEX REG08-TYPE="{}">{}</REFEX></REF>'.format
>>> words = f"{ref('subj', 'name', 'The Orla')} is slow. Barges use {ref('obj', 'common', 'the river')}."
>>> xml = f"<TEXT><TITLE>Orla</TITLE><PARAGRAPH>{words}</PARAGRAPH></TEXT>"
>>> document = read_grec(BytesIO(xml.encode()), "orla.xml")
>>> [(item.text, each.role, each.form) for item in document.items for each in item.mentions]
[('The Orla is slow.', 'subject', 'name'), ('Barges use the river.', 'object', 'definite')]

The corpus marks no sentences or clauses. They are found, and words are counted, with one blank standing for every
reference, so that nothing but a mention's `form` and `text` depends on what its writer chose.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePath
from typing import IO, TypeVar
from xml.etree.ElementTree import Element

from ordering.constraints import Constraints
from ordering.corpora.faults import EmptyDocumentError
from ordering.corpora.markup import elements
from ordering.corpora.settings import DEFAULTS, Settings
from ordering.discourse import Document, Form, Item, Mention, Role
from ordering.errors import InputError

_Value = TypeVar("_Value")

_ROLES: Mapping[str, Role] = {"np-subj": "subject", "np-obj": "object", "subj-det": "possessor"}
_FORMS: Mapping[str, Form | None] = {"name": "name", "common": "definite", "pronoun": "pronoun", "empty": None}
_BLANK = "\0"  # XML cannot hold it
_WORD = re.compile(rf"{_BLANK}|\w+(?:[-.,'’]\w+)*")
# A stop before a capital, unless it ends an initial or a title as short as "Mt.".
_SENTENCE = re.compile(rf"""\S.*?(?:(?<!\b[A-Z])(?<!\b[A-Z][a-z])[.!?]["'”’)]*(?= ["'“‘(]?[A-Z{_BLANK}])|$)""")


def read_grec(stream: IO[bytes], name: str, settings: Settings = DEFAULTS) -> Document:
    """The one text of a file. Its `topic` is the subject, and an empty reference is no mention."""
    topic = document_id = PurePath(name).stem
    items: list[Item] = []
    for number, paragraph in enumerate(elements(stream, name, root="TEXT", tag="PARAGRAPH")):
        text, references = _blanked(paragraph, topic)
        for sentence in _SENTENCE.findall(text):
            items.append(_item(str(len(items) + 1), sentence, references, number))
    if not items:
        raise EmptyDocumentError("no <PARAGRAPH> with any text", name)
    return Document(document_id, tuple(items), Constraints(first="1" if settings.keep_first else None), topic)


def _blanked(paragraph: Element, topic: str) -> tuple[str, Iterator[Mention]]:
    parts, mentions = [paragraph.text or ""], []
    for child in paragraph:
        if child.tag != "REF":
            parts += child.itertext()
        elif mention := _mention(child, topic):
            parts.append(_BLANK)
            mentions.append(mention)
        parts.append(child.tail or "")
    # The files put each reference on lines of its own.
    return re.sub(rf"(?<={_BLANK}) (?=[,.;:!?)])", "", " ".join("".join(parts).split())), iter(mentions)


def _mention(reference: Element, topic: str) -> Mention | None:
    chosen = reference.find("REFEX")
    if chosen is None:
        raise InputError("no <REFEX> of its own, which would be the writer's choice", place=_place(reference))
    role, form = _value(_ROLES, reference, "SYNCAT", reference), _value(_FORMS, chosen, "REG08-TYPE", reference)
    if form is None:
        return None
    agreement = "person Sing" if reference.get("SEMCAT") == "person" else "thing Sing"
    return Mention(topic, role, form, agreement=agreement, text=" ".join((chosen.text or "").split()))


def _value(values: Mapping[str, _Value], element: Element, attribute: str, reference: Element) -> _Value:
    given = element.get(attribute, "")
    if given not in values:
        raise InputError(f"{attribute} is {given!r}, not one of {', '.join(values)}", place=_place(reference))
    return values[given]


def _place(reference: Element) -> str:
    return f"REF {reference.get('ID', 'with no ID')}"


def _item(item_id: str, sentence: str, references: Iterator[Mention], paragraph: int) -> Item:
    """Each subject after the sentence's first opens a clause."""
    words = _WORD.findall(sentence)
    mentions: list[Mention] = []
    subjects = 0
    for position, word in enumerate(words):
        if word == _BLANK:
            mention = next(references)
            subjects += mention.role == "subject"
            mentions.append(mention._replace(clause=max(subjects - 1, 0), position=position))
    said = iter(mentions)
    text = re.sub(_BLANK, lambda _: next(said).text, sentence)
    cf = tuple({each.entity for each in mentions})
    return Item(item_id, cf, text, tuple(mentions), len(words), paragraph=paragraph)
