"""The files of an MMAX2 document: its words, and layers of markables that point at them."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ordering.corpora.markup import elements, root_tag
from ordering.errors import InputError


class Markable(NamedTuple):
    id: str  # with its layer, as pointers from other layers spell it: "secmark:markable_3"
    words: tuple[int, ...]  # positions, in order
    attributes: Mapping[str, str]

    def value(self, attribute: str) -> str:
        """In lower case, since the corpus has both."""
        return self.attributes.get(attribute, "").lower()


class Basedata(NamedTuple):
    """A file of words, NAME_words.xml, whose layers are NAME_LAYER_level.xml."""

    path: Path
    words: list[str]
    positions: Mapping[str, int]  # by word id, which says nothing of the order

    @property
    def name(self) -> str:
        return self.path.stem.removesuffix("_words")

    def layer(self, layer: str, *, required: bool = True) -> list[Markable]:
        """A layer's markables in text order; of two that start together, the longer first."""
        filename = f"{self.name}_{layer}_level.xml"
        path = _find(filename, self.path.parent, self.path.absolute().parent.parent, "markables")
        if path is None:
            if required:
                raise InputError(f"no {filename} beside it or in ../markables", str(self.path))
            return []
        markables = []
        with path.open("rb") as stream:
            for element in elements(stream, str(path), root="markables", tag="markable"):
                name = element.get("id", "")
                try:
                    markables.append(Markable(f"{layer}:{name}", self._span(element.attrib), element.attrib))
                except InputError as error:
                    raise error.at(str(path), name) from None
        return sorted(markables, key=lambda markable: (markable.words[0], -len(markable.words), markable.id))

    def _span(self, attributes: Mapping[str, str]) -> tuple[int, ...]:
        words: set[int] = set()
        for part in attributes.get("span", "").split(","):
            ends = [end.strip() for end in part.split("..")]
            for end in ends:
                if end not in self.positions:
                    raise InputError(f"its span has {end!r}, which is not a word of {self.path.name}")
            positions = [self.positions[end] for end in ends]
            words.update(range(min(positions), max(positions) + 1))
        return tuple(sorted(words))


def read_basedata(path: Path) -> Basedata:
    """`path` is the file of words, or a project file (.mmax) that names it."""
    if root_tag(path) == "mmax_project":
        path = _words_of_project(path)
    words, positions = list[str](), {}
    with path.open("rb") as stream:
        for element in elements(stream, str(path), root="words", tag="word"):
            positions[element.get("id", "")] = len(words)
            words.append((element.text or "").strip())
    return Basedata(path, words, positions)


def _words_of_project(project: Path) -> Path:
    with project.open("rb") as stream:
        named = [each.text for each in elements(stream, str(project), root="mmax_project", tag="words")]
    filename = Path("".join(filter(None, named)).strip()).name
    path = _find(filename, project.parent, project.parent, "basedata")
    if path is None:
        raise InputError(f"no file of words {filename!r} beside it or in basedata", str(project))
    return path


def _find(filename: str, beside: Path, top: Path, folder: str) -> Path | None:
    places = (beside, top / folder, top / folder.capitalize())
    return next((place / filename for place in places if (place / filename).is_file()), None)
