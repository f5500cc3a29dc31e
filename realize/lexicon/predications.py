"""Verb phrases that a heading spells out, all but for their articles.

>>> [spelt_out(tuple(name.split())) for name in ("sits on board of", "wants to learn", "registered office in")]
['sits on the board of', 'wants to learn', '']
"""

from realize.english import dictionary
from realize.english.kinds import sense
from realize.english.morphology import inflect, is_participle, is_plural
from realize.lexicon.events import definite, sometime
from realize.lexicon.phrases import LINKS, Words, form, is_noun, is_past, is_verb, lemma, with_article
from realize.lexicon.words import MODALS, PARTICLES, words_of

# An infinitive follows these, and is no noun for the object: "wants to study".
_BEFORE_INFINITIVE = words_of("agree aim choose fail hope intend like love need offer plan prefer refuse try want wish")
_REPORTED = words_of("allege believe claim consider know report rumour say suppose think")
# A noun and a preposition after one of these are part of the verb: "took part in".
_LIGHT_VERBS = words_of("earn form gain give hold keep make own play provide receive set share sign take win")
_BARE_OBJECTS = words_of("part place sail office effect")
_ADVERBIAL = PARTICLES | words_of("ahead along apart away back close due early home late next together well")
_DEALS = words_of("entered sold")  # "sold company to"
_DESCRIBED = words_of("company organisation person place role settlement structure")  # a registered office
ENTITLED = words_of("""
    able allowed approved authorised authorized available certified cleared eligible happy keen licensed permitted
    prepared qualified ready trained unable willing
""")
_TIMETABLED = words_of("arrive begin close depart end expire finish leave open run start")


def spelt_out(words: Words) -> str:
    """The finite verb and the words up to the object; nothing if the words are not of that shape."""
    first, rest = words[0], words[1:]
    if first in ("do", "does", "did") and rest[1:] and rest[0] == "not":
        return " ".join(("did" if first == "did" else "does", *rest))
    if "to" in rest[:-1] and form(words[(at := words.index("to")) + 1]) == "base" and (say := _infinitive(words, at)):
        return say
    if not rest[1:] or rest[-1] not in LINKS or not _ADVERBIAL.isdisjoint(rest) or not is_noun(rest[-2]):
        return ""
    light = lemma(first) in _LIGHT_VERBS and (form(first) in ("present", "past") or first == "set")
    if rest[0] in LINKS:  # "sits on board of"
        finite = is_verb(first) or (form(first) == "past" and not is_participle(first))
        return f"{first} {definite(rest[:-1]) if rest[-1] == 'of' else ' '.join(rest[:-1])} {rest[-1]}" * finite
    acts = is_past(first) and form(first) == "past" and not is_participle(first)
    if is_past(first) and form(first) == "past" and rest[-1] not in ("of", "by"):
        acts = (
            acts or ("deed" in dictionary.verb(lemma(first)) and sense(rest[-2]) not in _DESCRIBED) or first in _DEALS
        )
    if not LINKS.isdisjoint(rest[:-1]) or not ((light and not rest[2:]) or acts):
        return ""
    return f"{first} {rest[0] if rest[0] in _BARE_OBJECTS else with_article(rest[:-1])} {rest[-1]}"


def _infinitive(words: Words, at: int) -> str:
    verb, phrase = lemma(words[at - 1]), " ".join(words)
    if at == 2 and words[0] in MODALS:
        return phrase
    if at != 1:
        return ""
    if words[0] == "used" and words[-1] in LINKS:
        return phrase
    if is_past(words[0]) and verb in _REPORTED and words[2] in ("be", "have"):
        return f"is {phrase}"
    if words[0] in ENTITLED:
        return f"is {phrase}"
    if verb not in _BEFORE_INFINITIVE or form(words[0]) == "past":
        return ""
    return f"is {phrase}" if form(words[0]) == "ing" else " ".join((inflect(verb, "present"), *words[1:]))


def timetabled(words: Words) -> tuple[str, ...]:
    """Wordings for things of the subject's and what they do: "Doors open", "Prices start at"."""
    link = words[-1] if words[-1] in ("at", "from", "in", "on") else ""
    *owned, verb = words[:-1] if link and words[1:] else words
    if not owned or verb not in _TIMETABLED or not is_plural(owned[-1]) or not all(map(is_noun, owned)):
        return ()
    if owned[-1] in ("days", "hours", "months", "weeks", "years") or sense(owned[-1]) == "unit":
        return ()
    clause = f"the {' '.join(owned)} for {{s}} {verb}"
    if link:
        return f"{clause} {'from' if link == 'from' else 'on'} {{o:date}}", f"{clause} {link} {{o}}"
    return *sometime(clause)[:-1], f"{{s}} has {{o:number}} {' '.join(words)}", f"{clause} {{o}}"
