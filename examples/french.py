"""factflow plans, and another realizer says the plan in French. It needs `pip install pyrealb`.

The order, the voice of each clause and the form of each mention are the plan's.
Agreement, elision and the place of clitics are pyrealb's.
"""

from typing import NamedTuple

from pyrealb import NP, PP, VP, D, N, P, Q, S, V, addToLexicon, loadFr

import realize


class Thing(NamedTuple):
    name: str
    gender: str
    noun: str | None = None  # for a description


class Wording(NamedTuple):
    verb: str
    tense: str
    preposition: str | None = None  # a verb without one is transitive, and so has a passive


THINGS = {
    "ada": Thing("Ada Venn", "f"),
    "lab": Thing("Brill Optique", "m", "laboratoire"),
    "orla": Thing("Orla Instruments", "m", "groupe"),
    "lyon": Thing("Lyon", "m"),
    "lille": Thing("Lille", "m"),
}
WORDINGS = {
    "birthPlace": Wording("naître", "pc", "à"),
    "studiedIn": Wording("étudier", "pc", "à"),
    "founded": Wording("fonder", "pc"),
    "acquired": Wording("racheter", "pc"),
    "openingYear": Wording("ouvrir", "pc", "en"),
}
FACTS = {
    "sale": ("orla", "acquired", "lab"),
    "birth": ("ada", "birthPlace", "lyon"),
    "opening": ("lab", "openingYear", 1994),
    "founding": ("ada", "founded", "lab"),
    "studies": ("ada", "studiedIn", "lille"),
}


def request():
    """The facts with the roles that this host can say, and the entities with their French genders."""
    transitive, oblique = [["subject", "object"], ["other", "subject"]], [["subject", "other"]]
    facts = [
        {"id": key, "subject": subject, "predicate": predicate, "object": thing}
        | {"roles": oblique if WORDINGS[predicate].preposition else transitive}
        for key, (subject, predicate, thing) in FACTS.items()
    ]
    entities = {
        key: {"pronoun": {"m": "he", "f": "she"}[thing.gender], "type": thing.noun} for key, thing in THINGS.items()
    }
    return {"topic": "ada", "entities": entities, "facts": facts}


def noun_phrase(mention):
    if mention.form == "value":
        return Q(mention.entity)
    thing = THINGS[mention.entity]
    if determiner := {"definite": "le", "demonstrative": "ce", "indefinite": "un"}.get(mention.form):
        return NP(D(determiner), N(thing.noun))
    name = NP(N(thing.name))
    return name.pro() if mention.form == "pronoun" else name


def say(clause):
    [key] = clause.message.facts
    verb, tense, preposition = WORDINGS[FACTS[key][1]]
    subject, complement = map(noun_phrase, sorted(clause.mentions, key=lambda mention: mention.argument))
    predicate = VP(V(verb).t(tense), PP(P(preposition), complement) if preposition else complement)
    return S(subject, predicate).typ({"pas": clause.frame.voice == "passive"}).realize().strip()


loadFr()
for thing in THINGS.values():
    addToLexicon({thing.name: {"N": {"g": thing.gender, "tab": "nI"}}})
plan = realize.plan(request(), aggregate="none")
print(" ".join(say(clause) for sentence in plan.sentences for clause in sentence.clauses))
