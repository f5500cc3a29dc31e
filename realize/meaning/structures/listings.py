"""Steps and list items: nodes that only give their content a position."""

from ordering.values import Value
from realize.facts import Fact
from realize.meaning.structures.draft import Draft, slots

_STEPS = frozenset({"step", "steps", "recipe instructions"})
_STEP = slots(text="text", position="position", link="url, image")
_ITEM = slots(item="item, url", position="position")


def fold_steps(draft: Draft) -> None:
    """Steps are quoted in one list, each with its name and number if it has them."""
    positions: dict[Fact, str] = {}
    for link in draft.wrappers(named=True):
        parts = draft.parts(link.object, _STEP, ["link"]) if draft.term(link) in _STEPS else None
        if parts and "text" in parts:
            for fact in parts.pop("link", ()):
                draft.set_aside(fact, "bookkeeping: links to a step's part of a page")
            said, name = draft.spelt(parts), _name(draft, link)
            text = said["text"] if said["text"].startswith(name) else f"{name}: {said['text']}"
            positions[link] = said.get("position", "")
            draft.collapse(link, _numbered(positions[link], f'"{text.removesuffix(".")}"'), "quotedSteps")
    _sort(draft, positions)


def fold_list_items(draft: Draft) -> None:
    """An item is its name, or what it holds, after its number."""
    positions: dict[Fact, str] = {}
    for link in draft.wrappers(named=True):
        parts = draft.parts(link.object, _ITEM) if draft.term(link) == "item list element" else None
        if not parts or draft.telling_types(link):
            continue
        said, name = draft.spelt(parts), _name(draft, link)
        item = said.get("item", name)
        if "position" in said and item:
            positions[link] = said["position"]
            text = item if name in ("", item) else f"{name} ({item})"  # a breadcrumb has a name and an address
            draft.collapse(link, _numbered(said["position"], text), "numberedItems")
        elif item and not name:
            draft.collapse(link, parts["item"][0].object)
    _sort(draft, positions)


def _name(draft: Draft, link: Fact) -> str:
    return "" if draft.is_blank(link.object) else draft.words(link)


def _numbered(position: str, text: str) -> Value:
    return Value("text", f"({position}) {text}" if position else text)


def _sort(draft: Draft, positions: dict[Fact, str]) -> None:
    numbered = [link for link, position in positions.items() if position.isdecimal()]
    draft.reorder(sorted(numbered, key=lambda link: (link.subject, len(positions[link]), positions[link])))
