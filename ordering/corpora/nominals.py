"""The mentions in parsed sentences, linked by head and by name. No link depends on the order of the sentences."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ordering.corpora import syntax
from ordering.corpora.brackets import Span
from ordering.corpora.treebank import Sentence, Word

UNLINKED = ""  # the entity of a third-person pronoun

Key = tuple[str, ...]  # a name's words or a noun's lemma, without case

_KINDS = {"PERSON": "person", "PER": "person", "ORG": "group", "NORP": "", "MISC": "", "": ""}  # others are things
_PLACES = ("GPE", "LOC")
_NO_NAMES = ("DATE", "TIME", "QUANTITY", "CARDINAL", "ORDINAL", "MONEY", "PERCENT")
_EDGES = ("DET", "PART", "PUNCT", "ADP")  # no name begins or ends so
_MODIFIERS = ("det", "amod", "nummod", "compound", "flat", "nmod")


class _Nominal(NamedTuple):
    head: Word
    key: Key
    spelling: str
    named: bool = False
    label: str = ""  # the parser's sort of name


def link(sentences: Sequence[Sentence]) -> list[list[Span]]:
    """Each sentence's mentions. A span's entity is its fullest name, its noun, or UNLINKED."""
    surnames = _surnames(word for sentence in sentences for word in sentence.words)
    found = [list(_nominals(sentence, surnames)) for sentence in sentences]
    nominals = [each for own in found for each in own if each.key]
    labels = _commonest((each.key, each.label) for each in nominals if each.label)
    spellings = _commonest((each.key, each.spelling) for each in nominals)
    names = {each.key for each in nominals if each.named}
    # "A museum" or "museums" shows that the noun does not always stand for the one museum that is named.
    general = {each.key for each in nominals if not each.named and _is_general(each.head)}
    fuller = _fuller_names({each.key for each in nominals} - general, names, labels)
    bearers = {noun: name for noun, name in _bearers(nominals, fuller).items() if noun not in general}

    def span(each: _Nominal, sentence: Sentence) -> Span:
        key = fuller.get(each.key, each.key)
        key = bearers.get(key, key)
        kind = _KINDS.get(labels.get(key, ""), "thing")
        return Span(spellings.get(key, UNLINKED), _phrase(each.head, sentence), {}, _agreement(each.head, kind))

    return [[span(each, sentence) for each in own] for own, sentence in zip(found, sentences, strict=True)]


def _surnames(words: Iterable[Word]) -> set[str]:
    """A tagger that knows "Ada Venn" for a name may yet take "Venn" alone for anything."""
    named = (word for word in words if word.upos == "PROPN" and _KINDS.get(word.misc.get("NER", "")) == "person")
    return {word.form for word in named if word.form.istitle() and len(word.form) > 2 and word.children}


def _nominals(sentence: Sentence, surnames: set[str]) -> Iterator[_Nominal]:
    taken: set[Word] = set()
    for word in sorted(sentence.words, key=lambda word: sum(1 for _ in word.lineage())):
        if word in taken or not any(map(str.isalpha, word.form)):
            continue
        if word.upos == "PROPN" or (word.form in surnames and word.upos not in ("NOUN", "AUX")):
            parts = _name(word, sentence)
            taken.update(parts)
            last = syntax.lemma(parts[-1]) if parts[-1].upos == "PROPN" else parts[-1].form
            key = (*(part.form for part in parts[:-1] if part.spoken), last)
            spelling = sentence.spell(parts).removesuffix(parts[-1].form) + last
            label = word.misc.get("NER", "")
            yield _Nominal(word, tuple(each.casefold().replace(".", "") for each in key), spelling, True, label)
        elif word.upos == "NOUN" and word.relation not in ("compound", "flat", "fixed"):
            yield _Nominal(word, (syntax.lemma(word).casefold(),), syntax.lemma(word))
        elif _is_personal_pronoun(word):
            speaker = _participant(word)
            yield _Nominal(word, (f"({speaker})",) if speaker else (), speaker)


def _name(head: Word, sentence: Sentence) -> list[Word]:
    """The words of the name that the parser marked, or else the proper nouns that are joined to the head."""
    parts = [word for word in sentence.words if "Name" in word.misc and word.misc["Name"] == head.misc.get("Name")]
    if not parts or head.misc["NER"] in _NO_NAMES or syntax.head_of(parts) is not head:
        joined = {head}
        for word in (*reversed(sentence.words[: head.index]), *sentence.words[head.index :]):
            if word.head in joined and word.relation in ("compound", "flat") and word.upos == "PROPN":
                joined.add(word)
        parts = [word for word in sentence.words if word in joined]
    content = [at for at, word in enumerate(parts) if word is head or word.upos not in _EDGES]
    return parts[content[0] : content[-1] + 1]


def _is_general(noun: Word) -> bool:
    return noun.has("Number", "Plur") or (syntax.form(noun) == "indefinite" and not _in_apposition(noun))


def _in_apposition(word: Word) -> bool:
    return any(each.relation == "appos" for each in (word, *word.children)) or syntax.is_bound(word)


def _is_personal_pronoun(word: Word) -> bool:
    """A reflexive adds no entity to its sentence, and the "it" of "it is clear that" has none."""
    if word.upos not in ("PRON", "DET") or word.has("Reflex", "Yes") or word.relation == "expl":
        return False
    if any(each.relation == "ccomp" for each in word.children):
        return False
    clause = [each.relation for each in word.head.children] if word.head and word.relation == "nsubj" else []
    if word.has("Gender", "Neut") and "cop" in clause and not {"ccomp", "xcomp", "csubj"}.isdisjoint(clause):
        return False
    return word.has("PronType", "Prs") or ("Person" in word.feats and "PronType" not in word.feats)


def _participant(word: Word) -> str:
    """The speaker or the hearer, if the pronoun is for one."""
    plural = word.has("Number[psor]" if "Number[psor]" in word.feats else "Number", "Plur")
    return ("we" if plural else "I") if word.has("Person", "1") else "you" if word.has("Person", "2") else ""


def _commonest(pairs: Iterable[tuple[Key, str]]) -> dict[Key, str]:
    counts = Counter(pairs)
    return dict(sorted(counts, key=lambda pair: (counts[pair], pair)))


def _fuller_names(keys: Iterable[Key], names: set[Key], labels: Mapping[Key, str]) -> dict[Key, Key]:
    """The full name that each short name or noun stands for, where only one fits."""
    fitting: defaultdict[Key, set[Key]] = defaultdict(set)
    for name in (name for name in names if len(name) > 1):
        label = labels.get(name, "")
        if _KINDS.get(label) == "person":
            shorts = {name[:1], *_endings(name)} & names
        else:
            parts = {*_endings(name), *([name[:-1]] if label == "ORG" else [])} if label not in _PLACES else set()
            initials = ("".join(word[0] for word in name if len(word) > 3),)
            shorts = {part for part in parts if labels.get(part) not in _PLACES} | ({initials} & names)
        for short in shorts:
            fitting[short].add(name)
    # "Venn" fits both "Ada Venn" and "Dr Ada Venn", which are one.
    fullest = {key: {name for name in fitting[key] if not fitting.get(name, set()) & fitting[key]} for key in keys}
    return {key: name for key, found in fullest.items() if len(found) == 1 for name in found}


def _endings(name: Key) -> Iterator[Key]:
    return (name[start:] for start in range(1, len(name)))


def _bearers(nominals: Sequence[_Nominal], fuller: Mapping[Key, Key]) -> dict[Key, Key]:
    """The name that each noun stands in apposition to, if there is just one: "Ada Venn, a chemist"."""
    by_head = {each.head: each for each in nominals}
    apposed: defaultdict[Key, set[Key]] = defaultdict(set)
    for each in nominals:
        other = by_head.get(each.head.head) if each.head.head and each.head.relation == "appos" else None
        if other and other.named != each.named and other.head.feats.get("Number") == each.head.feats.get("Number"):
            name, noun = (each, other) if each.named else (other, each)
            apposed[noun.key].add(fuller.get(name.key, name.key))
    return {noun: name for noun, found in apposed.items() if len(found) == 1 for name in found}


def _phrase(head: Word, sentence: Sentence) -> list[Word]:
    """The noun phrase, without the clauses, appositions and conjuncts that follow it."""
    words = [head, *(each for each in head.children if each.relation in _MODIFIERS)]
    pending = words[1:]
    while pending:
        children = pending.pop().children
        words += children
        pending += children
    around = sentence.words[min(word.index for word in words) : max(word.index for word in words) + 1]
    return list(around) if syntax.head_of(around) is head else [head]  # it may be split round its verb


def _agreement(head: Word, kind: str) -> str:
    """Such as "person Fem Sing". A possessive's own features may be those of what is possessed."""
    owner = "[psor]" if head.has("Poss", "Yes") and head.upos == "DET" else ""
    joint = any(each.relation == "conj" for each in head.children)
    marks = (kind, head.feats.get(f"Gender{owner}"), head.feats.get(f"Number{owner}"), "joint" * joint)
    return " ".join(filter(None, marks)) or "any"
