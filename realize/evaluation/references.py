"""People's WebNLG texts as documents with mentions.

The corpus marks references and their forms but has no syntax. Roles and clauses are read off each text's
template, in which a tag stands for every reference, so that a mention's form cannot colour them.

>>> from ordering.corpora.webnlg import Reference, Text
>>> ada, leeds = Reference("Ada", "name", "Ada", "AGENT-1"), Reference("Leeds", "name", "Leeds", "PATIENT-1")
>>> template = "AGENT-1 leads PATIENT-1 , where AGENT-1 was born ."
>>> text = Text("", template=template, references=(ada, leeds, ada._replace(type="pronoun", text="she")))
>>> [(each.role, each.form, each.clause) for each in annotated(text)[0].mentions]
[('subject', 'name', 0), ('object', 'name', 0), ('subject', 'pronoun', 1)]
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from ordering.corpora.webnlg import Entry, Reference, Text
from ordering.discourse import Document, Form, Item, Mention, Role
from ordering.values import read_object

_TAG = re.compile(r"(?:AGENT|PATIENT|BRIDGE)-\d+")
_TOKEN = re.compile(rf"{_TAG.pattern}|'s\b|\w+(?:[-.']\w+)*|[.!?,;]")
_GENITIVE = re.compile(r"^(?:his|her|its|their)$|['’]s?$", re.IGNORECASE)
_OF_PHRASE = re.compile(r"\bthe (?:[a-z]+ ){1,3}of(?: the)?$", re.IGNORECASE)
_FINITE = re.compile(r"is|are|was|were|ha[sd]|have|can|also|lies|won|wrote|became|comes?|[a-z]+(?:ed|[^s]s)")
_RELATIVES = frozenset({"which", "who", "whose", "where", "that"})
_JOINERS = _RELATIVES | {"and", "but", "while", "whilst", "although", "because", "before", "when", ",", ";"}


def as_documents(corpus: Iterable[Document | Entry]) -> list[Document]:
    """The corpus with each WebNLG entry replaced by its texts."""
    parts = (entry_documents(each) if isinstance(each, Entry) else [each] for each in corpus)
    return list(chain.from_iterable(parts))


def entry_documents(entry: Entry) -> Iterator[Document]:
    """A document for each annotated text. They share the entry's id, which keeps them in one fold."""
    for text in entry.texts:
        if items := annotated(text):
            yield Document(entry.id, items)


def annotated(text: Text) -> tuple[Item, ...]:
    """The text's sentences, or none if its references do not line up with its template."""
    if not text.references or _TAG.findall(text.template) != [each.tag for each in text.references]:
        return ()
    references = iter(text.references)
    sentences = enumerate(_sentences(text.template), 1)
    return tuple(_item(str(number), tokens, references) for number, tokens in sentences)


def _sentences(template: str) -> Iterator[list[str]]:
    tokens: list[str] = []
    for token in _TOKEN.findall(template):
        if token not in ".!?":
            tokens.append(token)
        elif tokens:
            yield tokens
            tokens = []
    if tokens:
        yield tokens


def _item(item_id: str, tokens: Sequence[str], references: Iterator[Reference]) -> Item:
    mentions = []
    clause, has_verb, embedded = 0, False, False
    for position, token in enumerate(tokens):
        if has_verb and _opens_clause(tokens, position):
            clause, has_verb, embedded = clause + 1, False, token in _RELATIVES
        has_verb = has_verb or bool(_FINITE.fullmatch(token))
        if _TAG.fullmatch(token):
            reference = next(references)
            role = _role(tokens, position, genitive=bool(_GENITIVE.search(reference.text)))
            form = _form(reference)
            mentions.append(Mention(reference.entity, role, form, clause, position, embedded, text=reference.text))
    cf = tuple(dict.fromkeys(each.entity for each in mentions))
    return Item(item_id, cf, mentions=tuple(mentions), words=len(tokens))


def _opens_clause(tokens: Sequence[str], position: int) -> bool:
    """A relative word, or a conjunction with a verb before the next one."""
    if tokens[position] not in _JOINERS:
        return False
    for token in tokens[position + 1 :]:
        if token in _JOINERS:
            return False
        if _FINITE.fullmatch(token):
            return True
    return False


def _role(tokens: Sequence[str], position: int, *, genitive: bool) -> Role:
    """ "Its leader", "Spain's leader" and "the leader of Spain" all have a possessor."""
    before = tokens[position - 1] if position else ""
    after = tokens[position + 1] if position + 1 < len(tokens) else ""
    if genitive or after == "'s" or _OF_PHRASE.search(" ".join(tokens[max(position - 6, 0) : position])):
        return "possessor"
    opens = not before or (before.lower() == "the" and position == 1)
    if opens or (before in _JOINERS and _FINITE.fullmatch(after)):
        return "subject"
    return "object" if _FINITE.fullmatch(before) else "other"


def _form(reference: Reference) -> Form:
    if reference.type == "pronoun":
        return "pronoun"
    if reference.type == "demonstrative":
        return "demonstrative"
    if not isinstance(read_object(reference.entity), str):
        return "value"
    if reference.type == "description":
        return "indefinite" if reference.text.lower().startswith(("a ", "an ")) else "definite"
    return "name"
