"""Conjuncts: the commas and the "and" between them, and the words that they need say only once."""

from collections.abc import Sequence
from itertools import pairwise

from ordering.values import Value
from realize.languages.english.grammar.clauses import Predicate
from realize.languages.english.grammar.frames import preposition
from realize.languages.english.grammar.number_words import ZERO
from realize.languages.english.grammar.punctuation import Pen
from realize.languages.english.grammar.templates import Template
from realize.languages.english.grammar.verb_groups import is_perfect
from realize.languages.english.words.morphology import PREPOSITIONS


def conjoin(sentence: Sequence[Predicate], at: int, pen: Pen) -> tuple[str, str]:
    """Write what goes before a conjunct. Returns what it must still say of its finite verb and the words after it."""
    this, link = sentence[at], sentence[at].worded.clause.link
    start, end = _extent(sentence, at)
    chain, place = sentence[start : end + 1], at - start - 1
    verbs = _shared_verbs(chain) if link == "coordinate" else [False] * (len(chain) - 1)
    tails = [bool(each.worded.wording.tail) and not each.worded.tails for each in chain[:-1]]
    tight = tails if any(tails) else verbs
    if len(set(tight)) > 1:
        comma, conjunction = not tight[place], True  # has a mast and a lamp, and is 30 metres tall
    else:
        # In "written by A and preceded by B and by C", the last two are one item of the series.
        last = end - (len(chain) > 2 and verbs[-1] and _repeats(*chain[-2:]) and not _repeats(*chain[-3:-1]))
        comma, conjunction = at < last or _needs_comma(chain[: last - start + 1], at - start, pen), at >= last
    if comma:
        pen.pause()
    pen.words("and" * conjunction)
    if start == at or not verbs[place]:
        return this.finite, this.rest
    return "", this.rest.rpartition(" ")[2] if _repeats(sentence[at - 1], this) else this.rest


def _extent(sentence: Sequence[Predicate], at: int) -> tuple[int, int]:
    """The first and the last of the conjuncts that this is one of."""
    this, start, end = sentence[at].worded, at, at
    while sentence[start].worded.clause.link == this.clause.link and sentence[start - 1].worded.about == this.about:
        start -= 1
    while end + 1 < len(sentence) and sentence[end + 1].worded.clause.link == this.clause.link:
        end += 1
    return start, end


def _shared_verbs(chain: Sequence[Predicate]) -> list[bool]:
    """For each conjunct but the first, whether it goes without its finite verb."""
    verbs = [_share_verb(*pair) for pair in pairwise(chain)]
    if len(chain) < 3 or (all(verbs) and not chain[0].rivalled):
        return verbs
    # Not "was preceded by Dusk, released in 1990 and produced by Ida".
    reducible = (each.worded.clause.frame.reducible and each.worded.tails for each in chain)
    return [shared and not misleads for shared, misleads in zip(verbs, reducible, strict=False)]


def _needs_comma(series: Sequence[Predicate], at: int, pen: Pen) -> bool:
    """Before an "and" that closes the series."""
    if at >= len(series):
        return False
    serial = len(series) > 2 and pen.conventions.american
    return serial or not at or pen.ends_in_a_list() or not _has_plain_reach(series, at)


def _has_plain_reach(chain: Sequence[Predicate], at: int) -> bool:
    """An "and" between unlike clauses, or after a list, a "not" or an "and", needs a comma to show its reach."""
    this, last, link = chain[at], chain[at - 1], chain[at].worded.clause.link
    alike = link == "coordinate" or all(each.noun and each.worded.wording.verb == "be" for each in chain)
    alike = alike or (len(chain) == 2 and _ends_in_figures(last))  # which nothing further can seem to join
    listing = any(len(each.worded.tails) > 1 for each in chain[:at])
    nested = last.worded.clause.link in {"reduced", "coordinate"} - {link} or last.worded.clause.frame.compound
    # Its dates would seem to hold for both verbs, or the "has" of "has worked since" to govern both.
    lent = (_is_dated(this) and not _is_dated(last)) or (last.since and this.past)
    return alike and not (listing or nested or lent or (_is_negated(last) and not _is_negated(this)))


def _repeats(one: Predicate, other: Predicate) -> bool:
    """Whether the second need say only its preposition: "works for Brill and for Corla"."""
    linked = other.rest.rpartition(" ")[2] in PREPOSITIONS and not other.rest.startswith(("a ", "an "))
    return linked and one.rest == other.rest and not (one.noun or other.noun)


def _ends_in_figures(predicate: Predicate) -> bool:
    """In a number, a date or a code."""
    last = (predicate.modifiers or [predicate.worded])[-1].line.objects[-1]
    return isinstance(last, Value) and " " not in last.text and any(map(str.isdigit, last.text))


def _is_negated(predicate: Predicate) -> bool:
    return predicate.worded.line.negated


def _is_dated(predicate: Predicate) -> bool:
    return any(each.is_dated for each in predicate.worded.line.scopes)


def _is_none(predicate: Predicate) -> bool:
    return predicate.rest.startswith("no ") or (predicate.worded.line.objects[0] == ZERO and " " not in predicate.rest)


def _share_verb(one: Predicate, other: Predicate) -> bool:
    """Whether one finite verb can serve both: "was written by Ada and edited by Eve"."""
    first, second = one.worded, other.worded
    if one.finite != other.finite or first.clause.link == "reduced" or first.line.scopes or second.line.scopes:
        return False
    if first.line.places and first.wording == second.wording:
        return True  # the rows of a group: "costs £8 in red and £9 in blue"
    if len(first.tails) > 1 or (len(second.tails) > 1 and not other.rest):
        return False
    if bool(first.wording.past) != bool(second.wording.past):
        return False  # an event and a state, though the subject's death puts both in the past
    return not _reaches_over(one, other) and (_repeats(one, other) or _sort(one) == _sort(other) != "")


def _reaches_over(one: Predicate, other: Predicate) -> bool:
    """Whether, with one verb, a part of either would seem to hold for both."""
    first, second = one.worded.wording, other.worded.wording
    bare_value = not other.rest and other.worded.tails and not other.worded.tails[0].tableau
    trails = first.after and not second.after and first.verb != "have"
    return any(
        (
            _is_none(one) and not _is_none(other),  # has no keeper and a fog signal
            bare_value and (one.rest.endswith(" of") or trails),  # has a weight of 3 kg and 4 legs
            second.after[1:].partition(" ")[0] in PREPOSITIONS and not first.after,  # uses A and B as a trainer
            other.modifiers and not one.modifiers,  # was built and opened in 1990
        )
    )


def _sort(predicate: Predicate) -> str:
    """What follows the verb. Only like can be joined to like; nothing can be joined to an empty sort."""
    wording, frame, rest = predicate.worded.wording, predicate.worded.clause.frame, predicate.rest
    if predicate.noun or wording.more or rest.startswith(("not", "also")):
        return ""
    if is_perfect(wording):
        return "" if rest.startswith("been") else f"perfect {frame.series}"
    if frame.reducible:
        # Without its "was", "awarded a medal" would read as active.
        return "passive" if preposition(wording) in PREPOSITIONS else ""
    if wording.verb == "be":
        return "noun" if frame.nominal else _sort_of_complement(wording, rest)
    first = rest.partition(" ")[0]
    return first if first in PREPOSITIONS else "object" * (wording.verb == "have" or first in ("", "a", "an"))


def _sort_of_complement(wording: Template, rest: str) -> str:
    if wording.after:
        return rest.partition(" ")[0] or ("noun" if wording.tail and wording.tail.article else "measure")
    return "adjective" if (not rest if wording.tail else " " not in rest) else ""
