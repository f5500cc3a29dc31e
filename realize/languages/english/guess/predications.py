"""Verb phrases that a heading spells out, all but for their articles.

>>> [spelt_out(tuple(name.split())) for name in ("sits on board of", "wants to learn", "registered office in")]
['sits on the board of', 'wants to learn', '']
"""

from realize.languages.english.guess.deeds import deed, definite
from realize.languages.english.guess.objects import sometime
from realize.languages.english.guess.phrases import (
    LINKS,
    Words,
    a_or_an,
    form,
    is_measure,
    is_noun,
    is_past,
    is_uncounted,
    is_verb,
    lemma,
    with_article,
)
from realize.languages.english.guess.words import MODALS, PARTICLES, SOLE_ROLES, words_of
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import inflect, is_participle, is_plural
from realize.languages.english.words.senses import kind_of_noun, sense

# An infinitive follows these, and is no noun for the object: "wants to study".
_BEFORE_INFINITIVE = words_of("agree aim choose fail hope intend like love need offer plan prefer refuse try want wish")
_REPORTED = words_of("allege believe claim consider know report rumour say suppose think")
# Plurals too, but not before a noun and a preposition: "plays role in".
_LIGHT_VERBS = words_of("cause earn form gain give hold keep make own play provide receive set share sign take win")
_BARE_OBJECTS = words_of(
    "bass effect force ground guitar office orbit part piano place production rise sail school service"
)
_COUNTED = words_of("business email injury office paper residency")  # when they are a verb's object
_ADVERBIAL = PARTICLES | words_of("ahead along apart away back close due early home late next together well")
# Before a noun these describe it, and say nothing that the subject did: "registered office in".
_DESCRIBING = words_of("""
    accredited affiliated appointed approved assigned associated authorised authorized certified chartered closed
    designated elected estimated expected fixed guided licensed limited listed named nominated planned preferred
    protected qualified recommended registered related required retired scheduled
""")
_DEALS = words_of("bought entered founded joined left opened owned sold started")  # "sold company to"
_CONFERRING = words_of("assigned awarded denied given granted offered")
_PURPOSED = words_of("built designed expected intended meant required scheduled")
_VERBS_FIRST = words_of("""
    acts comes flows keeps lies lives nests pairs plays ranks reports runs ships sits stars stops studies trains works
""")
_DEGREES = words_of("better earlier faster later less longer more")
ENTITLED = words_of("""
    able allowed approved authorised authorized available certified cleared eligible happy keen licensed permitted
    prepared qualified ready trained unable willing
""")
_TIMETABLED = words_of("arrive begin close depart end expire finish leave open run start")


def spelt_out(words: Words, value_kind: str = "entity", subject: str = "thing") -> str:
    """The finite verb and the words up to the object; nothing if the words are not of that shape."""
    first, rest = words[0], words[1:]
    if "to" in rest[:-1] and form(words[(at := words.index("to")) + 1]) == "base" and (say := _infinitive(words, at)):
        return say
    if passive := _conferred(words, value_kind, subject):
        return passive
    if not rest[1:] or rest[-1] not in LINKS or (form(first) not in ("present", "past") and first != "set"):
        return ""
    if (rest[0] in _DEGREES and rest[1:] == ("than",)) or first in ("got", "went"):
        return " ".join(words)
    if not _ADVERBIAL.isdisjoint(rest) or not is_noun(rest[-2]):
        return ""
    if rest[0] in LINKS:  # "sits on board of"
        finite = acts_now(first) or (form(first) == "past" and not is_participle(first))
        return f"{first} {with_articles(rest)}" * finite
    if not LINKS.isdisjoint(rest[:-1]) or not _takes_an_object(words, value_kind):
        return ""
    noun, link = rest[:-1], rest[-1]
    if link in ("in", "on") and value_kind in ("date", "number") and lemma(first) in ("join", "leave"):
        return f"{deed(words[:-1])} {link}"
    if first == "became" and noun[-1] in SOLE_ROLES:
        return " ".join(words)
    if link == "of" and value_kind != "number" and noun != ("care",):
        return f"{first} the {' '.join(rest)}"
    if link == "of" and is_measure(noun[-1]) and noun != ("damage",):
        return f"{first} {a_or_an(' '.join(rest))}"
    if noun[-1] in _COUNTED and lemma(first) not in ("assume", "do", "hold", "leave", "take"):
        return f"{first} {a_or_an(' '.join(rest))}"
    return f"{first} {rest[0] if rest[0] in _BARE_OBJECTS else with_article(noun)} {link}"


def _conferred(words: Words, value_kind: str, subject: str) -> str:
    """A passive that keeps an object: "was granted asylum in", "was appointed director on"."""
    first, noun, link = words[0], words[1:-1], words[-1]
    if not noun or link not in LINKS or not all(map(is_noun, noun)):
        return ""
    if first in ("appointed", "elected", "named") and value_kind in ("date", "number"):
        return f"was {' '.join(words)}" * (sense(noun[-1]) in ("person", "role"))
    gets = first in _CONFERRING and (link == "by" or first == "given" or subject == "person")
    return f"was {first} {with_article(noun)} {link}" * gets


def acts_now(word: str) -> bool:
    """Whether a word in -s is a verb, given that a preposition and a noun follow it."""
    return is_verb(word) or word in _VERBS_FIRST


def _takes_an_object(words: Words, value_kind: str) -> bool:
    """Whether the noun is the verb's object, as in "bought house in", and not described, as in "sales manager for"."""
    first, noun, link = words[0], words[-2], words[-1]
    is_someone = sense(noun) in ("person", "role")
    if form(first) == "present":
        if is_past(noun):  # "funds transferred on"
            return False
        is_stuff = is_uncounted(noun) and not is_someone and link in ("to", "with")  # "licenses technology to"
        return is_verb(first) or (not words[3:] and (lemma(first) in _LIGHT_VERBS or is_stuff))
    if not is_participle(first):
        return is_past(first)
    is_deed = "deed" in dictionary.verb(lemma(first)) or lemma(first) in _LIGHT_VERBS or first in _DEALS
    if first in _DESCRIBING or not is_deed or link in ("since", "until"):
        return False
    if link == "of":
        return value_kind == "number"
    described = is_someone or kind_of_noun(noun) in ("company", "organisation", "place", "structure")
    return link != "by" and (not described or first in _DEALS or value_kind in ("date", "number"))


def with_articles(words: Words) -> str:
    """A noun between prepositions, with "the" if it is a body or a place: "on the board of", but "on behalf of"."""
    if not words[2:] or words[0] not in LINKS or words[-1] not in LINKS or words[0] in ("as", "by"):
        return " ".join(words)
    return f"{definite(words[:-1])} {words[-1]}" if _is_body(words[-2]) else " ".join(words)


def _is_body(noun: str) -> bool:
    bodies = ("company", "organisation", "settlement", "structure", "team")
    return sense(noun) in bodies or noun in ("bank", "bar", "board", "border", "coast", "edge", "staff")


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
    if words[0] in ENTITLED | _PURPOSED or words[::2] == ("used", "make"):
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
    if owned[-1] in ("days", "hours", "months", "uses", "weeks", "years") or sense(owned[-1]) == "unit":
        return ()
    clause = f"the {' '.join(owned)} for {{s}} {verb}"
    if link:
        return f"{clause} {'from' if link == 'from' else 'on'} {{o:date}}", f"{clause} {link} {{o}}"
    return *sometime(clause)[:-1], f"{{s}} has {{o:number}} {' '.join(words)}", f"{clause} {{o}}"
