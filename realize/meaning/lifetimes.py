"""What the facts show to have become of an entity, and so whether it is told of in the past."""

import re
from functools import lru_cache
from typing import Literal

from ordering.values import FALSE, Value
from realize.languages.english.words.morphology import split_head
from realize.languages.english.words.senses import is_a
from realize.meaning import clock
from realize.wording.entry import Entry

Fate = Literal[
    "ended",
    "died",  # which says nothing of a thing: a hoard outlasts its burial
    "extinct",  # which a volcano survives
    "historical",  # dated so long ago that, if a person, it is dead
    "over",  # dated in the past, so that, if an event, it is over
    "finished",  # which ends a project, but not a building
    "cancelled",
    "retired",
    "ahead",  # its date is still to come, whatever else is closed or over
]
ENDED = frozenset(
    """abolished dead deceased decommissioned defunct demolished destroyed disbanded discontinued dissolved ended
    extinct scrapped sunk""".split()
)
_STATUSES: dict[str, Fate] = {
    **dict.fromkeys("closed complete completed concluded done finished terminated".split(), "finished"),
    **dict.fromkeys(("cancelled", "canceled", "called off"), "cancelled"),
    "retired": "retired",
}
_UNENDED = re.compile(r"(?i:still|alive|living|active|present|current|ongoing|incumbent|never|not|none)\b")
_UNDERTAKINGS = frozenset("campaign experiment grant initiative programme project sprint study survey trial".split())


def fates_shown(entry: Entry, thing: str | Value, words: str) -> list[Fate]:
    """Those of a fact's subject. `words` are its object's."""
    found: list[Fate] = []
    if entry.ends or entry.key in ("retired", "active years end date"):
        if thing != FALSE and not _UNENDED.match(words) and not clock.is_future(_as_value(thing)):
            found.append("retired" if not entry.ends else "died" if entry.subject == "person" else "ended")
    elif entry.key.endswith(("status", "fate", "stated as")):
        status = words.lower()
        if status.partition(" ")[0] in ENDED:
            found.append("extinct" if status == "extinct" else "ended")
        elif entry.key in ("status", "stated as") and status in _STATUSES:  # and not that of its payment
            found.append(_STATUSES[status])
    if entry.dates and clock.is_future(_as_value(thing)):
        found.append("ahead")
    elif _takes_a_date(entry.say) and clock.is_past(date := _as_value(thing)):
        if clock.is_long_past(date):
            found.append("historical")
        # What starts at a time of day does not last for long.
        if entry.dates or (entry.key == "start date" and "T" in date.text):
            found.append("over")
        if entry.key == "lifespan" and date.kind == "text":
            found.append("died")
        if entry.key == "years active" and re.search(r"[-–]\d+$", date.text):
            found.append("retired")
    return found


def _as_value(thing: str | Value) -> Value:
    return thing if isinstance(thing, Value) else Value("text", thing)


@lru_cache(maxsize=8192)
def _takes_a_date(say: tuple[str, ...]) -> bool:
    return any("{o:date" in wording for wording in say)


def has_ended(name: str, kind: str, noun: str, fates: frozenset[Fate]) -> bool:
    if kind == "event" and (fates & {"over", "cancelled"} or _is_of_a_past_year(name)):
        return True
    fought = noun in ("", "battle", "siege") and re.match("(?:Battle|Siege) of ", name)
    if kind == "event" and "ahead" not in fates and (fought or "finished" in fates):
        return True
    if not fates:
        return False
    head = split_head(noun)[1]
    return (
        "ended" in fates
        or ("died" in fates and not any(is_a(kind, each) for each in ("product", "place", "work")))
        or ("extinct" in fates and not is_a(kind, "place"))
        or ("historical" in fates and (kind == "person" or head in ("dynasty", "empire")))
        or ("finished" in fates and head in _UNDERTAKINGS)
        or ("cancelled" in fates and (head in _UNDERTAKINGS or head in ("series", "show", "sitcom")))
    )


def _is_of_a_past_year(name: str) -> bool:
    """Whether a name opens or ends with one: the 2019 Orla Open."""
    year = re.search(r"^\d{4}(?= )|(?<= )\d{4}$", name)
    return bool(year and clock.is_past(Value("number", year[0])))
