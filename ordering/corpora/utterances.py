"""From annotated utterances to a Document: the ranking of CF lists, which every corpus format shares."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from ordering.constraints import Constraints
from ordering.corpora.settings import Ranking, Settings
from ordering.discourse import Document, Item, Mention, Role


class Status(IntEnum):
    """Information status, highest ranked first."""

    OLD = 0
    MEDIATED = 1
    NEW = 2


class Annotated(NamedTuple):
    """A mention, with what else the corpus says of it."""

    mention: Mention
    status: Status | None = None
    label: str = ""  # the few words that would name its entity
    bound: bool = False  # an apposition, a predicate or a relative pronoun
    anchors: tuple[str, ...] = ()  # the entities that it realizes indirectly, by bridging


class Utterance(NamedTuple):
    """A sentence or a finite clause."""

    mentions: Sequence[Annotated]  # in text order; of two that start together, the longer first
    text: str = ""
    words: int = 0
    paragraph: int = 0


_OBLIQUENESS: dict[Role, int] = {"subject": 0, "object": 1, "indirect": 2, "possessor": 3, "other": 3}

# Sorting is stable, so position settles every tie.
_RANKS: dict[Ranking, Callable[[Mention, Status], int]] = {
    "role": lambda mention, _: _OBLIQUENESS[mention.role],
    "position": lambda *_: 0,
    "information": lambda _, status: status,
}


def assemble(document_id: str, utterances: Iterable[Utterance], settings: Settings) -> Document:
    """An item for each utterance, numbered from "1". An entity ranks as its best mention does.

    A mention without a status is old if an earlier utterance mentions its entity, and new otherwise. An anchor
    ranks just below the mention that bridges to it.
    """
    rank = _RANKS[settings.ranking]
    known: set[str] = set()

    def key(annotated: Annotated) -> int:
        mention, status = annotated.mention, annotated.status
        if status is None:
            status = Status.OLD if mention.entity in known else Status.NEW
        return rank(mention, status)

    items = []
    for number, utterance in enumerate(utterances, 1):
        ranked = sorted(utterance.mentions, key=key)
        cf = tuple(dict.fromkeys(entity for each in ranked for entity in (each.mention.entity, *each.anchors)))
        mentions = _references(utterance)
        items.append(Item(str(number), cf, utterance.text, mentions, utterance.words, paragraph=utterance.paragraph))
        known.update(cf)
    first = items[0].id if settings.keep_first and items else None
    return Document(document_id, tuple(items), Constraints(first=first))


def _references(utterance: Utterance) -> tuple[Mention, ...]:
    """The mentions, less the bound ones that only restate an earlier one: nobody chose their form."""
    references: list[Mention] = []
    for each in utterance.mentions:
        if not (each.bound and any(earlier.entity == each.mention.entity for earlier in references)):
            references.append(each.mention)
    return tuple(references)
