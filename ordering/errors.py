"""The one family of exceptions that factflow raises.

>>> print(InputError("no 'facts' or 'items'", file="a.json", place="line 3"))
a.json: line 3: no 'facts' or 'items'
"""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Self


class FactflowError(Exception):
    """A cause, with the file and the place in it where they are known."""

    def __init__(self, cause: str, file: str | None = None, place: str | None = None) -> None:
        super().__init__(cause, file, place)
        self.cause, self.file, self.place = cause, file, place

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.place, self.cause) if part)

    def at(self, file: str | None = None, place: str | None = None) -> Self:
        """The same error, with whichever of file and place it did not know yet."""
        return type(self)(self.cause, self.file or file, self.place or place)


class InputError(FactflowError):
    """A file or a document cannot be used. Other documents are not affected."""


class OptionError(FactflowError):
    """The call itself is wrong, whatever the input."""


def suggestion(name: str, valid: Iterable[str]) -> str:
    """The end of a message about an unknown name.

    >>> "unknown key 'fact'" + suggestion("fact", ["facts", "items"])
    "unknown key 'fact'; did you mean 'facts'?"
    """
    by_folded = {each.casefold(): each for each in valid}
    nearest = get_close_matches(name.casefold(), by_folded, n=1)
    return f"; did you mean {by_folded[nearest[0]]!r}?" if nearest else ""
