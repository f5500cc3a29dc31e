"""Paragraphs: one starts where a new topic does, or where a long topic turns to something else."""

from collections import Counter
from collections.abc import Sequence

from realize.planning.phrases import Step

# In messages: the shortest paragraph, a long one, and the longest text that needs only one.
_SHORT, _LONG, _SINGLE = 4, 11, 14


def number_paragraphs(sentences: Sequence[Sequence[Step]]) -> list[int]:
    """The number of each sentence's paragraph, from 0."""
    left = sum(map(len, sentences))
    if left <= _SINGLE:
        return [0] * len(sentences)
    numbers = []
    number = 0
    held: list[Step] = []
    for at, sentence in enumerate(sentences):
        if min(len(held), left) > 1 and _turns(held, sentences[at : at + 3]):
            number, held = number + 1, []
        numbers.append(number)
        held += sentence
        left -= len(sentence)
    return numbers


def _turns(held: Sequence[Step], coming: Sequence[Sequence[Step]]) -> bool:
    opener = coming[0][0]
    weighty = sum(step.head == opener.head for each in coming for step in each) >= _SHORT
    if opener.head in (Counter(step.head for step in held).most_common(1)[0][0], held[-1].head):
        return weighty and len(held) >= (_LONG if opener.group != held[-1].group else 2 * _LONG)
    about = {entity for step in coming[0] for entity in step.message.cf}
    if all(about.isdisjoint(step.message.cf) for step in held):
        return weighty or len(held) >= _SHORT
    return (weighty and len(held) >= _SHORT) or len(held) >= 2 * _LONG
