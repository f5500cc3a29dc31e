"""Words for the codes of units."""

from realize.meaning.structures.phrasebook import Phrasebook


def _table(rows: str) -> dict[str, str]:
    """Rows of a code, or several with slashes between them, and its words."""
    pairs = (row.split(maxsplit=1) for row in " ".join(rows.split()).split("; "))
    return {code: words for codes, words in pairs for code in codes.split("/")}


# UN/CEFACT's common codes, then QUDT's names
_UNITS = _table("""KGM/KiloGM kg; GRM/GM g; MGM/MilliGM mg; TNE/TONNE tonnes; LBR/LB lb; ONZ/OZ oz; MTR/M m;
    CMT/CentiM cm; MMT/MilliM mm; KMT/KiloM km; INH/IN inches; FOT/FT feet; YRD/YD yards; SMI/MI miles; MTK/M2 m²;
    KMK/KiloM2 km²; FTK/FT2 square feet; HAR/HA hectares; ACR/AC acres; LTR/L litres; MLT/MilliL ml; MTQ/M3 m³;
    CMQ/CentiM3 cm³; SEC seconds; MIN minutes; HUR/HR/HOUR hours; DAY days; WEE/WK/WEEK weeks; MON/MO/MONTH months;
    ANN/YR/YEAR years; CEL/DEG_C °C; FAH/DEG_F °F; KEL kelvin; KMH km/h; HM mph; MTS m/s; KNT/KN knots; WTT/W W;
    KWT/KiloW kW; KWH/KiloW-HR kWh; BHP bhp; VLT/V V; AMP A; HTZ/HZ Hz; BAR bar; PAL/PA Pa; NU Nm; P1/PERCENT %;
    E34 GB; 4L MB; E14/KiloCAL kcal""")
_COUNTED = ("C62", "H87", "EA", "NUM", "UNITLESS")  # the units of a mere count
# The names of QUDT's that UN/CEFACT uses for another unit: its HA is a hank and its PA a packet.
CEFACT = _table("GM g/m²; HA HA; PA PA")


def unit_of(code: str, language: Phrasebook) -> str:
    """The unit for a code, such as "KGM" or "L-PER-SEC", or else the code."""
    if code in _COUNTED:
        return ""
    counted, _, per = code.partition("-PER-")
    if counted in _UNITS and per in _UNITS:
        return f"{_UNITS[counted]} per {language.singular(_UNITS[per])}"
    return _UNITS.get(code, code)
