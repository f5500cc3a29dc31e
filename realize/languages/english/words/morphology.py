"""Parts of speech and word forms.

>>> inflect("supply", "participle"), verb_form("built"), plural("chief of staff"), singular("children")
('supplied', ('build', 'past'), 'chiefs of staff', 'child')
"""

import re
from functools import lru_cache
from typing import Literal

from realize.languages.english.words import dictionary, forms

VerbForm = Literal["base", "present", "past", "participle", "ing"]

PREPOSITIONS = frozenset(
    """about above across after against along among around as at before behind below between by during for from
    in inside into near of off on onto outside over per since through to towards under until upon via with within
    without""".split()
)
_COLUMNS: tuple[VerbForm, ...] = ("past", "participle", "ing", "present")
# Where the tables have no row, or put a rarer sense first.
_VERBS = {
    "be": ("was", "been", "being", "is"),
    "have": ("had", "had", "having", "has"),
    "do": ("did", "done", "doing", "does"),
    "can": ("could", "could", "can", "can"),
    "bear": ("bore", "borne", "bearing", "bears"),
    "fit": ("fitted", "fitted", "fitting", "fits"),
    "cost": ("cost", "cost", "costing", "costs"),
    "broadcast": ("broadcast", "broadcast", "broadcasting", "broadcasts"),
    "forecast": ("forecast", "forecast", "forecasting", "forecasts"),
    "run": ("ran", "run", "running", "runs"),
    "quit": ("quit", "quit", "quitting", "quits"),
    "weave": ("wove", "woven", "weaving", "weaves"),
    "clad": ("clad", "clad", "cladding", "clads"),
    "speed": ("sped", "sped", "speeding", "speeds"),
}
_VERB_FORMS: dict[str, tuple[str, VerbForm]] = {
    "is": ("be", "present"),
    "are": ("be", "base"),
    "was": ("be", "past"),
    "were": ("be", "past"),
    "has": ("have", "present"),
    "can": ("can", "present"),
    "born": ("bear", "participle"),
}
_PLURALS = {
    "person": "people",
    "fish": "fish",
    "staff": "staff",
    "aircraft": "aircraft",
    "spacecraft": "spacecraft",
    "foot": "feet",
    "medium": "media",
    "genus": "genera",
    "headquarters": "headquarters",
    "runner-up": "runners-up",
    "subspecies": "subspecies",
    "alma mater": "alma maters",
}
_SINGULARS = {many: one for one, many in _PLURALS.items()}


@lru_cache(maxsize=8192)
def pos(word: str) -> frozenset[str]:
    """The parts of speech that the word can be, in this capitalisation: noun, verb, adj, adv."""
    parts = set(forms.rows("lemmas", word)) - {"aux"}
    if dictionary.is_adjective(word):
        parts.add("adj")
    if dictionary.noun(word) or (word.endswith("s") and dictionary.noun(_without_s(word))):
        parts.add("noun")
    if not parts and _listed_verb(word):
        parts.add("verb")
    return frozenset(parts)


@lru_cache(maxsize=8192)
def look_up(noun: str) -> dictionary.Noun | None:
    """What the dictionary has on a noun, be it plural or the end of a compound such as "fly-half"."""
    last = noun.rpartition("-")[2]
    return dictionary.noun(noun) or dictionary.noun(singular(last)) or dictionary.noun(last)


def inflect(lemma: str, form: VerbForm) -> str:
    """A form of a verb; `present` is the third person singular."""
    if form == "base":
        return lemma
    column = _COLUMNS.index(form)
    if lemma in _VERBS:
        return _VERBS[lemma][column]
    prefix, hyphen, stem = lemma.rpartition("-")
    if row := forms.rows("inflections", stem).get("verb"):
        past, participle = row[:2]
        # "learned/learnt" has "learnt" alone as its participle; the regular spelling suits every reader.
        regular = form == "participle" and (not participle[0] or (participle[0] in past[1:] and past[0].endswith("ed")))
        return prefix + hyphen + ((past if regular else row[column])[0] or _regular(stem, form))
    return _regular(lemma, form)


def _regular(lemma: str, form: VerbForm) -> str:
    if form == "present":
        return _add_s(lemma)
    if form == "ing":
        return re.sub(r"(?<!e)e$", "", lemma) + "ing"
    return re.sub(r"(?<=[^aeiou])y$", "i", lemma).removesuffix("e") + "ed"


def _without_s(word: str) -> str:
    if word.endswith("s") and not word.endswith("ss") and dictionary.noun(word[:-1]):
        return word[:-1]
    if not re.search(r"[^su'’i]s$", word):
        return word
    return word[:-3] + "y" if word.endswith("ies") else re.sub(r"(?:(?<=[cs]h)e|(?<=ss)e|(?<=x)e)?s$", "", word)


def _add_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


@lru_cache(maxsize=8192)
def verb_form(word: str) -> tuple[str, VerbForm] | None:
    """The verb that `word` is a form of, and which form. A past that is a participle too counts as past."""
    if word in _VERB_FORMS:
        return _VERB_FORMS[word]
    prefix, hyphen, stem = word.rpartition("-")
    if not (row := forms.rows("lemmas", stem).get("verb")):
        found = _listed_verb(stem)
        return found and (prefix + hyphen + found[0], found[1])
    for lemma in row[0]:
        for form in ("present", "past", "participle", "ing"):
            if inflect(lemma, form) == stem and stem != lemma:
                return prefix + hyphen + lemma, form
    lemma = row[0][0]
    if stem == lemma:
        return word, "base"
    return prefix + hyphen + lemma, "ing" if stem.endswith("ing") else "present" if stem.endswith("s") else "past"


def _listed_verb(word: str) -> tuple[str, VerbForm] | None:
    """As `verb_form`, for the regular verbs that only our dictionary has."""
    if word.endswith("ed"):
        stems = (word[:-1], word[:-2], word[:-3], word[:-3] + "y")
        return next(((stem, "past") for stem in stems if dictionary.verb(stem)), None)
    if word.endswith("s") and dictionary.verb(_without_s(word)):
        return _without_s(word), "present"
    return (word, "base") if dictionary.verb(word) else None


def is_participle(word: str) -> bool:
    """Whether the word can follow "was" in a passive."""
    found = verb_form(word)
    if found is None:
        return word.endswith("ed") and not pos(word)
    lemma, form = found
    return form == "participle" or inflect(lemma, "participle") == word or (form == "past" and word.endswith("ed"))


def split_head(phrase: str) -> tuple[str, str, str]:
    """A noun phrase as what comes before its head noun, the head, and what follows.

    >>> split_head("deputy chief of staff")
    ('deputy ', 'chief', ' of staff')
    """
    words = phrase.split(" ")
    end = next((at for at, word in enumerate(words) if at and word in PREPOSITIONS), len(words))
    if end == len(words) > 1 and words[-1].endswith(("ed", "en", "aid")) and _follows_its_noun(*words[-2:]):
        end -= 1
    return "".join(w + " " for w in words[: end - 1]), words[end - 1], "".join(" " + w for w in words[end:])


def _follows_its_noun(noun: str, word: str) -> bool:
    """Whether `word` is a participle after the head, as in "treatment given"."""
    return is_participle(word) and "noun" in pos(noun) and (word == "given" or not dictionary.noun(word))


@lru_cache(maxsize=8192)
def plural(noun: str) -> str:
    """The plural of a noun or noun phrase; one that is plural already stays."""
    if noun in _PLURALS:
        return _PLURALS[noun]
    before, head, after = split_head(noun)
    if head in _PLURALS:
        head = _PLURALS[head]
    elif head.isupper():
        head += "s"
    elif not is_plural(head):
        row = forms.rows("inflections", head).get("noun")
        if row and row[0][0]:
            head = row[0][0]
        elif not re.search("[^aiosu]s$", head):  # "tactics" and "darts" are listed as they stand
            head = head[:-2] + "es" if head.endswith("sis") else _add_s(head)
    return before + head + after


@lru_cache(maxsize=8192)
def singular(noun: str) -> str:
    """The singular of a noun or noun phrase."""
    before, head, after = split_head(noun)
    if head in _SINGULARS:
        head = _SINGULARS[head]
    elif (listed := dictionary.noun(head)) and (
        listed.counted or listed.sense in ("illness", "activity") or head[-1] == "a"
    ):
        pass  # "opera" and "measles" only look plural
    elif row := forms.rows("lemmas", head).get("noun"):
        head = next((lemma for lemma in row[0] if lemma != head), head)
    elif not forms.rows("lemmas", head).keys() - {"verb"} and not dictionary.is_adjective(head):
        head = _without_s(head)
    return before + head + after


def is_plural(noun: str) -> bool:
    """Whether a noun or noun phrase is plural in form."""
    return singular(noun) != noun
