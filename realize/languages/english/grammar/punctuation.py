"""A sentence as it is written down: spaces, commas, its capital and its full stop."""

import re

from realize.languages.english.grammar.conventions import Conventions
from realize.planning.plan import Clause, Reference
from realize.text import Opening, Part

_FEATURE = re.compile(r"the [^,]+(?<!Region)(?<!Province)(?<!District)")
_CODED = re.compile(r"[\d_]|\.\w")
_ENDS_ITSELF = re.compile(r"""(?:\.|[.!?]["”']|[!?])$""")


class Pen:
    """Collects one sentence. A comma waits for the next word, so commas never double or meet the full stop."""

    __slots__ = ("_gap", "_openings", "conventions", "parts")

    def __init__(self, conventions: Conventions) -> None:
        self.parts: list[Part] = []
        self._gap = ""
        self._openings: list[tuple[int, Clause | None]] = []
        self.conventions = conventions

    def open(self, clause: Clause | None) -> None:
        """What follows is this clause's."""
        self._openings.append((len(self.parts), clause))

    def words(self, text: str) -> None:
        """Our own words, or a wording's."""
        if text:
            self._put(None, text, False)

    def as_typed(self, text: str) -> None:
        self._put(None, text, True)

    def mention(self, reference: Reference, text: str, keeps_case: bool = False) -> None:
        self._put(reference, text, keeps_case)

    def attach(self, text: str) -> None:
        """Words that bring their own space, or need none."""
        if text.startswith(" "):
            self.words(text[1:])
        elif text:
            self.parts.append(text)
            self._gap = " "

    def glue(self) -> None:
        """The next words follow with no space."""
        if self._gap == " ":
            self._gap = ""

    def pause(self, mark: str = ",") -> None:
        self._gap = mark + " "

    def unqualify(self, places: tuple[str, ...]) -> bool:
        """Take one of these places off the end of the last mention. Returns whether it still ends in another."""
        last = self.parts[-1]
        if isinstance(last, str):
            return False
        name, _, qualifier = last[1].rpartition(", ")
        if name and qualifier in places:
            self.parts[-1], self._gap = (last[0], name), " "
        return bool(name) and qualifier not in places

    def ends_in_a_feature(self) -> bool:
        """Whether the last mention is a name with "the", which reads as no line of an address."""
        last = self.parts[-1]
        return not isinstance(last, str) and bool(_FEATURE.fullmatch(last[1]))

    def ends_in_a_list(self) -> bool:
        """Whether the last words are a value with an "and" of its own."""
        last = self.parts[-1]
        return not isinstance(last, str) and " and " in last[1] and last[1].islower()

    def finish(self) -> list[Part]:
        last = self.parts[-1]
        if not _ENDS_ITSELF.search((last if isinstance(last, str) else last[1])[-3:]):
            self._punctuate(".")
        for at, clause in reversed(self._openings):
            self.parts.insert(at, opening := Opening())
            opening.clause = clause
        return self.parts

    def _put(self, reference: Reference | None, text: str, keeps_case: bool) -> None:
        if not self.parts:
            # A name such as eNova or web-01 has chosen its own capitals.
            first = text.partition(" ")[0]
            if not keeps_case and first[1:].lower() == first[1:] and not _CODED.search(first):
                text = text[:1].upper() + text[1:]
        elif self._gap == " ":
            self.parts.append(" ")
        elif self._gap:
            self._punctuate(self._gap)
        self.parts.append(text if reference is None else (reference, text))
        self._gap = "" if reference is None and text[-1] == "(" else " "

    def _punctuate(self, mark: str) -> None:
        last = self.parts[-1]
        if self.conventions.american and mark[0] in ".," and not isinstance(last, str) and last[1].endswith('"'):
            inside = "" if last[1].endswith(('."', '!"', '?"')) else mark[0]
            self.parts[-1], mark = (last[0], f'{last[1][:-1]}{inside}"'), mark[1:]
        self.parts.append(mark)
