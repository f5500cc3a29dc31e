"""What a salience factor may look at, in a corpus and in a text being planned alike."""

from collections.abc import Sequence
from typing import NamedTuple

from ordering.discourse import Mention


class Occurrence(NamedTuple):
    """A mention, placed in its text."""

    mention: Mention
    sentence: int
    clause: int  # counted over the whole text
    words: int  # in its sentence


class Situation(NamedTuple):
    """The surroundings of one mention. No factor reads `here.mention.form`, which is what they predict."""

    here: Occurrence
    antecedent: Occurrence | None
    later: Sequence[Occurrence]  # the entity's later mentions
    recent: Sequence[Occurrence]  # everybody's earlier mentions, in this sentence and the one before
    earlier: int  # the entity's earlier mentions
