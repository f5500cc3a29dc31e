"""Units: runs of messages that belong side by side whatever the order, and so are ordered as one item."""

from collections.abc import Mapping, Sequence

from realize.planning.messages import Content, Frame, Message
from realize.planning.phrases import mergeable

Unit = list[Message]

# The most units said in passing of an entity with a name, and of one that the reader could not be led back to.
_ASIDE, _LONG_ASIDE = 2, 8
_PARALLELS = 3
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
            # A metric sees one statement for a unit, so a unit can lead on to only one other topic.
            forks = _leads_on(message, subjects) and any(_leads_on(each, subjects) for each in unit)
            if not forks and mergeable(frame, [_merging(each) for each in unit]):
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
    return list(joined.values())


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
    """The units of a long text, with those of one class that are worded alike in twos and threes.

    "It has a mast and a lamp. Its rack is R1 and its row is 4" reads better than the same facts taken in turns.
    """
    if len(units) <= _SHORT_TEXT:
        return list(units)
    pinned = content.constraints.ids
    kept: list[Unit] = []
    hosts: dict[object, Unit] = {}
    for unit in units:
        first, frame = unit[0], unit[0].frames[0]
        plain = len(unit) == 1 and not frame.stem and pinned.isdisjoint(first.facts)
        plain = plain and not _leads_on(first, content.subjects)
        # Dates keep to their order in time.
        if plain and first.statement and getattr(first.statement.object, "kind", "") != "date":
            key = (first.arguments[0], first.statement.group, frame.head, frame.roles[frame.head], frame.verb)
            if 0 < len(host := hosts.get(key, [])) < _PARALLELS:
                host += unit
                continue
            hosts[key] = unit
        kept.append(unit)
    return kept


def with_satellites(units: Sequence[Unit], content: Content) -> list[Unit]:
    """The units, with the little that is said of a minor entity placed right after the unit that brings it up.

    There it can be a relative clause or an apposition. Anywhere else, the reader has to be led back to it.
    """
    about = _by_subject(units)
    if len(about) < 2:
        return list(units)
    pinned = content.constraints.ids
    hosts: dict[tuple[str, ...], list[Unit]] = {}
    for unit in units:
        for message in unit:
            if message.statement and not message.arguments[-1].fixed:
                hosts.setdefault(message.arguments[-1].members, []).append(unit)
    sizes = {members: len(own) for members, own in about.items()}
    moved: set[int] = set()
    folded: set[str] = set()
    # A chain folds up from its far end, for as long as it stays short.
    for members in sorted(about.keys() & hosts.keys(), key=lambda each: (-_depth(each, hosts), each)):
        own, host = about[members], hosts[members][0]
        owner = host[0].arguments[0].members
        named = content.referents[members[0]].named
        wanted = len(units) > _SHORT_TEXT or not named or all(_is_tag(each) for each in own)
        free = all(pinned.isdisjoint(message.facts) for each in (host, *own) for message in each)
        small = sizes[members] <= (_ASIDE if named else _LONG_ASIDE)
        alone = all(each[0].arguments[0].members == owner for each in hosts[members]) and owner != members
        # The metric could not see a link from inside a unit to a topic outside it.
        reached = {entity for each in own for message in each for entity in message.cf}
        closed = content.subjects & reached - folded <= {*members, *owner}
        if wanted and free and small and alone and closed and id(host) not in moved and content.topic not in members:
            folded.update(members)
            for unit in sorted(own, key=lambda each: each[0].frames[0].encloses - classifies(each)):
                host += unit
                moved.add(id(unit))
            sizes[owner] += sizes[members]
    return [unit for unit in units if id(unit) not in moved]


def set_definitions_aside(units: Sequence[Unit], content: Content) -> tuple[list[Unit], dict[tuple[str, ...], Unit]]:
    """The units to be ordered, and by subject, those that say what it is: they will open whatever is said of it.

    What ties the subject to the topic goes even before that: "Ada wrote Dusk, a novel published in 1990".
    """
    if content.constraints.ids or not any(map(classifies, units)):
        return list(units), {}
    definitions: dict[tuple[str, ...], Unit] = {}
    aside: set[int] = set()
    for subject, own in _by_subject(units).items():
        definition = next(filter(classifies, own), None)
        if definition is None or len(own) == 1:
            continue
        ties = (each for each in own if each[0].arguments[-1].members == (content.topic,) and each[0].frames[1:])
        if (tie := next(ties, None)) and len(own) == 2:
            tie += definition
        else:
            definitions[subject] = [*(tie or ()), *definition]
            aside.add(id(tie))
        aside.add(id(definition))
    return [unit for unit in units if id(unit) not in aside], definitions


def _by_subject(units: Sequence[Unit]) -> dict[tuple[str, ...], list[Unit]]:
    about: dict[tuple[str, ...], list[Unit]] = {}
    for unit in units:
        if unit[0].statement:
            about.setdefault(unit[0].arguments[0].members, []).append(unit)
    return about


def with_definitions(units: Sequence[Unit], definitions: Mapping[tuple[str, ...], Unit]) -> list[Message]:
    """The messages of the ordered units, with each definition ahead of the first unit about its subject."""
    due = dict(definitions)
    messages: list[Message] = []
    for unit in units:
        if due:
            messages += due.pop(unit[0].arguments[0].members, ())
        messages += unit
    return messages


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
