"""Guessed wording for a predicate that starts with a past form.

>>> past_phrase(("maintained", "by"), "entity"), past_phrase(("fought", "near"), "entity", "person")
('is maintained by', 'fought near')
>>> lone_participle("enrolled", "number", "")[-1]
'{s} has {o} enrolled'
"""

from realize.english import dictionary
from realize.english.morphology import is_participle, pos
from realize.lexicon.events import past_verb
from realize.lexicon.phrases import Words, form, is_intransitive, is_state, lemma
from realize.lexicon.qualities import qualified_quality
from realize.lexicon.words import DEEDS, NAMING, PARTICLES, TALLIES, words_of

_USUAL_LINKS = {
    **dict.fromkeys(("assign", "attach", "connect", "link", "marry", "relate"), "to"),
    **dict.fromkeys(("affiliate", "associate", "equip", "pair"), "with"),
    **dict.fromkeys(("base", "locate", "situate", "store"), "in"),
    "mount": "on",
    "power": "by",
}
_CLASSIFYING = words_of("categorise categorize certify class classify designate grade label list register tag")
_COATING = words_of("colour color dye glaze paint stain tint")  # "is painted white"
_ACCRUING = words_of("borrow climb cover earn invest raise save travel walk")
_SCORING = words_of("concede draw lose play score win")
# Where the preposition changes the verb's usual voice or tense.
_ACTIVE_BEFORE = frozenset({("lose", "to"), ("report", "on"), ("sign", "for"), ("sign", "with"), ("serve", "as")})
_STATES_BEFORE = frozenset(
    {
        ("sign", "to"),
        ("write", "in"),
        ("expect", "to"),
        ("find", "in"),
        ("marry", "to"),
        ("bind", "for"),
        ("fix", "for"),
    }
)
_NO_DOERS = ("work", "product", "structure", "concept", "body")  # these are made and found, and make nothing
_SELF_MOVERS = words_of("break check clock drop end go grow log move opt sell sign step team")  # "signed up"


def past_phrase(words: Words, value_kind: str, subject: str = "thing") -> str:
    """A past form with the auxiliary that it needs: none, "was" for a deed, "is" for a state.

    `subject` is "person" or "thing": a soldier fought at Orla, and a battle was fought there.
    """
    word, rest = words[0], words[1:]
    verb, phrase = lemma(word), " ".join(words)
    if not rest and verb not in NAMING:
        return past_verb(word) if value_kind in ("date", "number") else word
    link = rest[0] if rest else ""
    if link in PARTICLES and rest[-1] != "by":
        return phrase if verb in _SELF_MOVERS or not is_participle(word) else f"was {phrase}"
    acts = ("people-do" if subject == "person" else "things-do") in dictionary.verb(verb) and form(word) == "past"
    lasts = (verb, link) in _STATES_BEFORE and not (acts and verb == "write")
    if not is_participle(word) or (verb, link) in _ACTIVE_BEFORE or (acts and link != "by" and not lasts):
        return phrase
    lasts = lasts or is_state(verb) or link == "of" or (link == "with" and verb not in DEEDS)
    present = (
        lasts and (value_kind not in ("date", "number") or link not in ("in", "on", "at", "by"))
    ) or verb in NAMING - {"award"}
    return f"{'is' if present else 'was'} {phrase}"


def lone_participle(word: str, value_kind: str, unit: str) -> tuple[str, ...]:
    """Wordings for a participle with nothing after it, where the object has to tell its sense."""
    if lemma(word) in NAMING or value_kind == "date":
        return ()
    return _with_number(word, unit) if value_kind == "number" else _with_thing(word)


def _with_thing(word: str) -> tuple[str, ...]:
    """Only the object tells "served warm" from "served on 4 March" and "served Leeds"."""
    verb = lemma(word)
    if link := _USUAL_LINKS.get(verb):
        return (f"{{s}} is {word} {link} {{o}}",)
    dated = f"{{s}} {past_verb(word)} on {{o:date}}"
    if verb in _CLASSIFYING:
        return dated, f"{{s}} is {word} as {{o:common}}"
    if verb in _COATING:
        return dated, f"{{s}} is {word} {{o:common}}"
    if "adj" in pos(word) and (not dictionary.verb(verb) or is_intransitive(verb)):
        return qualified_quality(word)
    if is_intransitive(verb):
        return dated, f"{{s}} {word} {{o:adverb}}", f"{{s}} {word} in {{o}}"
    manner: tuple[str, ...] = f"{{s}} is {word} {{o:frequency}}", f"{{s}} is {{o:adverb}} {word}"
    if is_state(verb):
        manner += (f"{{s}} is {word} {{o:adjective}}",)
    if verb not in DEEDS:
        return *manner, dated, f"{{s}} {word} {{o}}"
    undergone = (f"{{s:{kind}}} was {word} in {{o}}" for kind in _NO_DOERS)
    placed = f"{{s:thing}} was {word} in {{o:country}}", f"{{s:thing}} was {word} in {{o:settlement}}"
    return *manner, dated, *undergone, *placed, f"{{s}} {word} {{o}}"


def _with_number(word: str, unit: str) -> tuple[str, ...]:
    """The number may be an amount ("raised £5"), a year ("raised in 1987") or a count ("has 12 enrolled")."""
    verb = lemma(word)
    if verb in _SCORING:
        return (f"{{s}} has {word} {{o}}",)
    amounts: tuple[str, ...]
    if verb in _ACCRUING:
        amounts = (f"{{s}} has {word} {{o:measure}}",)
    else:
        spent = f"the amount {word} for {{s}} is {{o:money}}"
        amounts = (spent, f"{{s}} {'is' if is_state(verb) else 'was'} {word} for {{o:duration}}")
        amounts += (f"the amount {word} for {{s}} is {{o:measure}}",)
    year = () if unit or verb in TALLIES else (f"{{s}} {past_verb(word)} on {{o:date}}",)
    return *amounts, *year, f"{{s}} has {{o}} {word}"
