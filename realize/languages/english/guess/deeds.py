"""The verb in the past for a heading's event, be that a noun or a past form.

>>> happening(("last", "inspection")), happening(("next", "inspection")), deed(("sent", "to", "client"))
('was last inspected', '', 'was sent to the client')
"""

from realize.languages.english.guess.phrases import LINKS, Words, a_or_an, form, is_adverb, is_measure, is_past, lemma
from realize.languages.english.guess.words import DEEDS, INTRANSITIVES, PARTICLES, pairs_of, phrases_of, words_of
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import inflect, is_participle, is_plural, look_up
from realize.languages.english.words.senses import sense

IRREGULAR = pairs_of("""
    birth=was_born death=died burial=was_buried baptism=was_baptised sale=was_sold publication=was_published
    dissolution=was_dissolved demolition=was_demolished destruction=was_destroyed acquisition=was_acquired
    production=was_produced introduction=was_introduced closure=closed marriage=married automation=was_automated
    decision=was_decided filing=was_filed award=was_awarded foal=was_foaled left=left disappearance=disappeared
    expected=is_expected needed=is_needed required=is_required
""")
# A noun's ending, and the endings that its verb may have instead.
_DERIVATIONS = pairs_of("ication=y,icate ation=ate,e, ssion=t,ss ion=,e ment= ance=,e al=e, y=")
# The date of one of these may well lie ahead, so its tense is unknown.
OFTEN_AHEAD = frozenset({"arrive", "begin", "close", "depart", "end", "expire", "finish", "start"})
_ACTIVE = INTRANSITIVES | {"close", "open", "marry"}
# A noun after one of these is its object, as in "Joined club", and not what it describes, as in "Planned closure".
_TAKE_OBJECTS = words_of("become begin cease commence enter go join leave pass quit reach resume start stop take turn")
_PRONOUNCED = phrases_of("declared_bankrupt found_guilty made_redundant reported_missing seen_alive")
_BARE = words_of("""
    bail business college date effect fame force ground hospital law market office orbit parliament power print prison
    pro production professional public school sea service stock trial university use war work
""")


def happening(event: Words) -> str:
    """The event as a verb in the past, "was last inspected"; nothing if it has no such verb."""
    if not event or not all(is_adverb(word) for word in event[:-1]):
        return ""
    *adverbs, word = event
    if word in IRREGULAR:
        verb = IRREGULAR[word]
    elif is_past(word):
        verb = past_verb(word)
    elif (base := _verb_of(word)) and (base not in OFTEN_AHEAD or adverbs):
        verb = inflect(base, "past") if base in _ACTIVE else f"was {inflect(base, 'participle')}"
    else:
        return ""
    *auxiliary, main = verb.split()
    return " ".join((*auxiliary, *adverbs, main))


def deed(words: Words) -> str:
    """Words that start with a past form, as a verb phrase: "took office", "was sent to the client"."""
    first, rest = words[0], words[1:]
    if not rest or is_adverb(first):
        inner = deed(rest) if rest else past_verb(first) * is_past(first)
        auxiliary, _, main = inner.partition(" ")
        if not inner or not rest:
            return inner
        return f"was {first} {main}" if auxiliary == "was" else f"{first} {inner}"
    if rest[-1] in LINKS - PARTICLES or not (is_past(first) or form(first) == "past" or first in ("put", "set")):
        return ""
    if rest[0] in LINKS | PARTICLES | {"back"}:
        return "" if rest[1:] == ("date",) else f"{past_verb(first)} {definite(rest)}"
    if words in _PRONOUNCED:
        return f"was {' '.join(words)}"
    has_object = first == "got" or lemma(first) in _TAKE_OBJECTS or not is_participle(first)
    if has_object and form(first) == "past" and not is_measure(rest[-1]) and sense(rest[-1]) != "time":
        article = "a" if lemma(first) == "become" else "the"
        return f"{first} {definite(rest, article)}"
    return ""


def definite(words: Words, article: str = "the") -> str:
    """The words with the article that a heading leaves out before its last noun: "to the client"."""
    start = max((at + 1 for at, word in enumerate(words) if word in LINKS | PARTICLES), default=0)
    noun = words[start:]
    bare = len(noun) == 1 and noun[0] in _BARE and words[-2:] != ("to", "public")
    if not noun or bare or noun[0] in ("a", "an", "the", "its", "their"):
        return " ".join(words)
    found = look_up(noun[-1])
    counted = found and found.counted and not is_plural(noun[-1]) and found.sense != "time"
    if counted and start and words[start - 1] == "as":
        article = "a"
    elif start and words[start - 1] in ("by", "for"):  # "adapted for film", "sent by post"
        counted = counted and sense(noun[-1]) in ("company", "organisation", "person", "role", "team")
    if not counted and noun not in (("UK",), ("EU",), ("USA",), ("US",), ("public",)):
        return " ".join(words)
    phrase = " ".join(noun)
    return " ".join((*words[:start], a_or_an(phrase) if article == "a" else f"the {phrase}"))


def past_verb(word: str) -> str:
    """A past form with "was" if it needs one: "was founded", "retired"."""
    verb = lemma(word)
    acts = verb in _ACTIVE - {"pass", "finish"} or dictionary.verb(verb) >= {"people-do", "things-do"}
    return word if (acts and word != "begun") or not (is_participle(word) or word == "shod") else f"was {word}"


def _verb_of(noun: str) -> str:
    """The verb that a noun for an event comes from."""
    stems = [noun, lemma(noun)] + [
        noun.removesuffix(suffix) + ending
        for suffix, endings in _DERIVATIONS.items()
        if noun.endswith(suffix)
        for ending in endings.split(",")
    ]
    known = (stem for stem in stems if stem in DEEDS or (stem in INTRANSITIVES and stem != "work"))
    return next(known, "")
