"""Guessed wording for a noun and what is done to it, by the subject or by others.

>>> done_to(("city",), "served", "entity")[-1], done_to(("deposit",), "paid", "entity")[1]
('{s} serves {o}', "{s}'s deposit is {o:adjective,negative}")
"""

from realize.languages.english.guess.objects import NUMBERED, described
from realize.languages.english.guess.phrases import (
    Words,
    a_or_an,
    be,
    is_measure,
    is_one_verb,
    is_state,
    is_uncounted,
    lemma,
    listed,
    with_article,
)
from realize.languages.english.guess.words import RESULTS, words_of
from realize.languages.english.words.morphology import PREPOSITIONS, inflect
from realize.languages.english.words.senses import is_named, kind_of_noun, sense

# The subject does these to the noun before them: "languages spoken", "equipment needed".
_DONE_BY_SUBJECT = words_of("""
    depict measure monitor
    accept affect allow attend carry cause complete cover cross employ hold include need offer permit produce provide
    publish receive require sell serve stock supply support teach treat use visit win
""")
_DONE_IN = words_of("cite discuss feature find involve mention play speak")
_TRAVELLED = words_of("cover cycle drive fly ride run sail swim travel walk")
_YIELDED = words_of("burn consume emit generate lose produce recycle save use")
_GAINED = words_of("earn raise receive save secure spend win")
_DEALT = words_of("claim contribute donate pledge request")
_FUNDS = words_of("capital funding income interest investment money revenue sponsorship")
_DONE_BY_PEOPLE = words_of("grow manage own play read speak study take write")
# Steps on a checklist. The cell says how far the step has got, as often as what the noun is.
_STEPS = words_of("""
    accept agree approve arrange attach book check clear complete confirm file fulfil fulfill give grant issue obtain
    order pass pay receive renew report return see send sign submit take test verify write
""")
_BEFORE_THE_NOUN = words_of("""
    agree allocate approve assign choose confirm expect intend plan prefer propose recommend report request select
    suspect
""")  # "its reported fault"
_NAMED_STEPS = {"check": "check", "verify": "verification", "renew": "renewal", "book": "booking", "test": "test"}
_FORMALITIES = words_of("""
    access check consent deposit fee fees dues decision estimate induction insurance permission quote subs training
""")


def done_to(noun: Words, participle: str, value_kind: str) -> tuple[str, ...]:
    say = _plain(noun, participle, value_kind)
    if value_kind == "number":
        return say
    if value_kind == "entity" and not (is_named(kind_of_noun(noun[-1])) and sense(noun[-1]) != "work"):
        say = *(wording.replace("{o}", "{o:word,noun,common}") for wording in say), *say
    return *_progress(noun, participle), *say


def _progress(noun: Words, participle: str) -> tuple[str, ...]:
    """Wordings for a cell that says whether or how it was done: "pending", "partly", "monthly"."""
    verb, phrase, copula = lemma(participle), " ".join(noun), be(noun[-1])
    owned, heading = f"{{s}}'s {phrase}", (*noun, participle)
    denied, hedged = listed(heading, "negative,quoted"), listed(heading, "adverb,quoted")
    state = f"{owned} {copula} {{o:adjective,word}}"
    if verb in ("need", "require"):  # "needs basic skill", "needs stirring daily"
        return denied, *described(f"{{s}} {verb}s", noun), hedged
    if is_one_verb(heading) and verb not in _NAMED_STEPS:
        return f"{{s}} is {'-'.join(heading)} {{o:frequency}}", denied, listed(heading, "word,quoted")
    often, partly = f"{owned} {copula} {participle} {{o:frequency}}", f"{owned} {copula} {{o:adverb}} {participle}"
    if verb in ("include", "provide", "supply"):
        return often, denied, partly, state
    if verb in _DONE_BY_SUBJECT - _STEPS:
        kept = verb in ("offer", "sell", "serve", "use")  # "uses live bait"
        return often, denied, partly, *described(f"{{s}} {verb}s", noun)[1:] * kept
    if verb not in _STEPS:  # a colour is blue, but a rope is not overdue
        may_be = sense(noun[-1]) in ("attribute", "food", "plant", "substance") or verb in _BEFORE_THE_NOUN
        return often, denied, partly, *(listed(heading, "adjective,word,quoted"),) * (not may_be)
    step = f"{owned} {_NAMED_STEPS[verb]} is" if verb in _NAMED_STEPS and copula == "is" else f"{owned} {copula}"
    undone = f"{owned} {'have' if copula == 'are' else 'has'} {{o:adverb,negative}} been {participle}"
    say = often, f"{step} {{o:adjective,negative}}", undone, partly, denied
    # An adjective is the very colour that was ordered, but only the state of a form.
    formal = noun[-1] in _FORMALITIES or noun[-1].isupper() or sense(noun[-1]) in ("code", "text", "work")
    formal = formal or verb in ("book", "test") or (copula == "are" and sense(noun[-1]) != "attribute")
    return *say, *(f"{step} {{o:adjective,word}}",) * formal


def _plain(noun: Words, participle: str, value_kind: str) -> tuple[str, ...]:
    verb, phrase = lemma(participle), " ".join(noun)
    equated = f"the {phrase} {participle} for {{s}} {be(noun[-1])} {{o}}"
    if value_kind == "number":
        if verb in ("need", "require") and phrase == "time":
            return f"{{s}} {verb}s {{o:duration}}", equated
        if verb in ("need", "require") and not is_measure(noun[-1]):
            return f"{{s}} {verb}s {{o:measure}} of {phrase}", equated
        if is_measure(noun[-1]) or sense(noun[-1]) == "time" or phrase in NUMBERED | {"number"}:
            return *_amount_done(noun, participle), equated
        # A plain number may be a year, a count or an amount in some unit, and is never the thing itself.
        plain = (listed((*noun, participle), marks) for marks in ("year,code", ""))
        return *_amount_done(noun, participle), equated.replace("{o}", "{o:measure}"), *plain
    if verb == "hold" and phrase in ("office", "position", "post", "rank", "title"):
        return (f"{{s}} has held the {phrase} of {{o}}",)
    if sense(noun[-1]) == "measure" or not verb or PREPOSITIONS.intersection(noun):
        return (equated,)
    active = f"{inflect(verb, 'present' if is_state(verb) or verb in ('depict', 'measure') else 'past')} {{o}}"
    listing = "include" if be(noun[-1]) == "are" or noun[-1] == "species" else "is"
    if (phrase, verb) == ("part", "use"):  # of a plant
        return (equated,)
    if verb == "use":  # an incident uses nothing
        used_in = f"the {phrase} used in {{s{':event' * (phrase != 'weapon')}}} {listing} {{o}}"
        return (f"{{s:person}} {active}", used_in) if phrase == "weapon" else (used_in, f"{{s}} {active}")
    if verb in ("allow", "permit") and (sense(noun[-1]) in ("animal", "person", "vehicle", "activity")):
        # The object says on what terms: "Dogs allowed: on a lead".
        return (f"{{s}}'s policy on {phrase} is {{o:quoted}}",)
    if verb in _DONE_BY_SUBJECT and noun[-1] not in ("key", "keys"):  # a key goes by what it opens
        return (f"{{s}} {active}",)
    link = "in" if verb in _DONE_IN else "for"
    other = f"the {phrase} {participle} {link} {{s}} {listing} {{o}}"
    if verb in _BEFORE_THE_NOUN:
        return (f"{{s}}'s {participle} {phrase} {listing} {{o}}",)
    if verb in ("add", "apply", "fit", "install", "remove", "replace", "sow"):
        return *(f"{{s:thing}} has had {slot} {participle}" for slot in ("a {o:noun}", "{o:word,common}")), other
    if (
        verb in ("administer", "give")
        and sense(noun[-1]) in ("", "food", "product", "substance")
        and "vaccin" not in phrase
    ):
        return "{s:organism} was given {o}", other  # a vaccine goes by its disease
    if verb in _DONE_BY_PEOPLE:
        return f"{{s:person}} {active}", f"{{s:organisation}} {active}", other
    return (other,)


def _amount_done(noun: Words, participle: str) -> tuple[str, ...]:
    """Wordings that start from the subject, for how much was raised, used or covered."""
    verb, phrase = lemma(participle), " ".join(noun)
    if phrase == "distance" and verb in _TRAVELLED:
        steered = verb in ("drive", "ride")
        moved = (f"{{s:{kind}}} has {participle} {{o:measure}}" for kind in ("person", "organisation") if steered)
        return *moved, f"{{s}} has {'been ' * steered}{participle} {{o:measure}}"
    if is_measure(noun[-1]) and verb in ("carry", "cover", "serve") and phrase != "time":
        return (f"{{s}} {inflect(verb, 'present')} {with_article(noun)} of {{o}}",)
    if phrase in NUMBERED and verb in ("achieve", "complete", "pass", "reach"):
        return (f"{{s}} has {participle} {phrase} {{o:code}}",)
    if (phrase, verb) == ("time", "take"):
        return ("{s} took {o:duration}",)
    if verb in _GAINED and phrase in ("amount", "money", "sum", "total"):
        total = " in total" * (phrase == "total")
        plain = (f"{{s:person}} has {participle} {{o}}{total}",) * (verb in ("earn", "raise", "spend"))
        return f"{{s}} has {participle} {{o:money}}{total}", *plain
    if verb in _GAINED and noun[-1] in (("budget",) if verb == "spend" else _FUNDS):
        return (f"{{s}} has {participle} {{o:money}} {'of its' if verb == 'spend' else 'in'} {phrase}",)
    if verb in ("receive", "secure", "win") and noun[-1] in ("award", "bonus", "grant", "loan", "subsidy"):
        return (f"{{s}} has {participle} {a_or_an(phrase)} of {{o:money}}",)
    if verb in _DEALT and (phrase == "amount" or be(noun[-1]) == "are"):
        deal = f"has {participle} {{o:money}}{f' in {phrase}' * (phrase != 'amount')}"
        return f"{{s:person}} {deal}", f"{{s:organisation}} {deal}"
    if is_measure(noun[-1]) or not is_uncounted(noun[-1]) or PREPOSITIONS.intersection(noun) or verb in ("", "buy"):
        return ()
    if verb in _YIELDED:
        return (f"{{s}} has {participle} {{o:measure}} of {phrase}",)
    has = "has" if verb in RESULTS | {"allow", "hold", "keep", "owe", "own"} else "has had"
    return f"the {phrase} {participle} for {{s}} is {{o:money}}", f"{{s}} {has} {{o:measure}} of {phrase} {participle}"
