"""The sentences of a CoNLL-U file as dependency trees."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from conllu.exceptions import ParseException
from conllu.parser import parse_dict_value, parse_id_value

from ordering.errors import InputError

Line = tuple[int, str]  # with its number in the file
COLUMNS = 10


class Block(NamedTuple):
    """The comments and the unparsed lines of one sentence."""

    comments: dict[str, str]
    lines: list[Line]


@dataclass(slots=True, eq=False)
class Word:
    """A node of the tree. An empty node, such as a dropped subject, is one too."""

    index: int  # among the nodes of its sentence
    line: int
    form: str
    lemma: str
    upos: str
    feats: Mapping[str, str | None]
    deprel: str
    misc: Mapping[str, str]
    empty: bool
    head: "Word | None" = None
    children: list["Word"] = field(default_factory=list)

    @property
    def relation(self) -> str:
        """The universal part of the dependency: `nsubj` for `nsubj:pass`."""
        return self.deprel.partition(":")[0]

    @property
    def spoken(self) -> bool:
        return not self.empty and self.upos != "PUNCT"

    def has(self, feature: str, *values: str) -> bool:
        return any(value in values for value in (self.feats.get(feature) or "").split(","))

    def lineage(self) -> Iterator["Word"]:
        """The word, its head, and so on up to the root."""
        word: Word | None = self
        while word is not None:
            yield word
            word = word.head


class Contraction(NamedTuple):
    """A multiword token, such as "del" for "de el"."""

    size: int
    spelling: str


class Sentence(NamedTuple):
    words: Sequence[Word]
    contractions: Mapping[int, Contraction]  # by the index of their first word
    text: str

    def spell(self, words: Sequence[Word]) -> str:
        """Some of the sentence's words, as they were written."""
        written = [word for word in words if not word.empty]
        pieces, at = [], 0
        while at < len(written):
            word = written[at]
            size, spelling = self.contractions.get(word.index, (0, ""))
            if not size or at + size > len(written):
                size, spelling = 1, _spaced(word.form, word.misc)
            pieces.append(spelling)
            at += size
        return "".join(pieces).strip()


def blocks(lines: Iterable[str]) -> Iterator[Block]:
    """The sentences, unparsed, so that a fault in one document need not stop the next."""
    block = Block({}, [])
    for number, raw in enumerate(lines, 1):
        line = raw.strip().removeprefix("\ufeff")  # concatenated files keep their marks
        if block.lines and (not line or line.startswith("#")):
            yield block
            block = Block({}, [])
        if line.startswith("#"):
            key, _, value = " ".join(line[1:].split()).partition("=")
            block.comments[key.strip()] = value.strip()
        elif line:
            block.lines.append((number, line))
    if block.lines:
        yield block


def parse(block: Block) -> Sentence:
    """The tree of one sentence."""
    words: dict[str, Word] = {}
    heads: dict[Word, str] = {}
    contractions = {}
    for number, line in block.lines:
        columns = line.split("\t")
        if len(columns) != COLUMNS:
            raise _error(f"expected {COLUMNS} columns with tabs between, found {len(columns)}", number)
        name, form, lemma, upos, _, feats, head, deprel, deps, notes = columns
        # The library would cut a value at its second "=", which entities' names may hold.
        misc = dict(note.partition("=")[::2] for note in notes.split("|"))
        match _word_id(name, number):
            case (int(first), "-", int(last)):
                contractions[len(words)] = Contraction(last - first + 1, _spaced(form, misc))
                continue
            case (_, ".", _):
                head, _, deprel = deps.split("|")[0].partition(":")
        if name in words:
            raise _error(f"word {name} comes twice: is an empty line missing between sentences?", number)
        features = parse_dict_value(feats) or {}
        words[name] = Word(len(words), number, form, lemma, upos, features, deprel, misc, "." in name)
        heads[words[name]] = head
    _attach(heads, words)
    sentence = Sentence(list(words.values()), contractions, block.comments.get("text", ""))
    return sentence._replace(text=sentence.text or sentence.spell(sentence.words))


def _word_id(name: str, line: int) -> object:
    try:
        return parse_id_value(name)
    except (ParseException, ValueError):
        raise _error(f"{name!r} is not a word id", line) from None


def _attach(heads: Mapping[Word, str], words: Mapping[str, Word]) -> None:
    for word, name in heads.items():
        if name in ("0", "_"):
            continue
        if name not in words:
            raise _error(f"the head {name!r} is not a word of the sentence", word.line)
        if word in words[name].lineage():
            raise _error("the heads form a cycle", word.line)
        word.head = words[name]
        word.head.children.append(word)


def _spaced(form: str, misc: Mapping[str, str]) -> str:
    return form if misc.get("SpaceAfter") == "No" else form + " "


def _error(cause: str, line: int) -> InputError:
    return InputError(cause, place=f"line {line}")
