"""Conjuncts: the commas and the "and" between them, and the words that they need say only once."""

from collections.abc import Sequence
from itertools import pairwise

from realize.languages.english.grammar.clauses import Predicate
from realize.languages.english.grammar.frames import preposition
from realize.languages.english.grammar.number_words import ZERO
from realize.languages.english.grammar.punctuation import Pen
from realize.languages.english.grammar.verb_groups import is_perfect
from realize.languages.english.words.morphology import PREPOSITIONS


def conjoin(sentence: Sequence[Predicate], at: int, pen: Pen) -> tuple[str, str]:
    """Write what goes before a conjunct. Returns what it must still say of its finite verb and the words after it."""
    this, link = sentence[at], sentence[at].worded.clause.link
    start = end = at
    while sentence[start].worded.clause.link == link and sentence[start - 1].worded.about == this.worded.about:
        start -= 1
    while end + 1 < len(sentence) and sentence[end + 1].worded.clause.link == link:
        end += 1
    chain, place = sentence[start : end + 1], at - start - 1
    verbs = [link == "coordinate" and _share_verb(*pair) for pair in pairwise(chain)]
    if len(chain) > 2 and (not all(verbs) or chain[0].rivalled):
        # Not "was preceded by Dusk, released in 1990 and produced by Ida".
        verbs = [
            shared and not (each.worded.clause.frame.reducible and each.worded.tails)
            for shared, each in zip(verbs, chain, strict=False)
        ]
    tails = [bool(each.worded.wording.tail) and not each.worded.tails for each in chain[:-1]]
    tight = tails if any(tails) else verbs
    if len(set(tight)) > 1:
        comma, conjunction = not tight[place], True  # has a mast and a lamp, and is 30 metres tall
    else:
        # An "and" after a list, or between unlike clauses, needs a comma to show its reach.
        alike = link == "coordinate" or all(each.noun and each.worded.wording.verb == "be" for each in chain)
        plain = start < at and alike and all(len(each.worded.tails) < 2 for each in sentence[start:at])
        plain = plain and sentence[at - 1].worded.clause.link not in {"reduced", "coordinate"} - {link}
        # Nor may a "not" or an "and" inside the last conjunct seem to reach over this one.
        plain = (
            plain
            and not (pen.ends_in_a_list() or sentence[at - 1].worded.clause.frame.compound)
            and (_is_negated(this) or not _is_negated(sentence[at - 1]))
        )
        serial = len(chain) > 2 and pen.conventions.american
        comma, conjunction = at < end or not plain or serial, at == end
    if comma:
        pen.pause()
    pen.words("and" * conjunction)
    if start == at or not verbs[place]:
        return this.finite, this.rest
    # "works for Brill and for Corla" repeats only the preposition.
    last = this.rest.rpartition(" ")[2]
    repeated = this.rest == sentence[at - 1].rest and last in PREPOSITIONS and not this.rest.startswith(("a ", "an "))
    return "", last if repeated else this.rest


def _is_negated(predicate: Predicate) -> bool:
    return predicate.worded.line.negated


def _is_none(predicate: Predicate) -> bool:
    return predicate.rest.startswith("no ") or predicate.worded.line.objects[0] == ZERO


def _share_verb(one: Predicate, other: Predicate) -> bool:
    """Whether one finite verb can serve both: "was written by Ada and edited by Eve"."""
    first, second = one.worded, other.worded
    if one.finite != other.finite or first.clause.link == "reduced":
        return False
    if len(first.tails) > 1 or (len(second.tails) > 1 and not other.rest):
        return False
    if _is_none(one) and not _is_none(other):
        return False  # in "has no keeper and a fog signal", the "no" seems to reach over both
    bare_value = not other.rest and second.tails and not second.tails[0].tableau
    trails = first.wording.after and not second.wording.after and first.wording.verb != "have"
    if bare_value and (one.rest.endswith(" of") or trails):
        return False  # "has a weight of 3 kg and 4 legs", "takes 20 minutes to prepare and 35 minutes"
    if second.wording.after[1:].partition(" ")[0] in PREPOSITIONS and not first.wording.after:
        return False  # in "uses the Tern and the Auk as a trainer", the role would hold for both
    if other.modifiers and not one.modifiers:
        return False  # the date of the second would seem to hold for both
    if bool(first.wording.past) != bool(second.wording.past):
        return False  # an event and a state, though the subject's death puts both in the past
    return _sort(one) == _sort(other) != ""


def _sort(predicate: Predicate) -> str:
    """What follows the verb. Only like can be joined to like; nothing can be joined to an empty sort."""
    wording, frame, rest = predicate.worded.wording, predicate.worded.clause.frame, predicate.rest
    if predicate.noun or rest.startswith(("not", "also")):
        return ""
    if is_perfect(wording):
        return "" if rest.startswith("been") else f"perfect {frame.series}"
    if frame.reducible:
        # Without its "was", "awarded a medal" would read as active.
        return "passive" if preposition(wording) in PREPOSITIONS else ""
    if wording.verb != "be":
        first = rest.partition(" ")[0]
        return (
            first if first in PREPOSITIONS else "object" if wording.verb == "have" or first in ("", "a", "an") else ""
        )
    if frame.nominal or wording.after:
        return (
            "noun"
            if frame.nominal
            else rest.partition(" ")[0] or ("noun" if wording.tail and wording.tail.article else "measure")
        )
    return "adjective" if (not rest if wording.tail else " " not in rest) else ""
