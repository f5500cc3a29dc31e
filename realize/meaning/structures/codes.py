"""Words for the codes of units."""

from realize.languages.english.words.morphology import singular
from realize.meaning.structures.code_tables import COUNTED, UNITS


def unit(code: str) -> str:
    """The unit for a code, or else the code.

    >>> unit("KGM"), unit("L-PER-SEC"), unit("furlongs")
    ('kg', 'litres per second', 'furlongs')
    """
    if code in COUNTED:
        return ""
    counted, _, per = code.partition("-PER-")
    if counted in UNITS and per in UNITS:
        return f"{UNITS[counted]} per {singular(UNITS[per])}"
    return UNITS.get(code, code)
