"""Words for the codes of units."""

from realize.meaning.structures.code_tables import COUNTED, UNITS
from realize.meaning.structures.phrasebook import Phrasebook


def unit(code: str, language: Phrasebook) -> str:
    """The unit for a code, such as "KGM" or "L-PER-SEC", or else the code."""
    if code in COUNTED:
        return ""
    counted, _, per = code.partition("-PER-")
    if counted in UNITS and per in UNITS:
        return f"{UNITS[counted]} per {language.singular(UNITS[per])}"
    return UNITS.get(code, code)
