"""What Universal Dependencies say of a mention, in any language: its head, role, form and clause."""

from collections.abc import Sequence

from ordering.corpora.settings import Passives
from ordering.corpora.treebank import Word
from ordering.discourse import Form, Role

_SUBORDINATE = {"acl", "advcl", "ccomp", "csubj"}
_ROLES: dict[str, Role] = {"nsubj": "subject", "csubj": "subject", "obj": "object", "iobj": "indirect"}


def head_of(span: Sequence[Word]) -> Word:
    """The word of a span that is nearest the root."""
    return min(span, key=lambda word: (word.upos == "PUNCT", sum(1 for _ in word.lineage())))


def role(head: Word, passives: Passives) -> Role:
    """A conjunct, an apposition and a part of a name have the role of what they are joined to."""
    if _is_possessor(head):
        return "possessor"
    word = next((each for each in head.lineage() if each.relation not in ("conj", "appos", "flat")), head)
    if passives == "underlying":
        if word.deprel == "obl:agent":
            return "subject"
        if _is_passive_subject(word):
            return "object"
    if word.deprel == "obl:arg" and word.has("Case", "Dat"):
        return "indirect"
    return "possessor" if _is_possessor(word) else _ROLES.get(word.relation, "other")


def _is_possessor(word: Word) -> bool:
    if word.relation not in ("nmod", "det", "amod"):
        return False
    genitive = word.has("Case", "Gen") and word.relation == "nmod" and not _dependents(word, "case")
    return genitive or word.deprel.endswith(":poss") or word.has("Poss", "Yes")


def _is_passive_subject(word: Word) -> bool:
    if _ROLES.get(word.relation) != "subject" or word.head is None:
        return False
    return word.head.has("Voice", "Pass") or any(each.deprel.endswith(":pass") for each in word.head.children)


def form(head: Word) -> Form:
    """The kind of referring expression. A dropped argument counts as a pronoun."""
    if head.has("Reflex", "Yes"):
        return "reflexive"
    determined = [head, *_dependents(head, "det")]
    if head.upos == "PROPN":
        return "name"
    if any(word.has("PronType", "Dem") for word in determined):
        return "demonstrative"
    if head.upos in ("PRON", "DET"):
        return "pronoun" if head.has("PronType", "Prs", "") else "indefinite"
    if any(word.has("Definite", "Def") for word in determined) or any(map(_is_possessor, head.children)):
        return "definite"
    return "value" if head.upos == "NUM" else "indefinite"


def is_complex(head: Word) -> bool:
    """Whether it is a description with a possessor or a modifier."""
    modified = _dependents(head, "nmod", "amod", "acl") or any(map(_is_possessor, head.children))
    return head.upos == "NOUN" and bool(modified)


def is_third_person(head: Word) -> bool:
    """A dropped subject may have no features of its own, and then its verb tells."""
    marked = [head]
    if head.empty and head.head is not None and head.relation == "nsubj":
        marked += [head.head, *_dependents(head.head, "aux", "cop")]
    return not any(word.has("Person", "1", "2") for word in marked)


def is_bound(head: Word) -> bool:
    """Whether syntax, and not a choice of reference, ties it to another phrase."""
    return head.relation == "appos" or head.has("PronType", "Rel") or bool(_dependents(head, "cop"))


def is_embedded(head: Word) -> bool:
    return any(word.relation in _SUBORDINATE for word in head.lineage())


def agreement(head: Word, span: Sequence[Word], entity_type: str) -> str:
    """The noun's gender, or else whether it is a person; and its number."""
    kind = "" if not entity_type else "person" if entity_type == "person" else "thing"
    gender = head.feats.get("Gender") if head.upos in ("NOUN", "PROPN") else None
    coordinated = any(word in span for word in _dependents(head, "conj"))
    return " ".join(filter(None, (gender or kind, "Plur" if coordinated else head.feats.get("Number"))))


def label(head: Word, span: Sequence[Word]) -> str:
    """A short name for the entity: a proper name in full, or else the head's lemma."""
    if head.upos != "PROPN":
        return lemma(head)
    parts = {head, *_dependents(head, "flat", "compound", "amod")}
    return " ".join(word.form for word in span if word in parts)


def lemma(word: Word) -> str:
    return word.form if word.lemma == "_" else word.lemma


def clause_of(word: Word) -> Word | None:
    """The head of the finite clause that holds the word; None for the root's."""
    return next(filter(_heads_clause, word.lineage()), None)


def unit_of(word: Word) -> Word | None:
    """The head of the word's finite unit, as in Karamanis et al. (2009); None for the root's.

    Relative clauses, complements and coordinated verb phrases belong to the unit around them.
    """
    unit = None
    for each in word.lineage():
        if each.relation in ("acl", "ccomp", "csubj"):
            unit = None
        elif unit is None and _heads_clause(each) and (each.relation != "conj" or _has_subject(each)):
            unit = each
    return unit


def _heads_clause(word: Word) -> bool:
    if word.relation not in _SUBORDINATE and word.relation not in ("conj", "parataxis"):
        return False
    verbs = [word, *_dependents(word, "aux", "cop")]
    if any("VerbForm" in verb.feats for verb in verbs):
        return any(verb.has("VerbForm", "Fin") for verb in verbs)
    return _has_subject(word)  # a language that does not mark finiteness


def _has_subject(word: Word) -> bool:
    return bool(_dependents(word, "nsubj", "csubj", "expl"))


def _dependents(word: Word, *relations: str) -> list[Word]:
    return [child for child in word.children if child.relation in relations]
