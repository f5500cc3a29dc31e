"""Wordings that are more than a subject, a verb and an object: with other columns, a fronted phrase, or "there is".

One whose subject is a slot keeps its clause, so that it agrees and joins others. Any other is said as written.

>>> wording = parse_wording("In {[year]}, {[home]} beat {[away]} {[for]}–{[against]}")
>>> wording.verb, wording.fillers
('beat', ('[home]', '[away]', '[year]', '[for]', '[against]'))
>>> parse_wording("there are {o} huts on {s}").is_free
True
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from ordering.errors import InputError
from realize.languages.english.grammar.templates import SIGNS, Slot, Template, finite, parse_template, read_slot
from realize.languages.english.words.morphology import PREPOSITIONS, inflect, verb_form

_LONGEST = 1000  # characters
_SLOT = re.compile(r"(?:\b([Aa]n?|[Tt]he) )?\{([so]|\[(?:[^\[\]]|\[[^\[\]]*\])+\])(?::([a-z, =|-]+))?\}")
_TURN = re.compile(r"(?<=[,;:.]) | (?=(?:and|or|but) )")
_OPENERS = frozenset({"a", "an", "the", "there", "this", "its", "no"}) | PREPOSITIONS
_NOBODY = Slot("s")
_Found = re.Match[str]


@lru_cache(maxsize=8192)
def parse_wording(text: str) -> Template:
    """Any wording; InputError says what is wrong with one."""
    text = " ".join(text.split())
    if len(text) > _LONGEST:
        raise InputError(f"a wording has {len(text):,} characters; the limit is {_LONGEST:,}")
    if braces := re.search(r"\{[^{}]*\}|[{}]", _SLOT.sub("", text)):
        hint = f"; a column is written {{[{braces[0][1:-1]}]}}" if re.fullmatch(r"\{\w[\w .-]+\}", braces[0]) else ""
        raise InputError(f"{text!r} has {braces[0]!r}, which is none of {{s}}, {{o}} and {{[Heading]}}{hint}")
    slots = [*_SLOT.finditer(text)]
    for each in slots:
        read_slot(each)
    fault = _fault(text, slots)
    try:
        if sorted(each[2] for each in slots) in (["s"], ["o", "s"]):
            return parse_template(text)
    except InputError:
        if fault:
            raise
    if fault:
        raise InputError(f"{text!r} {fault}")
    text = text.removesuffix(".") or text
    free = _free(text, [*_SLOT.finditer(text)])
    return _with_a_clause(text, [*_SLOT.finditer(text)], free) or free


def _fault(text: str, slots: Sequence[_Found]) -> str:
    """Why it is no sentence, if it is none. A label with its colon counts as one."""
    words = re.findall(r"[\w']+", _SLOT.sub(" ", text))
    if ": " not in text and not any(finite(each.lower(), True) for each in words if each not in PREPOSITIONS):
        return "needs a verb, such as 'is', 'owns' or 'founded', or else a label and a colon"
    if not slots or slots[0].start():
        return "needs a subject, such as {s}, or a capital" * (text[0].islower() and words[0] not in _OPENERS)
    verb = text[slots[0].end() :].removeprefix(" ").partition(" ")[0]
    if slots[0][2] == "s" and verb not in PREPOSITIONS and not finite(verb, False) and (found := finite(verb, True)):
        return f"is made to agree with its subject, so write it for a singular one: {inflect(found[0], 'present')!r}"
    return ""


def _free(text: str, slots: Sequence[_Found]) -> Template:
    fillers = ("", "", *(each[2] for each in slots or ()))
    pieces = _pieces(text, slots, 0, len(text)) or (Template(_NOBODY, "", before=text),)
    return Template(_NOBODY, "", front=pieces, fillers=fillers, text=text)


def _with_a_clause(text: str, slots: Sequence[_Found], free: Template) -> Template | None:
    """The first slot that opens the text, or follows a comma or another slot, and is the subject of a verb."""
    for at, head in enumerate(slots):
        owned = re.search(r"(?:^|(?<=, ))[Tt]he [^,{}]+ (?:of|in|for|at|on) $", text[: head.start()])
        start = owned.start() if owned else head.start()
        opening = text[:start]
        if not opening or (
            opening.endswith((", ", "} ")) and opening.split()[0].lower().rstrip(",") not in ("the", "a")
        ):
            with suppress(InputError):
                return _clause(text, slots, at, start)._replace(text=text, spare=free)
        if not head.start():
            break  # "{s}, in {[town]}, {[n]} km away, is…"
    return None


def _clause(text: str, slots: Sequence[_Found], at: int, start: int) -> Template:
    head, following = slots[at], slots[at + 1 :]
    tail, *more = _pieces(text, following, head.end(), len(text)) or (None,)
    middle = text[head.end() : following[0].start() if following else None]
    clause = parse_template(f"{text[start : head.start()]}{{s}}{middle}{'{o}' * bool(following)}")
    second = clause.before.partition(" ")[0]
    # In "{[team]} fans love it", the first word after the slot is no verb.
    nominal = head[2] != "s" and not (clause.noun or clause.past or clause.verb in ("be", "have"))
    if head[1] or read_slot(head).marks or (nominal and (not verb_form(middle.split()[0]) or verb_form(second))):
        raise InputError("its subject is more than a slot")
    front = _pieces(text, slots[:at], 0, start) or (
        (Template(_NOBODY, "", before=text[:start].strip()),) if start else ()
    )
    if tail:
        clause = clause._replace(tail=tail.tail, after=tail.after, glued=tail.glued)
    others = (each[2] for each in (*slots[:at], *following[1:]))
    fillers = (head[2], following[0][2] if following else "", *others)
    return clause._replace(front=front, more=tuple(filter(None, more)), fillers=fillers)


def _pieces(text: str, slots: Sequence[_Found], start: int, end: int) -> tuple[Template, ...]:
    """Each slot with the words that lead up to it and those that agree with it."""
    if not slots:
        return ()
    between = [_parted(text[one.end() : other.start()]) for one, other in pairwise(slots)]
    befores = [text[start : slots[0].start()], *(before for _, before in between)]
    afters = [*(after for after, _ in between), text[slots[-1].end() : end].rstrip()]
    pieces: list[Template] = []
    for at, (found, before, after) in enumerate(zip(slots, befores, afters, strict=True)):
        sign = before[-1] if before.endswith(SIGNS) else ""
        before = before.removesuffix(sign)
        glued = not text[: found.start() - len(sign)].endswith(" ")
        slot = read_slot(found)._replace(argument="o")
        if slot.article == "a" and _adjoins(text, slots[at : at + 2]):
            after = " "  # it only modifies the next slot: "a {[colour]} {o}"
        elif at and not slot.article and _continues(text, slots, at):
            slot = slot._replace(article="none")
        pieces.append(Template(_NOBODY, "", before=before.strip(), tail=slot, after=after, sign=sign, glued=glued))
    return tuple(pieces)


def _adjoins(text: str, pair: Sequence[_Found]) -> bool:
    return len(pair) == 2 and text[pair[0].end() : pair[1].start()] == " " and not pair[1][1]


def _continues(text: str, slots: Sequence[_Found], at: int) -> bool:
    """Whether a slot takes no article of its own: after a modifier, or at the end of "in {[town]}, {[country]}"."""
    last, this = slots[at - 1 : at + 1]
    if last[1] and _adjoins(text, (last, this)):
        return True
    placed = text[: last.start()].endswith((" in ", " at ")) and text[last.end() : this.start()] == ", "
    return placed and last.start() > text.index("{") and not text[this.end() :].startswith((", {", " and {", " or {"))


def _parted(between: str) -> tuple[str, str]:
    """What belongs to the slot before, and what to the slot after."""
    if turn := _TURN.search(between):
        return between[: turn.start()], between[turn.start() :]
    opening, space, last = between.rstrip().rpartition(" ")
    if space and (last in PREPOSITIONS or not between.endswith(" ")):
        return opening, between[len(opening) :]
    sign = between[-1] if between.endswith(SIGNS) else ""
    return between.removesuffix(sign).rstrip(), sign
