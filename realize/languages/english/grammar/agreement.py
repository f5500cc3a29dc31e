"""What in a wording, besides its first verb, must suit the subject: a second verb, and "its"."""

import re

from realize.languages.english.grammar.mentions import POSSESSIVE, PRONOUNS
from realize.languages.english.grammar.templates import Template
from realize.languages.english.names.characters import Character
from realize.languages.english.words.morphology import inflect, verb_form


def second_verb(wording: Template, rest: str, many: bool, past: bool) -> str:
    """The words after the first verb of "buys and sells", in its number and tense."""
    if not rest.startswith(("and ", "or ")) or wording.verb in ("be", "have"):
        return rest
    conjunction, second, *others = rest.split(" ")
    lemma, form = verb_form(second) or ("", "")
    if form != "present":
        return rest
    return " ".join((conjunction, inflect(lemma, "past") if past else lemma if many else second, *others))


def with_possessive(wording: Template, subjects: list[Character]) -> Template:
    """The wording with "its" made the subject's own possessive, which is "their" where no gender is stated."""
    if wording.noun or not subjects or "its " not in f"{wording.before} {wording.after}":
        return wording
    one = subjects[0]
    pronoun = "they" if subjects[1:] else one.pronoun or ("they" if one.kind == "person" else "it")
    own = PRONOUNS[pronoun][POSSESSIVE]
    # Elsewhere after the object, it may be the object's.
    return wording._replace(
        before=re.sub(r"\bits\b", own, wording.before), after=wording.after.replace(" as its ", f" as {own} ")
    )
