"""What a check reports."""

from typing import NamedTuple

from realize.wording.entry import Origin
from realize.wording.lexicon_files import place_of


class Finding(NamedTuple):
    """Only `example` holds any of the data, so that the rest may go to an assistant that is to see none."""

    error: bool  # or else it is for review
    name: str  # of the entry or the column; "rows" for that table; nothing for a whole file
    message: str
    example: str = ""
    file: str = ""  # where the entry is written, if there is one
    place: str = ""

    def __str__(self) -> str:
        said = ": ".join(filter(None, (self.file, self.place, self.name, self.message)))
        return f"{'error' if self.error else 'review'}: {said}" + (f" ({self.example})" if self.example else "")

    def at(self, origin: Origin, detail: str = "") -> "Finding":
        return self._replace(file=origin.file, place=place_of(origin.text, self.name, detail) or "")
