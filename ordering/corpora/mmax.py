"""MMAX2 in the scheme of the Potsdam Commentary Corpus, whose texts are German.

The layer `primmark` holds definite mentions, `secmark` their other antecedents, and `sentence` the sentences.
The scheme has no syntax, so clauses, possessors and persons are told from the words.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

from ordering.corpora.entities import name_entities
from ordering.corpora.markables import Markable, read_basedata
from ordering.corpora.settings import DEFAULTS, Settings
from ordering.corpora.utterances import Annotated, Status, Utterance, assemble
from ordering.discourse import Document, Form, Mention, Role
from ordering.errors import InputError

_ROLES: dict[str, Role] = {"sbj": "subject", "dir-obj": "object", "indir-obj": "indirect"}
_FORMS: dict[str, Form] = {
    "ne": "name",
    "defnp": "definite",
    "pper": "pronoun",
    "ppos": "pronoun",
    "pds": "demonstrative",
    "padv": "demonstrative",
}
_STATUSES = {"referring": Status.OLD, "discourse-new": Status.NEW}

_INDEFINITE = re.compile(r"k?ein(e[mnrs]?)?")
_DEMONSTRATIVE = re.compile(r"(dies|jen)e[mnrs]?")
_SPEAKER_OR_HEARER = re.compile(r"ich|mi(r|ch)|du|di(r|ch)|wir|uns|euch|(mein|dein|unser|eue?r)(e[mnrs]?)?")
_SUBORDINATOR = re.compile(
    r"als|bevor|bis|da|damit|dass|daß|falls|indem|nachdem|ob|obgleich|obwohl|seitdem|sobald|solange|während"
    r"|warum|was|weil|wenn|wer|wie|wo|zumal"
)


def read_mmax(path: Path, settings: Settings = DEFAULTS) -> Document:
    """The document whose words are in `path`."""
    basedata = read_basedata(path)
    words = basedata.words
    sentences = sorted({sentence.words[0] for sentence in basedata.layer("sentence")})
    if not sentences:
        raise InputError("no sentences")
    markables = basedata.layer("primmark") + basedata.layer("secmark", required=False)
    markables.sort(key=lambda markable: (markable.words[0], -len(markable.words)))
    entities = _chains(markables)
    utterances = []
    # A sentence runs up to the next, so that no word is left out.
    for start, end in pairwise([0, *sentences[1:], len(words)]):
        own = [markable for markable in markables if start <= markable.words[0] < end]
        clauses = [start, *_clause_starts(words, range(start, end), own), end]
        units = [clauses] if settings.utterance == "sentence" else pairwise(clauses)
        utterances += [_utterance(words, bounds, own, entities) for bounds in units]
    return assemble(basedata.name, name_entities(utterances), settings)


def _chains(markables: Sequence[Markable]) -> dict[str, str]:
    """Each markable's entity. Several antecedents at once ("a;b") make a new one, as a group does."""
    merged: dict[str, str] = {}

    def entity(key: str) -> str:
        while key in merged:
            key = merged[key]
        return key

    for markable in markables:
        pointers = markable.attributes.get("anaphor_antecedent", "").split(";")
        if pointers not in ([""], ["empty"]):
            layer = markable.id.partition(":")[0]
            antecedent = ";".join(sorted(each if ":" in each else f"{layer}:{each}" for each in pointers))
            if entity(markable.id) != entity(antecedent):
                merged[entity(markable.id)] = entity(antecedent)
    return {markable.id: entity(markable.id) for markable in markables}


def _clause_starts(words: Sequence[str], sentence: range, markables: Sequence[Markable]) -> Iterator[int]:
    """German sets clauses off with commas. A stretch is one if it has a subordinator or a subject."""
    inside = {position for markable in markables for position in markable.words[:-1]}
    subjects = {markable.words[0] for markable in markables if markable.value("grammatical_role") == "sbj"}
    breaks = [at + 1 for at in sentence[:-1] if words[at] in (",", ";", ":") and at not in inside]
    for start, end in pairwise([*breaks, sentence.stop]):
        if _SUBORDINATOR.fullmatch(words[start].lower()) or not subjects.isdisjoint(range(start, end)):
            yield start


def _utterance(
    words: Sequence[str], clauses: Sequence[int], markables: Sequence[Markable], entities: Mapping[str, str]
) -> Utterance:
    """`clauses` holds where each clause starts, and where the last one ends."""
    start, end = clauses[0], clauses[-1]
    mentions = []
    for markable in (each for each in markables if start <= each.words[0] < end):
        own = [words[position] for position in markable.words]
        phrase = own[1:] if markable.value("phrase_type") == "pp" and len(own) > 1 else own
        form = _form(markable, phrase[0].lower())
        clause = bisect_right(clauses, markable.words[0]) - 1
        mention = Mention(
            entities[markable.id],
            _role(markable, markables),
            form,
            clause=clause,
            position=_count(words[start : markable.words[0]]),
            embedded=bool(_SUBORDINATOR.fullmatch(words[clauses[clause]].lower())),
            complex=markable.value("complex_np") == "yes",
            third_person=not (len(phrase) == 1 and _SPEAKER_OR_HEARER.fullmatch(phrase[0].lower())),
            text=_spell(own),
        )
        mentions.append(Annotated(mention, _STATUSES.get(markable.value("referentiality")), _label(phrase)))
    return Utterance(mentions, _spell(words[start:end]), _count(words[start:end]))


def _form(markable: Markable, determiner: str) -> Form:
    form = _FORMS.get(markable.value("np_form"), "indefinite")
    if form == "definite" and _INDEFINITE.fullmatch(determiner):
        return "indefinite"
    return "demonstrative" if form == "definite" and _DEMONSTRATIVE.fullmatch(determiner) else form


def _role(markable: Markable, neighbours: Sequence[Markable]) -> Role:
    """A noun phrase with no role of its own inside another is taken for a genitive."""
    if role := _ROLES.get(markable.value("grammatical_role")):
        return role
    nested = markable.value("phrase_type") == "np" and any(
        set(markable.words) < set(other.words) for other in neighbours
    )
    return "possessor" if nested or markable.value("np_form") == "ppos" else "other"


def _label(phrase: Sequence[str]) -> str:
    """The first run of capitalised words, as nouns and names are, after any article that opens a sentence."""
    phrase = phrase[len(phrase) > 1 and bool(re.fullmatch(r"D(as|ie|e[mnrs])|Eine?", phrase[0])) :]
    start = next((at for at, word in enumerate(phrase) if word[:1].isupper()), len(phrase) - 1)
    end = next((at for at in range(start + 1, len(phrase)) if not phrase[at][:1].isupper()), len(phrase))
    return " ".join(phrase[start:end])


def _count(words: Sequence[str]) -> int:
    return sum(any(map(str.isalnum, word)) for word in words)


def _spell(words: Sequence[str]) -> str:
    return re.sub(r" (?=[,.;:!?)])|(?<=\() ", "", " ".join(words))
