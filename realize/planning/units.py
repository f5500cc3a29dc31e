"""Units: runs of messages that belong side by side whatever the order, and so are ordered as one item."""

from collections import Counter
from collections.abc import Sequence

from realize.planning.chronology import in_time
from realize.planning.messages import Content, Frame, Message
from realize.planning.phrases import mergeable

Unit = list[Message]

# The most units said in passing of an entity with a name, and of one that the reader could not be led back to.
_ASIDE, _LONG_ASIDE = 2, 8
_HUB = 5  # facts
_LONG_TEXT = 7  # messages; the learned weights have seen no more
_SHORT_TEXT = 6  # up to so many units, the order is left wholly to the metric


def bundle(content: Content) -> list[Unit]:
    """The messages, with those that will merge into one clause ("born in Leeds on 4 March") kept together."""
    if len(content.messages) == 1:
        return [[content.messages[0]]]
    pinned = content.constraints.ids
    units: list[Unit] = []
    subjects = content.subjects
    open_units: dict[object, Unit] = {}
    for message in content.messages:
        frame = _merging(message)
        if frame.stem and pinned.isdisjoint(message.facts):
            unit = open_units.setdefault((message.arguments[frame.head].members, frame.stem), [])
            if mergeable(frame, [_merging(each) for each in unit]):
                if not unit:
                    units.append(unit)
                unit.insert(len(unit) if frame.rank else 0, message)
                continue
        units.append([message])
    # "was written and directed by Ada Venn", "its mast is made of steel and is 30 metres tall"
    joined: dict[object, Unit] = {}
    for unit in units:
        first, frame = unit[0], unit[0].frames[0]
        key: object = id(unit)
        if len(unit) == 1 and pinned.isdisjoint(first.facts):
            if frame.noun and not _leads_on(first, subjects):
                key = (first.arguments[frame.head], frame.noun)
            elif frame.preposition is not None:
                key = (first.arguments, frame.head, frame.preposition)
        if (host := joined.setdefault(key, unit)) is not unit:
            host += unit
            host.sort(key=lambda each: each.frames[0].turn if frame.noun else each.frames[0].stage)
    return list(joined.values())


def in_series(units: list[Unit], content: Content) -> list[Unit]:
    """The units, with those of one series made one: "starts at Leeds and ends at York"."""
    if not any(unit[0].frames[0].turn for unit in units):
        return units
    runs: dict[object, list[Unit]] = {}
    for unit in units:
        first, frame = unit[0], unit[0].frames[0]
        free = frame.series and all(content.constraints.ids.isdisjoint(each.facts) for each in unit)
        runs.setdefault((first.arguments[0], frame.series) if free else id(unit), []).append(unit)
    if len(runs) == len(units):
        return units
    merged: dict[int, Unit] = {}
    for run in runs.values():
        leading = [unit for unit in run if _leads_on(unit[-1], content.subjects)]
        if len({unit[0].frames[0].turn for unit in run}) > 1 and len(leading) < 2:
            merged |= {id(unit): [] for unit in run}
            merged[id(run[0])] = [each for unit in sorted(run, key=lambda it: it[0].frames[0].turn) for each in unit]
    return [whole for unit in units if (whole := merged.get(id(unit), unit))]


def spokesman(unit: Unit, subjects: frozenset[str]) -> Message:
    """The message whose statement stands for the unit's."""
    own = [each for each in unit if each.arguments[:1] == unit[0].arguments[:1]]
    return max(own, key=lambda each: (each.frames[0].classifies, _leads_on(each, subjects), len(each.cf)))


def _leads_on(message: Message, subjects: frozenset[str]) -> bool:
    return bool(message.arguments) and not subjects.isdisjoint(message.arguments[-1].members)


def _merging(message: Message) -> Frame:
    usual, last = message.frames[0], message.frames[-1]
    return last if last.voice == "passive" and not usual.stem else usual


def with_parallels(units: Sequence[Unit], content: Content) -> list[Unit]:
    """The units of a long text, with those of one subject and class together, and those worded alike side by side.

    "It has a mast and a lamp. Its rack is R1 and its row is 4" reads better than the same facts taken in turns.
    """
    if len(units) <= _SHORT_TEXT:
        return list(units)
    pinned = content.constraints.ids
    groups: dict[object, dict[tuple[bool, str], list[Unit]]] = {}
    for unit in units:
        first, frame = unit[0], unit[0].frames[0]
        plain = not frame.stem and all(pinned.isdisjoint(each.facts) for each in unit)
        plain = plain and not any(_leads_on(each, content.subjects) for each in unit)
        key: object = id(unit)
        # Dates keep to their order in time.
        if plain and first.statement and getattr(first.statement.object, "kind", "") != "date":
            key = (first.arguments[0], first.statement.group, frame.head)
        groups.setdefault(key, {}).setdefault((bool(frame.noun), frame.verb), []).append(unit)
    return [
        [message for shape in sorted(shapes) for unit in counts_first(shapes[shape]) for message in unit]
        for shapes in groups.values()
    ]


def counts_first(run: list[Unit]) -> list[Unit]:
    """ "Has 4 legs and a weight of 3 kg" can share its verb, and "has a weight of 3 kg and 4 legs" cannot."""
    return sorted(run, key=lambda each: each[0].frames[0].words) if run[0][0].frames[0].verb == "have" else run


def with_satellites(units: Sequence[Unit], content: Content) -> list[Unit]:
    """The units, with the little that is said of a minor entity placed right after the unit that brings it up.

    There it can be a relative clause or an apposition. Anywhere else, the reader has to be led back to it.
    """
    about = by_subject(units)
    if len(about) < 2:
        return list(units)
    pinned = content.constraints.ids
    hosts: dict[tuple[str, ...], list[Unit]] = {}
    for unit in units:
        for message in unit:
            if message.statement and not message.arguments[-1].fixed:
                hosts.setdefault(message.arguments[-1].members, []).append(unit)
    sizes = {members: len(own) for members, own in about.items()}
    serial = {(unit[0].arguments[0].members, unit[0].frames[0].series) for unit in units if unit[0].frames[0].turn}
    moved: set[int] = set()
    folded: set[str] = set()
    # A chain folds up from its far end, for as long as it stays short.
    for members in sorted(about.keys() & hosts.keys(), key=lambda each: (-_depth(each, hosts), each)):
        own, host = about[members], min(hosts[members], key=lambda each: _depth(each[0].arguments[0].members, hosts))
        tags = all(_is_tag(each) for each in own)
        owner = host[0].arguments[0].members
        named = content.referents[members[0]].named
        # The rest of the host's series will follow it, and would part it from them.
        wanted = len(units) > _SHORT_TEXT or not named or tags or (owner, host[0].frames[0].series) in serial
        free = all(pinned.isdisjoint(message.facts) for each in (host, *own) for message in each)
        small = sizes[members] <= (_ASIDE if named else _LONG_ASIDE)
        alone = owner != members and (tags or all(each[0].arguments[0].members == owner for each in hosts[members]))
        # The metric could not see a link from inside a unit to a topic outside it.
        reached = {entity for each in own for message in each for entity in message.cf}
        closed = content.subjects & reached - folded <= {*members, *owner}
        if wanted and free and small and alone and closed and id(host) not in moved and content.topic not in members:
            folded.update(members)
            for unit in sorted(in_time(own), key=lambda each: each[0].frames[0].encloses - classifies(each)):
                host += unit
                moved.add(id(unit))
            sizes[owner] += sizes[members]
    return [unit for unit in units if id(unit) not in moved]


def by_subject(units: Sequence[Unit]) -> dict[tuple[str, ...], list[Unit]]:
    about: dict[tuple[str, ...], list[Unit]] = {}
    for unit in units:
        if unit[0].statement:
            about.setdefault(unit[0].arguments[0].members, []).append(unit)
    return about


def classifies(unit: Unit) -> bool:
    subject = unit[0].arguments[:1]
    return any(each.frames[0].classifies and each.arguments[:1] == subject for each in unit[:2])


def _is_tag(unit: Unit) -> bool:
    """Whether it takes only a word or two after the entity's name: "Leeds, England", "Ada Venn, a chemist"."""
    return len(unit) == 1 and (unit[0].frames[0].encloses or unit[0].frames[0].classifies)


def _depth(members: tuple[str, ...], hosts: dict[tuple[str, ...], list[Unit]]) -> int:
    depth = 0
    while members in hosts and depth <= _LONG_ASIDE:
        members, depth = hosts[members][0][0].arguments[0].members, depth + 1
    return depth


def hub(content: Content) -> str | None:
    """The subject of a long text that most facts concern, which is what a reader expects it to open with."""
    if len(content.messages) <= _LONG_TEXT:
        return None
    facts: Counter[str] = Counter()
    for message in content.messages:
        for argument in message.arguments:
            for entity in content.subjects.intersection(argument.members):
                facts[entity] += len(message.facts) // len(argument.members)
    # What no fact leads to is likelier to be the matter of the text.
    led_to = {member for each in content.messages if each.statement for member in each.arguments[-1].members}
    busiest = max(sorted(facts), key=lambda each: facts[each] * (1 if each in led_to else 1.25), default="")
    return busiest if facts[busiest] >= _HUB else None
