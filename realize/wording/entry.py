"""What the lexicon knows of one predicate."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

_SPECIAL = re.compile(r"\{s:|\{o:(?!code|common|date|measure|number|quoted)")

Gives = Literal["", "type", "name", "gender"]


class Entry(NamedTuple):
    """A predicate's wordings, best first, and what it tells of its arguments."""

    key: str  # the same for every spelling of the predicate
    say: tuple[str, ...] = ()  # sentences with {s} and {o}; the converse is one that starts from the other
    subject: str = ""  # the kind that the subject is sure to be, from realize.languages.english.words.senses
    object: str = ""
    unit: str = ""  # of a number that brings none
    group: str = ""  # its class, such as "identity", "origin", "life" or "end"
    inverse: str = ""  # the key of the predicate that states the same the other way round; its own if symmetric
    ends: bool = False  # the subject is dead or dissolved, and so in the past
    gives: Gives = ""  # the object is the subject's type (or occupation), name or gender
    passive: bool = True  # whether a passive may be derived
    silent: bool = False
    guessed: bool = False
    own: bool = False  # a user wrote its wordings
    alike: str = ""  # if either argument is of this kind, so is the other
    dates: bool = False  # the object is when the subject ends, so an event with a past date is over
    values: tuple[tuple[str, tuple[str, ...]], ...] = ()  # wordings for particular objects, which are in lower case

    @property
    def usual(self) -> str:
        """The first wording that is not for one kind of argument only, else the last; empty if there is none."""
        return _usual(self.say)


@lru_cache(maxsize=8192)
def _usual(say: tuple[str, ...]) -> str:
    return next((wording for wording in say if not _SPECIAL.search(wording)), say[-1] if say else "")
