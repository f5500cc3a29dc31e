"""Guessed wording for a predicate that starts with a past form.

>>> past_phrase(("maintained", "by"), "entity"), past_phrase(("fought", "near"), "entity", "person")
('is maintained by', 'fought near')
>>> lone_participle("enrolled", "number", "")[-1]
'{s} has {o} enrolled'
"""

from realize.languages.english.guess.deeds import past_verb
from realize.languages.english.guess.objects import somewhere, with_object
from realize.languages.english.guess.phrases import Words, form, is_intransitive, is_state, lemma
from realize.languages.english.guess.predications import with_articles
from realize.languages.english.guess.qualities import qualified_quality
from realize.languages.english.guess.words import DEEDS, NAMING, PARTICLES, TALLIES, phrases_of, words_of
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import inflect, is_participle, pos

_USUAL_LINKS = {
    **dict.fromkeys(("assign", "attach", "connect", "link", "marry", "relate"), "to"),
    **dict.fromkeys(("affiliate", "associate", "arm", "equip", "pair", "twin"), "with"),
    **dict.fromkeys(("base", "locate", "situate", "store"), "in"),
    "mount": "on",
    **dict.fromkeys(("cool", "heat", "power"), "by"),
}
# Goods have these done to them, where people and firms do them.
_FOR_GOODS = {
    **dict.fromkeys(("finished", "packaged", "packed", "wrapped"), "in {o:common}"),
    **dict.fromkeys(("imported", "sourced"), "from {o}"),
    "exported": "to {o}",
    "recommended": "for {o:common}",
}
_REPEATED = words_of("cite click download like retweet share stream view")  # "viewed 1,900 times"
_CLASSIFYING = words_of("categorise categorize certify class classify designate grade label list register tag")
_COATING = words_of("colour color dye glaze paint stain tint")  # "is painted white"
_ACCRUING = words_of("borrow climb cover earn invest raise save travel walk")
_GIVING = words_of("bid claim contribute deposit donate pledge repay request spend withdraw")
_GETTING = words_of("bill charge fine grant invoice offer quote refund reimburse")  # "was fined £50"
_BUYING = words_of("acquire borrow buy order purchase rent")
# With a thing as the subject, the object says where.
_LOCATED = words_of("catch find grow hold keep mine preserve see spot")
_ACCUSING = words_of("accuse acquit charge clear convict inform notify")  # "was convicted of", but "is made of"
_SCORING = words_of("concede draw lose play score win")
# Where the preposition changes the verb's usual voice or tense.
_ACTIVE_BEFORE = phrases_of("""
    blast_off burn_down call_for click_on cook_for dry_up hear_about hear_of lift_off lose_to major_in pass_over
    pass_through quarrel_with report_on serve_as settle_down sign_for sign_with splash_down touch_down turn_up
""")
_STATES_BEFORE = phrases_of("""
    ban_in ban_until bind_for close_for close_on close_to dedicate_to deploy_on expect_to find_in finish_in fix_for
    make_from make_out make_with marry_to pack_in pay_in pay_until refer_to roll_in see_as sell_as sell_in sign_to
    suspend_until write_in
""")
_TITLING = words_of("appoint elect ordain promote")  # "was elected Mayor", but "appointed Orla"
# Done to the subject, unless the object is a person; with the link that the object takes.
_UNDERGONE = {
    **dict.fromkeys(("born", "buried", "harvested", "parked", "picked", "planted", "pruned", "sown"), "in"),
    **dict.fromkeys(("educated", "schooled"), "at"),
    "diagnosed": "with",
    "given": "",
}
_SOURCES = ("in {o:settlement}", "in {o:country}", "from {o}")
_DONE_TO = frozenset({("drop", "off"), ("sign", "off"), ("leave", "with"), ("switch", "on"), ("turn", "on")})
_NO_DOERS = ("work", "product", "structure", "concept", "body")  # these are made and found, and make nothing
_SELF_MOVERS = words_of("break check clock drop end go grow log move opt sell sign stand step team")  # "signed up"


def past_phrase(words: Words, value_kind: str, subject: str = "thing") -> str:
    """A past form with the auxiliary that it needs: none, "was" for a deed, "is" for a state.

    `subject` is "person", "organisation" or "thing": a soldier fought at Orla, and a battle was fought there.
    """
    word, rest = words[0], words[1:]
    verb, phrase = lemma(word), f"{word} {with_articles(rest)}".strip()
    if not rest and verb not in NAMING:
        return past_verb(word) if value_kind in ("date", "number") else word
    link = rest[0] if rest else ""
    if rest[1:] and rest[-1] == "by" and is_participle(word) and value_kind in ("entity", "text"):
        return f"{'is' if is_state(verb) else 'was'} {phrase}"  # "looked after by"
    if rest == ("since",) and is_participle(word):
        return f"has {phrase}" if _does(subject, verb) and (is_state(verb) or verb == "work") else f"has been {phrase}"
    if rest == ("out", "to") and verb in ("check", "sign"):
        return f"was {phrase}"
    moves = (verb, link) in _ACTIVE_BEFORE and link in PARTICLES and form(word) == "past" and rest[-1] != "by"
    if moves or ((verb, link) == ("win", "by") and subject != "thing"):
        return phrase
    if (verb, link) in _DONE_TO and (subject == "thing" or verb == "drop"):
        return f"was {phrase}"
    if (link in PARTICLES or (link == "in" and verb in _SELF_MOVERS - {"break", "grow", "sell"})) and rest[-1] != "by":
        acts = (verb in _SELF_MOVERS and form(word) == "past") or not is_participle(word)
        return phrase if acts else f"was {phrase}"
    acts = _does(subject, verb) and form(word) == "past"
    lasts = (verb, link) in _STATES_BEFORE and not (acts and verb in ("write", "finish"))
    if verb == "close" and link == "on" and value_kind == "date":
        lasts = False
    jointly = verb.startswith("co-") and verb != "co-locate" and link == "with"
    if subject != "thing" and (jointly or (verb, link) == ("present", "at")):
        return phrase
    if link == "by" and value_kind == "number" and _does("thing", verb) and form(word) == "past":
        return phrase  # "increased by 4%"
    if not is_participle(word) or (verb, link) in _ACTIVE_BEFORE or (acts and link != "by" and not lasts):
        return phrase
    stative = link == "of" or (link == "with" and verb not in DEEDS and subject != "person")
    lasts = lasts or is_state(verb) or (stative and verb not in _ACCUSING)
    if subject == "person" and verb in ("train", "teach"):
        lasts = False  # a horse is trained by someone, and a nurse was
    timed = value_kind in ("date", "number") and link in ("in", "on", "at", "by")
    timed = timed and (value_kind, link) != ("number", "at")  # "is stored at 4°C"
    present = (lasts and not timed) or verb in NAMING - {"award"} | {"need", "require"}
    return f"{'is' if present and (verb, link) != ('call', 'to') else 'was'} {phrase}"


def _does(subject: str, verb: str) -> bool:
    labels = dictionary.verb(verb)
    if subject == "person":
        return "people-do" in labels
    return "things-do" in labels or (subject == "organisation" and "firms-do" in labels)


def lone_participle(word: str, value_kind: str, unit: str) -> tuple[str, ...]:
    """Wordings for a participle with nothing after it, where the object has to tell its sense."""
    if lemma(word) in NAMING or value_kind == "date":
        return ()
    return _with_number(word, unit) if value_kind == "number" else _with_thing(word)


def _with_thing(word: str) -> tuple[str, ...]:
    """Only the object tells "served warm" from "served on 4 March" and "served Leeds"."""
    verb = lemma(word)
    if link := _USUAL_LINKS.get(verb):
        return (f"{{s}} is {word} {link} {{o}}",) if link != "by" else with_object("{s}", f"is {word} by", "entity")
    dated = f"{{s}} {past_verb(word)} on {{o:date}}"
    if end := _FOR_GOODS.get(word):
        return dated, f"{{s}} {word} at {{o:time}}", f"{{s:product}} is {word} {end}", f"{{s}} {word} {{o}}"
    if verb in _TITLING:
        return dated, f"{{s:person}} was {word}{' to' * (verb == 'promote')} {{o:title}}", f"{{s}} {word} {{o}}"
    if verb in ("engrave", "inscribe"):
        return dated, f"{{s}} {word} {{o:work}}", f"{{s}} is {word} {{o:quoted}}"
    if word in _UNDERGONE:
        done = f"was {word} {_UNDERGONE[word]}".strip()
        often = f"{{s}} is {word} {{o:frequency}}"
        return dated, often, f"{{s}} {inflect(verb, 'past')} {{o:person}}", *with_object("{s}", done, "entity")
    if verb in ("graduate", "resign", "retire"):
        return dated, f"{{s}} {word} from {{o:organisation}}", f"{{s}} {word} {{o:adverb}}", f"{{s}} {word} in {{o}}"
    if verb in ("leave", "vote"):
        return dated, f"{{s}} {word} at {{o:time}}", f"{{s}} {word} {{o}}"
    if verb in _CLASSIFYING:
        return dated, f"{{s}} is {word} as {{o:common}}"
    if verb in _COATING:
        return dated, f"{{s:person}} {word} {{o:name}}", f"{{s}} is {word} {{o:common}}"
    if "adj" in pos(word) and (not dictionary.verb(verb) or is_intransitive(verb)):
        return qualified_quality(word)
    if is_intransitive(verb):
        return dated, f"{{s}} {word} at {{o:time}}", f"{{s}} {word} {{o:adverb}}", f"{{s}} {word} in {{o}}"
    manner: tuple[str, ...] = (f"{{s}} is {word} {{o:frequency}}",)
    if not is_state(verb):  # "has been lightly cleaned"
        manner += (f"{{s}} has been {{o:adverb}} {word}",) * ("adj" not in pos(word))
    manner += (f"{{s}} is {{o:adverb}} {word}",)
    manner += (f"{{s}} {past_verb(word)} at {{o:time}}",)
    if is_state(verb) and verb != "survive":
        manner += (f"{{s}} is {word} {{o:adjective}}",)
    if verb in _BUYING:
        bought = (f"{{s:{kind}}} was {word} {end}" for kind in ("product", "work") for end in _SOURCES)
        return *manner, dated, *bought, f"{{s}} {word} {{o}}"
    if verb in _LOCATED:
        passive = f"{'is' if is_state(verb) else 'was'} {word}"
        kinds = ("product", "work", "event", "organism", "substance")
        where = (each.replace("{s}", f"{{s:{kind}}}") for kind in kinds for each in somewhere(passive))
        if form(word) == "participle":  # "grown" is never active
            return *manner, dated, *somewhere(passive)
        return *manner, dated, *where, f"{{s}} {word} {{o}}"
    if verb in ("raise", "train"):
        manner += (f"{{s:person}} was {word} in {{o:place}}", f"{{s:person}} was {word} at {{o:school}}")
    if form(word) == "participle" and verb not in DEEDS:
        return *manner, dated, f"{{s}} is {word} {{o:adjective}}", f"{{s}} was {word} ({{o:common}})"
    if verb not in DEEDS:
        return *manner, dated, f"{{s}} {word} {{o}}"
    undergone = (f"{{s:{kind}}} was {word} in {{o}}" for kind in _NO_DOERS)
    placed = [f"{{s:person}} {inflect(verb, 'past')} {{o}}"]
    placed += (f"{{s}} was {word} in {{o:{kind}}}" for kind in ("country", "settlement") if verb != "ship")
    return *manner, dated, *undergone, *placed, f"{{s}} {inflect(verb, 'past')} {{o}}"


def _with_number(word: str, unit: str) -> tuple[str, ...]:
    """The number may be an amount ("raised £5"), a year ("raised in 1987") or a count ("has 12 enrolled")."""
    verb = lemma(word)
    if verb in _SCORING:
        return (f"{{s}} has {word} {{o}}",)
    if verb in _REPEATED and not unit:
        return f"{{s:person}} has {{o}} {word}", f"{{s}} has been {word} {{o}} times"
    if verb in ("chase", "postpone", "renew", "reopen", "reschedule") and not unit:
        return f"{{s}} {past_verb(word)} in {{o:year}}", f"{{s}} has been {word} {{o}} times"
    if verb in ("seed", "place"):
        return (f"{{s}} {'is' if verb == 'seed' else 'was'} {word} number {{o}}",)
    if verb in ("plan", "schedule") and not unit:
        return f"{{s}} is {word} for {{o:year}}", f"{{s}} has {{o}} {word}"
    amounts: tuple[str, ...]
    if verb in _ACCRUING:
        amounts = (f"{{s}} has {word} {{o:measure}}",)
    else:
        spent = f"the amount {word} for {{s}} is {{o:money}}"
        amounts = (spent, f"{{s}} {'is' if is_state(verb) else 'was'} {word} for {{o:duration}}")
        amounts += (f"the amount {word} for {{s}} is {{o:measure}}",)
    if verb in ("average", "gross", "measure", "total", "weigh", "yield"):
        amounts = (f"{{s}} {word} {{o:measure}}",)
    if verb in _GIVING | _GETTING:
        deal = f"was {word}" if verb in _GETTING else inflect(verb, "past")
        amounts = (*(f"{{s:{kind}}} {deal} {{o:money}}" for kind in ("person", "organisation")), *amounts)
    if _does("person", verb):
        doer = "{s}" if _does("thing", verb) else "{s:person}"
        amounts = (f"{doer} {inflect(verb, 'past')} for {{o:duration}}", *amounts)
    if verb in ("attend", "miss", "publish", "refer", "sell"):
        amounts += (f"{{s:person}} has {word} {{o}}",)
    if verb == "cap":
        amounts += ("{s:person} has been capped {o} times",)
    year: tuple[str, ...] = () if unit or verb in TALLIES else (f"{{s}} {past_verb(word)} in {{o:year}}",)
    if verb in ("confirm", "employ", "infect", "recover", "test", "vaccinate") and not unit:
        amounts += tuple(f"{{s:{kind}}} has {{o}} {word}" for kind in ("country", "settlement"))
    if verb in ("injure", "kill"):
        year = (f"{{s:person}} was {word} on {{o:date}}",)
    if verb == "leave":  # or so many are left
        year = ("{s:person} left on {o:date}", "{s} left at {o:time}")
    return *amounts, *year, f"{{s}} has {{o}} {word}"
