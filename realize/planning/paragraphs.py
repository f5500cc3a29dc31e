"""Paragraphs: one starts where a new topic does, or where a long topic turns to something else."""

from collections.abc import Sequence

from realize.planning.sentences import Step

# In messages: the shortest paragraph, a long one, and the longest text that needs only one.
_SHORT, _LONG, _SINGLE = 4, 10, 11


def number_paragraphs(sentences: Sequence[Sequence[Step]]) -> list[int]:
    """The number of each sentence's paragraph, from 0."""
    left = sum(map(len, sentences))
    if left <= _SINGLE:
        return [0] * len(sentences)
    numbers = []
    number = held = 0
    for at, sentence in enumerate(sentences):
        if min(held, left) >= _SHORT and _turns(sentences[at - 1], sentences[at : at + 3], held):
            number, held = number + 1, 0
        numbers.append(number)
        held += len(sentence)
        left -= len(sentence)
    return numbers


def _turns(previous: Sequence[Step], coming: Sequence[Sequence[Step]], held: int) -> bool:
    opener = coming[0][0]
    if opener.head != previous[0].head:
        return held >= _LONG or sum(step.head == opener.head for each in coming for step in each) >= 3
    return held >= (_LONG if _class(opener) != _class(previous[-1]) else 2 * _LONG)


def _class(step: Step) -> str:
    return step.message.statement.group if step.message.statement else ""
