"""The dependency labels of spaCy's English (ClearNLP) and German (TIGER) pipelines, as Universal Dependencies.

The schemes share no label in two senses that matter here, so a tree need not say which it follows.
"""

from collections.abc import Sequence

from ordering.corpora.treebank import Word

_RENAMED = {
    "ROOT": "root",
    # ClearNLP, and version 1 of Universal Dependencies
    "nsubjpass": "nsubj:pass",
    "csubjpass": "csubj:pass",
    "auxpass": "aux:pass",
    "dobj": "obj",
    "dative": "iobj",
    "poss": "nmod:poss",
    "relcl": "acl:relcl",
    "agent": "obl:agent",
    "nmod:agent": "obl:agent",
    "pcomp": "advcl",
    # TIGER
    "sb": "nsubj",
    "oa": "obj",
    "oa2": "obj",
    "da": "iobj",
    "sbp": "obl:agent",
    "ep": "expl",
    "ph": "expl",
    "ag": "nmod:poss",
    "pg": "nmod",
    "mnr": "nmod",
    "app": "appos",
    "pnc": "flat",
    "rc": "acl:relcl",
    "cj": "conj",
    "cd": "conj",
    "oc": "ccomp",
    "re": "ccomp",
    "rs": "parataxis",
    "cp": "mark",
}
_FOREIGN = {*_RENAMED, "prep", "pobj", "attr", "acomp", "nk", "mo", "pd"}
_NOMINAL = ("NOUN", "PROPN", "PRON")
_KERNEL = {"DET": "det", "ADJ": "amod", "NUM": "nummod", "NOUN": "appos", "PROPN": "appos"}  # TIGER's `nk`


def universalize(words: Sequence[Word]) -> None:
    """Relabel a tree, and put content words above prepositions, conjunctions, auxiliaries and copulas."""
    labels = {word: word.deprel for word in words}
    if _FOREIGN.isdisjoint(labels.values()):
        return
    for word in words:
        word.deprel = _label(word, labels[word])
    for word in sorted(words, key=lambda word: sum(1 for _ in word.lineage())):
        if word.head is not None and (relation := _function(word, labels[word], word.head)):
            _promote(word, word.head, relation)


def _label(word: Word, label: str) -> str:
    head = word.head
    if head is None:
        return "root"
    if label == "nk":
        return _KERNEL.get(word.upos, "dep") if head.upos in _NOMINAL else "obl"
    if label in ("prep", "mo", "pobj") or (label == "dative" and word.upos == "ADP"):
        return "advcl" if word.upos in ("VERB", "AUX") else "nmod" if head.upos in _NOMINAL else "obl"
    if label == "attr" and any(each.deprel == "expl" for each in head.children):
        return "nsubj"  # "there is a torc"
    return _RENAMED.get(label, label)


def _function(word: Word, label: str, head: Word) -> str:
    """What the head is to the word, if the word ought to be above it."""
    if head.upos == "ADP" and (label == "pobj" or (label == "nk" and word.upos in _NOMINAL)):
        return "case"
    if head.upos == "CCONJ" and label == "cj":
        return "cc"
    if head.upos == "AUX" and word.deprel in ("attr", "acomp", "pd"):
        return "cop"
    if head.upos == "AUX" and label == "oc" and word.has("VerbForm", "Part", "Inf"):
        return "aux:pass" if head.lemma == "werden" and word.has("VerbForm", "Part") else "aux"
    return ""


def _promote(word: Word, head: Word, relation: str) -> None:
    """Give the word its head's place and dependents."""
    if head.head is not None:
        head.head.children[head.head.children.index(head)] = word
    word.head, word.deprel, head.deprel = head.head, head.deprel, relation
    moved = [head, *(each for each in head.children if each is not word)]
    head.children = []
    for each in moved:
        each.head = word
        if relation == "case" and each.deprel == "obl":  # TIGER hangs a noun's article on its preposition
            each.deprel = _KERNEL.get(each.upos, "nmod") if word.upos in _NOMINAL else "obl"
    word.children = sorted([*word.children, *moved], key=lambda each: each.index)
