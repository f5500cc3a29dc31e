"""What the heading that a name stands under shows of its article. `heads.txt` gives the headings their roles.

>>> is_a_party("Danes", "agent"), is_a_sort("Kora", "product", "instrument"), is_a_sort("Polly", "animal", "bird")
(True, True, False)
"""

import re

from realize.languages.english.names import gazetteer
from realize.languages.english.names.collectives import is_a_people
from realize.languages.english.names.countries import is_demonym
from realize.languages.english.names.gazetteer import Listing
from realize.languages.english.names.name_shapes import AT_HOME, is_plain
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import is_plural, look_up

_POWERS = tuple(
    "Army Board Borough Church City Committee Council County Crown Government Navy Parish Police State".split()
)
_SIDES_AT_WAR = ("Union", "Confederacy", "Axis", "Entente", "Coalition", "Empire")
_WARES = ("product", "vehicle", "part", "book")
_STYLES = frozenset("Captain Doctor Dr Father Lady Miss Mr Mrs Ms Nurse Officer Professor Sergeant Sir Sister".split())
_TRADES = frozenset("center centre gallery line mail post underground".split())
BINOMIAL = re.compile(r"[A-Z][a-z]+ [a-z]+(?:us|a|um|is|i|ae|ens|o|es)")


def is_a_sort(name: str, kind: str, noun: str) -> bool:
    """Whether a name in a list of instruments, birds or the like stands for all of its sort: the kora."""
    last = name.rpartition(" ")[2].lower()
    found = look_up(last)
    role = gazetteer.role(noun)
    ware = role == "ware" or (not noun and kind in ("thing", "product"))
    if ware and found and " " not in name and not gazetteer.may_be_given(name):  # "Kettle" is no name
        return found.counted and not found.namelike and found.sense in _WARES and not is_plural(last) and name.istitle()
    if kind == "organism" and not noun and found and " " not in name:  # the lion, where no fact shows a pet
        return found.counted and found.sense in ("animal", "plant") and not is_plural(last) and name.istitle()
    if role != "sort" or is_plural(last) or (found and not found.counted and found.sense != "animal"):
        return False
    own = dictionary.is_given_name(name) or name.isupper() or re.search(r"\d|['’]s ", name)
    return not own and (bool(found) or not BINOMIAL.fullmatch(name))


def is_a_dignitary(words: list[str], role: str, listed: Listing) -> bool:
    """Whether a title stands for whoever holds it: the Duke of Keth or, as one who acts, the Lord Mayor."""
    title, linked = gazetteer.core(" ".join(words))
    office = gazetteer.office(title[-1])
    if linked:
        return office == "noble" and len(title) < 3 and not dictionary.is_given_name(title[0]) and "of" in words
    if listed.kind == "person" or (words[1:] and words[-1] == "Emperor"):
        return True
    first, last = (dictionary.noun(word.lower()) for word in (words[0], words[-1]))
    trade = last and last.sense in ("person", "role") and not last.namelike and not (first and first.namelike)
    styled = len(words) > 1 and words[0].rstrip(".") in _STYLES
    personal = styled or gazetteer.may_be_given(words[0])
    if last and last.namelike and words[1:] and words[0] not in ("Lord", "Crown", "Grand", "District", "High"):
        return False  # a surname, such as King
    acts = role in ("agent", "holder") and bool(office or trade)
    return acts and is_plain(words) and not personal and words[0] not in AT_HOME


def is_a_party(name: str, role: str) -> bool:
    """Whether a people or a power is named as one that acts: the Danes, the French, the Crown."""
    if role not in ("side", "firm", "agent", "holder"):
        return False
    nation = role in ("side", "agent") and is_demonym(name) and name.endswith(("sh", "ch", "ese", "ss"))
    nation = nation or (role in ("side", "agent") and gazetteer.nickname_kind(name) == "people")
    return nation or is_a_people(name) or name in (_POWERS + _SIDES_AT_WAR if role == "side" else _POWERS)


def is_a_sight(name: str, head: Listing) -> bool:
    """Whether a thing on show is called by a count noun: the Sun Stone, but Harlby Castle and Temple IV."""
    words, linked = gazetteer.core(name)
    found = look_up(words[-1].lower())
    if linked and len(words) == 1 and name.startswith(f"{words[0]} of ") and found:
        return True
    if head.article or gazetteer.opener(name).article == "bare" or not (words[1:] or linked) or not words[-1].istitle():
        return False
    personal = dictionary.is_given_name(words[0]) or words[0] in ("St", "St.", "Saint", "Old", "Big", "Little")
    return bool(found and (found.counted or found.sense == "substance")) and not personal and "and" not in words


def is_on_site(words: list[str], head: Listing) -> bool:
    """Whether a building is called by what it is: the Abbey, the Old School, but Main Street."""
    found = dictionary.noun(words[-1].lower())
    if not found or not found.counted or not words[-1].istitle() or head.kind == "place":
        return False
    if words[1:]:
        return len(words) == 2 and words[0] in ("Main", "Old") and found.sense in ("structure", "school", "place")
    sited = found.sense == "structure" or words[0] in ("Showground", "Coalfield", "Waterfront", "Harbour", "Beach")
    return sited and not found.namelike and words[0] not in ("Flat", "Home", "Reception")


def is_trade_name(name: str, head: Listing, noun: str) -> bool:
    """Whether a firm or a walk is only called after what its head names: Green Valley, Orla Line."""
    words, linked = gazetteer.core(name)
    last = words[-1].lower()
    if linked or last == noun.rpartition(" ")[2] or last in ("trail", "path", "region", "district"):
        return False
    return (
        head.kind in ("place", "event")
        or (head.doubtful and len(words) == 2 and head.kind == "book")
        or (last in _TRADES and gazetteer.opener(name).article != "grand")
    )
