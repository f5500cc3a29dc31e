"""Guessed wording for a predicate that is an adjective, where the object is more than yes or no.

>>> qualified_quality("navigable")[-2:]
('{s} is {o:adverb} navigable', '{s} is navigable ({o:common})')
"""

from realize.languages.english.guess.complements import as_quality
from realize.languages.english.guess.objects import sometime
from realize.languages.english.guess.phrases import LINKS, Words, is_adjective, is_noun, is_past
from realize.languages.english.words.morphology import is_plural
from realize.languages.english.words.senses import sense

_LINKS = {
    **dict.fromkeys("adjacent comparable endemic identical resistant similar susceptible vulnerable".split(), "to"),
    **dict.fromkeys("eligible famous liable notable responsible suitable valid".split(), "for"),
    **dict.fromkeys("compatible compliant incompatible".split(), "with"),
    **dict.fromkeys("allergic harmful poisonous toxic".split(), "to"),
}
_RESULTS = frozenset("or won lost drawn win loss lose draw pass fail passed failed".split())
_NO_QUALITIES = LINKS | {"left", "next", "read"}


def described(words: Words, value_kind: str) -> tuple[str, ...]:
    """Wordings for one adjective, or for a choice of them: "Public or private"."""
    if _RESULTS.issuperset(words) and "or" in words:
        return ("{s}'s result is {o:common}",)
    if words[0] in ("first", "last") and words[1:] in (("active",), ("available",), ("online",), ("open",)):
        return sometime(f"{{s}} was {' '.join(words)}")
    if "or" in words[:3] and all(
        word == "or" or is_adjective(word) or is_past(word) or is_noun(word) for word in words
    ):
        other = f'{{s}} has {{o}} listed under "{" ".join(words)}"'
        choice = any(is_adjective(word) or is_past(word) for word in words) and not is_plural(words[0])
        if choice or sense(words[0]) == "animal":
            return "{s} is {o:adjective}", *("{s} is a {o:noun}",) * (not any(map(is_past, words))), other
        return (other,) * (sense(words[0]) == "part")  # "Hand or machine"
    if len(words) == 2 and words[1] in ("friendly", "proof", "resistant", "safe") and value_kind in ("entity", "text"):
        return qualified_quality(as_quality(words))
    if words == ("open",) and value_kind != "date":
        spans = "{s} is open {o:duration}", "{s} has {o:number} open", "{s} is open on {o:date}"
        return *spans, *qualified_quality("open")
    if words == ("overall",) and value_kind == "number":
        return ("{s} has an overall figure of {o}",)
    if words[1:] or is_noun(word := words[0]) or is_past(word) or not is_adjective(word) or word in _NO_QUALITIES:
        return ()
    if link := _LINKS.get(word):
        return (f"{{s}} is {word} {link} {{o}}",)
    if value_kind == "date":
        return (f"{{s}} is {word} on {{o:date}}",)
    return (
        (f"{{s}} has {{o}} {word}",)
        if value_kind == "number"
        else qualified_quality(word, word.endswith(("able", "ible")))
    )


def qualified_quality(word: str, sure: bool = True) -> tuple[str, ...]:
    """The object says how far the adjective holds, which may be not at all.

    Unless that is `sure`, the adjective may be short for a noun phrase: "Medical" for a medical condition.
    """
    return (
        f'{{s}} has {{o:negative,quoted}} listed under "{word}"',
        f"{{s}} is {word} {{o:frequency}}",
        f"{{s}} is {{o:adverb}} {word}",
        f"{{s}} is {word} ({{o:common}})" if sure else f'{{s}} has {{o:quoted}} listed under "{word}"',
    )
