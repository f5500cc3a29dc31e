"""Guessed wording for headings whose parts of speech mislead.

>>> idiom(("goals", "against"), "number"), lone_word("sow", "entity")[-1]
(('{s} has {o} goals against',), '{s} should be sown in {o}')
"""

from realize.languages.english.guess.deeds import deed, past_verb
from realize.languages.english.guess.nouns import nominal
from realize.languages.english.guess.objects import classified, sometime, somewhere, with_object
from realize.languages.english.guess.phrases import (
    LINKS,
    Words,
    form,
    is_adjective,
    is_past,
    is_state,
    is_verb,
    lemma,
    with_article,
)
from realize.languages.english.guess.predications import acts_now
from realize.languages.english.guess.words import HERDS, PARTICLES, TIME_SPENT, phrases_of, words_of
from realize.languages.english.headings.units import TIME_UNITS
from realize.languages.english.words.morphology import inflect, is_participle, is_plural
from realize.languages.english.words.senses import is_a, kind_of_noun

_SCORES = words_of("goals points sets votes")
# One has these, where one is a sequel to or a member of.
_HAD = words_of("""
    access agreement conflict connection contract control degree dependency effect experience expertise focus impact
    influence interest investment membership partnership permission presence relation relations relationship stake
    subscription
""")
# As headings, these are instructions, whatever nouns they are too: "Pick in", "Serve with".
INSTRUCTIONS = words_of("bake cook drink feed harvest keep pair pick plant prune serve sow store take use wash water")
_UNDER_WAY = words_of("attending awaiting bringing replacing representing seeking studying supporting visiting")
_ADVICE = words_of("avoid keep wash")
_DEADLINES = words_of("collect complete deliver finish pay renew return review send submit")
# The noun after one of these only says what the object is: "won award".
_ACHIEVING = words_of("""
    acquire attend author build buy captain climb coach command complete compose create defeat design develop direct
    discover earn edit explore found host illustrate invent join lead like marry open paint place play produce publish
    purchase receive review study translate view visit watch win write
""")
# A person does these, and the object may say how or how often.
_HABITS = {
    **dict.fromkeys(("drink", "drinks"), "drinks"),
    **dict.fromkeys(("exercise", "exercises"), "exercises"),
    **dict.fromkeys(("travel", "travels"), "travels"),
    "business travel": "travels on business",
}
_IN_HAND = {"on", "out", "cast on", "cast off", "paid for", "accounted for"}  # "has 10 lessons paid for"
_STATING = words_of("cite give list note provide record report state")  # done to the reason itself
_FACES = words_of("back cover front image inscription label obverse photo picture plaque reverse sign")
_ATTAINING = words_of("achieve attain complete earn pass reach")
_ATTAINED = words_of("belt exam grade level stage tier")
_BARE_VERBS = phrases_of("""
    feed_on hunt_for nest_in play_at play_for play_in play_with prey_on study_at study_for study_in study_with work_at
    work_for work_in work_on work_with
""")
_SPANS = ("after", "for", "in", "within")
_NAMED = words_of("course element event issue item order paper person piece post project role subject task ticket")
_PREPOSITIONS = {
    "to": ("{s} goes to {o:place}", "{s} runs to {o:date}", "{s} is to {o}"),
    "via": ("{s} goes via {o:place}", "{s} is via {o}"),
    "next": ("{s} is followed by {o:name}", '{s} has {o} listed under "next"'),
    "in": ("{s} is in {o}",),
    **{word: (f"{{s}} {word} {{o:common}}",) for word in ("has", "is", "lays")},
    "sheds": ("{s:organism} sheds {o:common}", "{s} has {o:number} sheds", "{s}'s sheds include {o}"),
    "since": ("{s:person} started on {o:date}", "{s} dates from {o:date}", "{s} dates from {o}"),
    "until": ("{s:person}'s end date is {o:date}", "{s} runs until {o:date}", "{s} runs until {o}"),
    **dict.fromkeys(("vs", "versus"), ("{s} is against {o}",)),
}


def lone_word(word: str, value_kind: str) -> tuple[str, ...]:
    """One word that is a preposition, an instruction or a verb that may be taken for a noun."""
    if say := _PREPOSITIONS.get(word.lower()):
        return say
    if word == "fell" and value_kind in ("date", "number"):
        return "{s} fell on {o:date}", "{s} fell {o}"
    if word == "read" and value_kind in ("date", "number"):
        return "{s:work} was read on {o:date}", '{s} has {o} listed under "read"'
    if word == "cast" and value_kind in ("date", "number"):
        return "{s:film} has a cast of {o}", "{s} was cast on {o:date}", "{s} has a cast of {o}"
    if value_kind not in ("entity", "text"):
        return ()
    if word in ("controls", "rules", "saves", "stores", "uses", "voices"):  # plurals too: "Rules: simple"
        return f"{{s}}'s {word} are {{o:adjective,word}}", *with_object("{s}", word, value_kind)
    if done := {"sow": "sown", "prune": "pruned", "repot": "repotted"}.get(word):
        return sometime(f"{{s}} should be {done}")
    if word in ("clean", "feed", "water", "inspect", "replace"):
        return f"{{s}} should be {inflect(word, 'participle')} {{o:frequency}}", f"{{s}}'s {word} is {{o}}"
    if word in ("beat", "quit", "read", "saw") and value_kind == "entity":
        return f"{{s}} {word} {{o:person}}", "{s}'s beat is {o}" if word == "beat" else f"{{s}} {word} {{o}}"
    if word in ("dances", "designs", "drinks", "repairs", "sails", "swims", "walks"):
        return f"{{s:person}} {word} {{o:word,common}}", *nominal((word,), value_kind, "")
    if word == "lives":
        return ("{s} lives in {o}",)
    if word == "reading":
        return "{s:person} is reading {o}", "{s}'s reading is {o}"
    return with_object("{s}", f"is {word}", value_kind) if word in _UNDER_WAY else ()


def idiom(words: Words, value_kind: str) -> tuple[str, ...]:
    """Two words whose parts of speech mislead: "goals against", "stake in", "held every", "sell by"."""
    first, rest = words[0], " ".join(words[1:])
    participle = len(words) == 2 and is_past(rest)
    if value_kind == "number" and first in _SCORES and rest in ("for", "against"):
        return (f"{{s}} has {{o}} {first} {rest}",)
    if value_kind == "number" and len(words) == 3 and acts_now(first) and words[1] in _SPANS and words[2] in TIME_UNITS:
        return (f"{{s}} {first} {words[1]} {{o}} {words[2]}",)
    if value_kind == "number" and first in ("good", "valid") and words[1:-1] == ("for",) and words[-1] in TIME_UNITS:
        return (f"{{s}} is {first} for {{o}} {words[2]}",)
    if is_past(first) and lemma(first) in _ATTAINING and rest in _ATTAINED:
        return classified(f"{{s}} {inflect(lemma(first), 'past')}", words[1:], value_kind)
    if first == "reason" and (participle or rest == "left") and lemma(rest) not in _STATING:
        doing = f"being {rest}" if past_verb(rest).startswith("was ") else inflect(lemma(rest), "ing")
        return (f"{{s}}'s reason for {'leaving' if rest == 'left' else doing} is {{o:common}}",)
    many = (is_plural(first) and not is_verb(first)) or first in HERDS
    in_hand = rest in _IN_HAND or (len(words) == 3 and is_past(words[1]) and words[2] in PARTICLES)
    if value_kind == "number" and many and in_hand:
        return (f"{{s}} has {{o}} {first} {rest}",)
    if rest in ("depicts", "reads", "says", "shows") and first in _FACES:
        return (f"{{s}}'s {first} {rest} {'{o:quoted}' if rest in ('reads', 'says') else '{o}'}",)
    if is_past(first) and rest in ("aged", "at age") and value_kind == "number":
        return (f"{{s}} {past_verb(first)} at the age of {{o}}",)
    if first in ("has", "is") and rest.lower() in ("a", "an"):
        return (f"{{s}} {first} a {{o}}",)
    if words == ("brought", "up") and value_kind == "entity":
        return "{s} brought up {o:person}", "{s} was brought up in {o}"
    if first == "age" and value_kind == "number" and words[1:-1] in ((), ("when",), ("first",)) and is_past(words[-1]):
        return (f"{{s}} {deed(tuple(word for word in words[1:] if word != 'when'))} at the age of {{o}}",)
    if first in ("time", "month") and participle and lemma(rest) not in TIME_SPENT | {"play", "serve"}:
        if first == "month" and value_kind == "number":
            return (f"{{s}} {past_verb(rest)} in month {{o}}",)
        if first == "month":
            return sometime(f"{{s}} {past_verb(rest)}")
        return f"{{s}} {past_verb(rest)} at {{o:time}}", f"the time {rest} for {{s}} is {{o}}"
    if is_past(first) and rest == "using":
        return (f"{{s}} {'is' if is_state(lemma(first)) else 'was'} {first} using {{o}}",)
    if first in ("first", "last") and participle and value_kind == "entity" and past_verb(rest) != rest:
        done = f"was {first} {rest}"  # a play is performed somewhere, where an actor performs something
        doers = (f"{{s:{kind}}} {first} {rest} {{o}}" for kind in ("person", "organisation") if form(rest) == "past")
        return *doers, f"{{s}} {done} by {{o:person}}", *somewhere(done)
    if first == "best" and participle and rest not in ("known", "finished"):
        return f"{{s}} is best {rest} {{o:adjective}}", f"{{s}} is best {rest} {{o:common}}"
    if first in ("dates", "dating") and rest in ("from", "to", "back to"):
        return f"{{s}} dates {rest} {{o:date}}", f"{{s}} dates {rest} {{o}}"
    if first in _ADVICE and words[1:] and all(word in LINKS or word == "away" for word in words[1:]) and rest != "by":
        return with_object("{s}", f"should be {inflect(first, 'participle')} {rest}", value_kind) * (rest != "of")
    if rest == "every" and (form(first) == "present" or is_participle(first)):
        return (f"{{s}} {'is ' * is_participle(first)}{first} every {{o:common}}",)
    if is_verb(first) and rest == "version":
        return (f"{{s}} {first} version {{o:code}}",)
    if value_kind == "entity" and (verb := _achieved(words)):
        owned = " ".join(words[-2:])  # an article's "published journal" is not one that it published
        kinds = ("work", "product") * (lemma(words[-2]) not in ("earn", "receive", "win"))
        return *(f"{{s:{kind}}}'s {owned} is {{o}}" for kind in kinds), f"{{s}} {verb} {{o}}"
    if value_kind == "entity" and (verb := _HABITS.get(" ".join(words), "")):
        how = "{o:frequency}", "{o:adverb}", *("by {o:vehicle,common}",) * (verb == "travels")
        return *(f"{{s:person}} {verb} {each}" for each in how), *nominal(words, value_kind, "")
    if is_past(first) and rest in ("because", "because of", "due to"):
        return (f"{{s}} {past_verb(first)} {rest}{' of' * (rest == 'because')} {{o}}",)
    if (
        words[1:]
        and words[-2] in _HAD
        and words[-1] in LINKS - {"of"}
        and all(is_adjective(word) and word != "given" for word in words[:-2])
        and value_kind in ("entity", "text")
    ):
        return (f"{{s}} has {with_article(words)} {{o}}",)
    if rest == "by" and value_kind in ("date", "number") and form(first) == "base":
        if first in _DEADLINES:
            return (f"{{s}} is to be {inflect(first, 'participle')} by {{o:date}}",)
        if first in INSTRUCTIONS:
            return (f"{{s}} should be {inflect(first, 'participle')} by {{o:date}}",)
        return (f"{{s}}'s {first}-by date is {{o:date}}",)
    if first == "paid" and rest in ("by", "with", "via") and value_kind in ("entity", "text"):
        return f"{{s:person}} paid {rest} {{o:word}}", f"{{s}} was paid {rest} {{o}}"
    if first == "any" and words[1:] and is_plural(words[-1]):  # "Any allergies?"
        return nominal(words[1:], value_kind, "")
    if words == ("laid", "off") and value_kind == "number":
        return "{s:person} was laid off on {o:date}", "{s} laid off {o:measure} of its staff", "{s} laid off {o} people"
    if first in ("held", "won") and rest in ("office", "position", "post", "rank", "title") and value_kind == "entity":
        return (f"{{s}} {first} the {rest} of {{o}}",)
    if first == "ownership" and rest == "of":
        return ("{s} has ownership of {o}",)
    if words in _BARE_VERBS and value_kind == "entity":
        return (f"{{s}} {inflect(first, 'present')} {rest} {{o}}",)
    return ()


def _achieved(words: Words) -> str:
    """The verb of "won award" or "has won award", where the noun is a kind of thing that has a name."""
    *verb, noun = words
    if not verb or verb[:-1] not in ([], ["has"]) or not is_past(verb[-1]) or lemma(verb[-1]) not in _ACHIEVING:
        return ""
    kind = kind_of_noun(noun)
    named = any(is_a(kind, each) for each in ("award", "event", "organisation", "product", "work"))
    named = named or noun in _NAMED or (lemma(verb[-1]) in ("climb", "explore", "visit") and is_a(kind, "place"))
    if noun in ("badge", "group", "page"):  # their names do not tell what they are
        return " ".join((*verb, "the", noun))
    return " ".join(verb) if named and not is_plural(noun) else ""
