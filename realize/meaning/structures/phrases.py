"""Nodes that a writer puts as one phrase: a period, an address, opening hours, a download, one offer of several."""

from collections import Counter

from ordering.values import Value
from realize.meaning.structures.draft import Draft, slots

PERIOD = slots(
    start="start date, start, beginning, start time, begin of the begin, valid from",
    end="end date, end, end time, end of the end, valid through",
)
_ADDRESS = slots(
    street="street address",
    town="address locality, locality",
    region="address region, region",
    code="postal code",
    country="address country, country name, country",
)
_HOURS = slots(days="day of week", opens="opens", closes="closes")
_WEEK = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_CONTACT = slots(way="telephone, email, fax number", purpose="contact type")
_DOWNLOAD = slots(
    format="format, media type, encoding format", url="download url, access url, content url", size="byte size"
)
_OFFER = slots(
    price="price", name="category", seller="seller", state="stated as", code="sku", url="url", until="price valid until"
)


def span(said: dict[str, str]) -> str:
    """The words for a start, an end or both."""
    if "start" in said:
        return f"from {said['start']} to {said['end']}" if "end" in said else f"from {said['start']}"
    return f"until {said['end']}" if "end" in said else ""


def fold_periods(draft: Draft) -> None:
    for link in draft.wrappers():
        if (
            (parts := draft.parts(link.object, PERIOD))
            and not draft.telling_types(link)
            and "instance" not in draft.term(link)
        ):
            covers = draft.entry(link).key == "temporal coverage"
            draft.collapse(link, Value("text", "the period " * covers + span(draft.spelt(parts))))


def fold_addresses(draft: Draft) -> None:
    """An address with a street is written as on an envelope."""
    for link in draft.wrappers():
        parts = draft.parts(link.object, _ADDRESS) if draft.term(link).endswith("address") else None
        if not parts or "street" not in parts or any(draft.content(each.object) for (each,) in parts.values()):
            continue
        said = draft.spelt(parts)
        lines = [said[slot] for slot in ("street", "town", "region") if slot in said]
        lines[-1] = f"{lines[-1]} {said.get('code', '')}".rstrip()
        text = ", ".join(filter(None, (*lines, said.get("country", "").removeprefix("the "))))
        draft.collapse(link, _with_asides(text, draft.telling_types(link)), "address")


def fold_opening_hours(draft: Draft) -> None:
    for link in draft.wrappers():
        opening = draft.term(link).startswith("opening hours")
        parts = draft.parts(link.object, _HOURS, lists=["days"]) if opening else None
        if parts and "opens" in parts and "closes" in parts:
            said = draft.spelt(parts)
            days = _days(draft, [draft.words(each) for each in parts.get("days", ())])
            if said["opens"] == said["closes"] == "00:00":  # as search engines ask pages to say it
                draft.collapse(link, Value("text", days or "all days"), "closedDuring")
            else:
                hours = f"{said['opens']} to {said['closes']}{days and f' on {days}'}"
                draft.collapse(link, Value("text", hours), "openDuring")


def _days(draft: Draft, days: list[str]) -> str:
    run = [day for day in _WEEK if day in days]
    if len(run) == len(days) > 2 and " ".join(run) in " ".join(_WEEK):
        return "all days" if len(run) == len(_WEEK) else f"{run[0]}s to {run[-1]}s"
    return draft.language.listed([f"{day}s" if day in _WEEK else day for day in days])


def fold_contacts(draft: Draft) -> None:
    """A contact point's numbers and addresses are its owner's, each with what it is for."""
    for link in draft.wrappers():
        parts = draft.parts(link.object, _CONTACT, lists=["way"]) if draft.term(link) == "contact point" else None
        if parts and "way" in parts:
            purposes = parts.get("purpose", [])
            asides = [*map(draft.words, purposes), *draft.telling_types(link)]
            ways = [fact._replace(object=_with_asides(draft.words(fact), asides)) for fact in parts["way"]]
            draft.lift(link, ways, purposes)


def fold_downloads(draft: Draft) -> None:
    for link in draft.wrappers():
        parts = draft.parts(link.object, _DOWNLOAD) if draft.term(link) in ("distribution", "encoding") else None
        if parts and parts.keys() - {"size"} and not draft.telling_types(link):
            said = draft.spelt(parts)
            text = " at ".join(said[slot] for slot in ("format", "url") if slot in said)
            size = said.get("size", "")
            size = draft.language.written(Value("number", size, "bytes")) if size.isdigit() else size
            draft.collapse(
                link, _with_asides(text, [size] if size else []), "obtainableAs" if "format" in said else "obtainableAt"
            )


def fold_offers(draft: Draft) -> None:
    """Of several offers, each is a price with what sets it apart."""
    links = [link for link in draft.wrappers(named=True) if draft.term(link) == "offers"]
    counts = Counter(link.subject for link in links)
    for link in links:
        parts, node = draft.parts(link.object, _OFFER, ["state"]), draft.entity(link.object)
        # A lone offer's facts become its owner's, unless the owner has a state of its own.
        stated = any(draft.term(each) == "stated as" for each in draft.content(link.subject))
        if not parts or "price" not in parts or (counts[link.subject] == 1 and node.anonymous and not stated):
            continue
        sellers = [each.object for each in parts.get("seller", ())]
        if draft.telling_types(link) or any(map(draft.content, sellers)):
            continue
        said = draft.spelt(parts)
        asides = [None if node.anonymous else node.name, *map(said.get, ("name", "code", "state"))]
        asides += (f"{word} {said[slot]}" for slot, word in (("until", "until"), ("url", "at")) if slot in said)
        text = f"{said['price']} from {said['seller']}" if sellers else said["price"]
        draft.collapse(link, _with_asides(text, [each for each in asides if each]), "priceSpan")


def _with_asides(text: str, asides: list[str]) -> Value:
    return Value("text", f"{text} ({', '.join(asides)})" if asides else text)
