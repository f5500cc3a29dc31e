"""A lone participle over a column, which is seldom the active verb that it is in a graph.

>>> as_heading("approved", ("{s} approved {o}",))[-1], as_heading("won", ("{s} won {o}",))
('{s} has {o} listed under "approved"', ('{s} won {o}',))
"""

import re

from realize.languages.english.guess.phrases import lemma, listed
from realize.languages.english.guess.words import DEEDS, words_of
from realize.languages.english.words.morphology import is_participle

_DONE_BY_ANY = words_of("""
    beat carry cause contain cost cover defeat feature host include influence inspire place precede replace serve star
    succeed supersede win
""")
_DONE_BY_PEOPLE = words_of("""
    acquire attend author build buy captain chair choose climb coach command complete compose create design develop
    direct discover donate edit establish explore found illustrate invent join lead leave manage marry order own play
    produce publish purchase receive represent rule score sell study support teach translate visit vote watch write
""")
_PLACED = {"arrest": "was arrested", "capture": "was captured", "raise": "was raised", "settle": "settled"}


def as_heading(word: str, say: tuple[str, ...]) -> tuple[str, ...]:
    """The wordings, with the active kept to the verbs and subjects that make it sure."""
    verb = lemma(word)
    if verb in _DONE_BY_ANY or not is_participle(word):
        return say
    # Nothing is seen in a doctor.
    named = f"{{s:thing}} was {word} by {{o:person}}" if verb in DEEDS else listed((word,), "person")
    sure = tuple(each for each in say if not re.fullmatch(r"\S+ \w+ \{o(?::person)?\}", each))
    if say[-1].endswith(" in {o}"):
        return named, *say
    if sure[-1:] == say[-1:]:
        return say
    doers = (say[-1].replace("{s}", f"{{s:{kind}}}") for kind in ("person", "organisation") if verb in _DONE_BY_PEOPLE)
    conditional = (each for each in sure if "{o}" not in each)
    placed = (f"{{s}} {_PLACED[verb]} in {{o:place}}",) if verb in _PLACED else ()
    quoted = (listed((word,), f"{shape},quoted") for shape in ("clause", "epithet", "negative", "noun"))
    return *conditional, *doers, named, *sure, *placed, *quoted, listed((word,))
