"""Guessed wording for a predicate that starts with a past form.

>>> past_phrase(("maintained", "by"), "entity"), past_phrase(("worked", "for"), "entity")
('is maintained by', 'worked for')
>>> lone_participle("enrolled", "number", "")[-1]
'{s} has {o} enrolled'
"""

from realize.english.morphology import is_participle
from realize.lexicon.events import past_verb
from realize.lexicon.phrases import Words, lemma
from realize.lexicon.words import DEEDS, INTRANSITIVES, NAMING, PARTICLES, STATES, TALLIES, words_of

_USUAL_LINKS = {
    **dict.fromkeys(("assign", "attach", "connect", "link", "marry", "relate"), "to"),
    **dict.fromkeys(("affiliate", "associate", "equip", "pair"), "with"),
    **dict.fromkeys(("base", "locate", "situate", "store"), "in"),
    "mount": "on",
    "power": "by",
}
_CLASSIFYING = words_of("categorise categorize certify class classify designate grade label list register tag")
_ACCRUING = words_of("borrow climb cover earn invest raise save travel walk")
_PERFORMING = words_of("act perform play race serve teach train")
_ACTIVE_BEFORE = frozenset({("lose", "to"), ("report", "on"), ("sign", "for"), ("sign", "with")})
_SCORING = words_of("concede draw lose play score win")
# Active before a preposition, as in "fled to", though their nouns name no past event: a meeting date.
_SELF_DOERS = words_of("""
    account amount appeal argue campaign come complain consist correspond crash deal defect differ emerge
    evolve fall flee flow go invest land lead lecture lie meet preach protest react rebel reign result rise
    run sail sit specialise specialize stand suffer talk testify tour walk withdraw
""")
_NO_DOERS = ("work", "product", "structure", "concept", "body")  # these are made and found, and make nothing
_SELF_MOVERS = words_of(
    "break check clock drop end go grow log move opt sell sign step team"
)  # "signed up", "was set up"


def past_phrase(words: Words, value_kind: str) -> str:
    """A past form with the auxiliary that it needs: none, "was" for a deed, "is" for a state."""
    word, rest = words[0], words[1:]
    verb, phrase = lemma(word), " ".join(words)
    if not rest and verb not in NAMING:
        return past_verb(word) if value_kind in ("date", "number") else word
    link = rest[0] if rest else ""
    if link in PARTICLES and rest[-1] != "by":
        return phrase if verb in _SELF_MOVERS or not is_participle(word) else f"was {phrase}"
    career = link in ("as", "for", "under", "with") and verb in _PERFORMING and (verb, link) != ("serve", "with")
    if (
        not is_participle(word)
        or career
        or (verb, link) in _ACTIVE_BEFORE
        or (link != "by" and verb in INTRANSITIVES | _SELF_DOERS)
    ):
        return phrase
    lasts = verb in STATES or link in ("of", "with") or (link != "by" and verb in ("find", "marry"))
    present = (lasts and value_kind != "date") or verb in NAMING - {"award"}
    return f"{'is' if present else 'was'} {phrase}"


def lone_participle(word: str, value_kind: str, unit: str) -> tuple[str, ...]:
    """Wordings for a participle with nothing after it, where the object has to tell its sense."""
    if lemma(word) in NAMING or value_kind == "date":
        return ()
    return _with_number(word, unit) if value_kind == "number" else _with_thing(word)


def _with_thing(word: str) -> tuple[str, ...]:
    """Only the object tells "served warm" from "served on 4 March" and "served Leeds"."""
    if link := _USUAL_LINKS.get(lemma(word)):
        return (f"{{s}} is {word} {link} {{o}}",)
    dated = f"{{s}} {past_verb(word)} on {{o:date}}"
    if lemma(word) in _CLASSIFYING:
        return dated, f"{{s}} is {word} as {{o:common}}"
    manner = (f"{{s}} is {word} {{o:adjective}}",) if lemma(word) in STATES else ()
    if lemma(word) not in DEEDS:
        return *manner, dated, f"{{s}} {word} {{o}}"
    undergone = (f"{{s:{kind}}} was {word} in {{o}}" for kind in _NO_DOERS)
    placed = f"{{s:thing}} was {word} in {{o:country}}", f"{{s:thing}} was {word} in {{o:settlement}}"
    return *manner, dated, *undergone, *placed, f"{{s}} {word} {{o}}"


def _with_number(word: str, unit: str) -> tuple[str, ...]:
    """The number may be an amount ("raised £5"), a year ("raised in 1987") or a count ("has 12 enrolled")."""
    verb = lemma(word)
    if verb in _SCORING:
        return (f"{{s}} has {word} {{o}}",)
    amount = f"{{s}} has {word}" if verb in _ACCRUING else f"the amount {word} for {{s}} is"
    year = () if unit or verb in TALLIES else (f"{{s}} {past_verb(word)} on {{o:date}}",)
    return f"{amount} {{o:measure}}", *year, f"{{s}} has {{o}} {word}"
