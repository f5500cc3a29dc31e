"""Predicates that were typed as a clause, and so are said word for word.

>>> [as_typed(tuple(name.split()), "entity")[-1:] for name in ("lies north of", "doesn't eat", "past owners")]
[('{s} lies north of {o}',), ('{s} does not eat {o}',), ()]
"""

import re

from realize.languages.english.grammar.templates import UNCONTRACTED
from realize.languages.english.guess.objects import sometime, with_object
from realize.languages.english.guess.phrases import (
    LINKS,
    Words,
    form,
    is_adverb,
    is_noun,
    is_past,
    is_verb,
    lemma,
    listed,
)
from realize.languages.english.guess.predications import ENTITLED, acts_now
from realize.languages.english.guess.words import MODALS, PARTICLES, phrases_of, words_of
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import is_participle, pos

_NEGATED = re.compile(r"(can|ca|wo|do|does|did|is|was|has|had|could|should|must|would)(?:not|n['’]t)")
_HOW_OFTEN = words_of("always never rarely seldom sometimes")
# Where each of these goes, when a predicate opens with it.
_MOVED = {"later": "%s {o} later", "often": "%s {o} often", "only": "%s only {o}", "then": "%s {o} next"}
_DETERMINERS = words_of("a an her his its one the their")
# These tell where or how, though some are nouns or adjectives too.
_WAYS = words_of("""
    abroad aground ashore away back downstream east forward full-time halfway no north north-east north-west northeast
    northwest opposite part part-time past second south south-east south-west southeast southwest third upstream west
""")
# Another verb follows these, and their past form is active: "tried to climb", "started working at".
_CHAINING = words_of("attempt begin continue enjoy fail finish go help keep like love manage refuse start stop try")
_CONFERRED = words_of("appointed elected made named voted")  # "was elected president of"
_PURPOSEFUL = ENTITLED | words_of("built designed intended meant")
_BEFORE_A_PARTICIPLE = _HOW_OFTEN | words_of("already also be been just not recently")
_WHOLE = words_of("every fined longer no not owed worth")  # the object follows these directly
_OPENINGS = phrases_of("cut_ties made_friends set_off set_out took_photos")
_NAMES = words_of("alias called name named nickname pseudonym")  # "has a dog named", "writes under the name"
_TRANSITIVE = words_of("bought_out carried_out laid_off picked_up put_forward set_up spun_off turned_down worked_out")


def as_typed(words: Words, value_kind: str, titled: bool = False) -> tuple[str, ...]:
    """Wordings; none if the words may be a heading's shorthand, which wants articles or ends in the object's class."""
    if words[:2] == ("no", "longer") and words[2:] and form(words[2]) == "present":
        return (" ".join(("{s} does not", lemma(words[2]), *words[3:], "{o} any longer")),)
    if words[0] in _MOVED and words[1:] and (is_verb(words[1]) or form(words[1]) == "past") and words[-1] != "by":
        acts = not is_participle(words[1]) or not words[2:] or "people-do" in dictionary.verb(lemma(words[1]))
        return ("{s} " + _MOVED[words[0]] % " ".join(words[1:]),) * acts
    if negated := _NEGATED.fullmatch(words[0]):
        words = (UNCONTRACTED.get(negated[1], negated[1]), "not", *words[1:])
    denied = bool(negated) or (words[0] in ("did", "do", "does") and words[1:2] == ("not",))
    verb = re.sub("^do ", "does ", " ".join(words))
    if "_".join(words) in _TRANSITIVE and value_kind == "entity" and not titled:
        return *with_object("{s}", f"was {verb}", value_kind)[:-1], f"{{s}} {verb} {{o}}"
    if not words[1:] or not (denied or _is_clause(words)):
        return ()
    if words[-1] in LINKS:
        return with_object("{s}", verb, value_kind)
    if words[0] in MODALS:  # its tense is fixed, whatever the date
        return *(f"{{s}} {verb} in {{o:year,code}}",) * is_past(words[-1]), f"{{s}} {verb} {{o}}"
    # As headings, "Failed landing" and "Managed building" are nouns.
    sure = not (titled and is_past(words[0]))
    timed = () if words[-1] in _DETERMINERS | _WHOLE | {"be"} else sometime(f"{{s}} {verb}")[:-1]
    last_resort = f"{{s}} {verb} {{o}}" if sure else listed(words)
    return (*timed, last_resort) if sure or value_kind in ("date", "number") else ()


def _is_clause(words: Words) -> bool:
    first, rest, last = words[0], words[1:], words[-1]
    if first in _HOW_OFTEN:
        return form(rest[0]) == "present" or (first == "never" and form(rest[0]) == "past" and last != "by")
    spelt = not _DETERMINERS.isdisjoint(rest) and (last in LINKS or last in _DETERMINERS or last in _NAMES)
    chained = all(map(_continues, words, rest))
    if first in MODALS or first in ("had", "has", "is", "was") or words[:3] == ("used", "to", "be"):
        if last in LINKS:
            return spelt or rest[0] == "set" or (rest[0] in _CONFERRED and first == "was")
        infinitive = words[-2] == "to" and form(last) == "base" and (rest[0] in _PURPOSEFUL or not is_noun(last))
        opened = words[-2] in _BEFORE_A_PARTICIPLE or rest[0] in _DETERMINERS | {"used"}
        going_on = form(rest[0]) == "ing" and first in ("is", "was") and chained
        verb = is_past(last) or (form(last), words[-2]) in (("ing", "been"), ("base", "to"))
        closed = last in _WHOLE or (first in ("is", "was") and (is_adverb(last) or rest == ("paid",)))
        return (spelt and words[:2] != ("has", "the")) or closed or infinitive or going_on or (opened and verb)
    past = form(first) == "past"
    active = acts_now(first) or (past and not is_participle(first)) or first in ("came", "drove", "sailed", "walked")
    if spelt or (words[:2] in _OPENINGS and last in LINKS):
        return not spelt or active or (past and rest[0] in _DETERMINERS)
    leads_on = rest[0] in _WAYS or any(lemma(word) and word not in LINKS | PARTICLES for word in rest)
    if lemma(first) in _CHAINING and (past or active) and chained and leads_on and last not in PARTICLES:
        return True
    placed = rest[0] in _WAYS and chained and (last in LINKS or last in ("back", "no", "opposite", "past"))
    measured = rest[0].isdecimal() and last in LINKS  # "lies 5 km from"
    graded = is_verb(first) and not rest[1:] and (pos(last) == {"adj"} or last in ("mainly", "mostly"))
    return active and (placed or measured or graded)


def _continues(before: str, word: str) -> bool:
    """Whether the word goes on with the verb phrase, as no noun does."""
    if word in LINKS or word in PARTICLES or word in _WAYS or word in _HOW_OFTEN or is_adverb(word) or word == "be":
        return True
    if (form(word) == "base" or word == "found") and (before == "to" or lemma(before) == "help"):
        return True
    leads = before in ("be", "is", "was") or before in _HOW_OFTEN
    return (leads and is_participle(word)) or (form(word) == "ing" and (leads or lemma(before) in _CHAINING))
