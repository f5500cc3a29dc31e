"""The words for the codes of standards. Countries and languages come from Babel, which is loaded for a code alone.

>>> country("IQ"), language("no"), language("en-GB"), decoded("https://creativecommons.org/licenses/by-sa/4.0/", "")
('Iraq', 'Norwegian', 'British English', 'CC BY-SA 4.0')
"""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

_AS_THEY_STAND = ("US", "UK", "USA", "UAE", "EU", "UN", "ZZ")
_LANGUAGE = re.compile(r"([a-z]{2,3})(?:[-_]([A-Za-z]{2}))?")
_CREATIVE_COMMONS = re.compile(
    r"https?://creativecommons\.org/(?:licenses/([a-z-]+)|publicdomain/zero)/(\d\.\d)(?:/(?:legalcode|deed)[\w.-]*|/)?"
)
_LISTED_LICENCE = re.compile(r"https?://(?:spdx|opensource)\.org/licenses?/([\w.+-]+?)(?:\.html|\.php|/)?")


def decoded(code: str, kind: str) -> str | None:
    """The words for a code that shows its own standard, or for an expected country or language."""
    if kind == "country":
        return None if code in _AS_THEY_STAND else country(code)
    if kind == "language":
        return language(code)
    if code.startswith("http"):
        return _licence(code)
    return None


@cache
def _english() -> "Locale":
    from babel import Locale

    return Locale("en", "GB")


def country(code: str) -> str | None:
    """The name for a code of ISO 3166-1, of two letters or three."""
    if not re.fullmatch("[A-Z]{2,3}", code):
        return None
    from babel.core import get_global

    current = get_global("territory_aliases").get(code, [code])
    name = _english().territories.get(current[0]) if len(current) == 1 else None
    return name and str(name).replace(" & ", " and ")


def language(code: str) -> str | None:
    """The name for a code of ISO 639, with or without a region."""
    if not (parts := _LANGUAGE.fullmatch(code)):
        return None
    from babel.core import get_global

    names, base = _english().languages, parts[1]
    name = names.get(base) or names.get(get_global("language_aliases").get(base, ""))
    if not (name and parts[2]):
        return name and str(name)
    region = parts[2].upper()
    return names.get(f"{base}_{region}") or (country(region) and f"{name} ({country(region)})")


def _licence(address: str) -> str | None:
    if commons := _CREATIVE_COMMONS.fullmatch(address):
        return f"CC {commons[1].upper()} {commons[2]}" if commons[1] else f"CC0 {commons[2]}"
    listed = _LISTED_LICENCE.fullmatch(address)
    return f"the {listed[1]} licence" if listed else None
