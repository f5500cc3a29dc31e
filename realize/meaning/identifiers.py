"""The words inside identifiers: IRIs, ids and headers.

>>> local_name("http://dbpedia.org/resource/S%C3%A3o_Paulo"), words("hasBirthPlace"), fold("Birth_Place")
('São_Paulo', ['has', 'Birth', 'Place'], 'birthplace')
"""

import re
import unicodedata
from urllib.parse import unquote

# What does not tell two names apart. Signs do: "Price +/-" is no price, and "$/square feet" no area.
IDLE = re.compile(r"[^\w\0+−±<>≤≥=$£€¥₹%]+|_")


def local_name(iri: str) -> str:
    """The last part of an IRI, percent-decoded. Any other id is its own local name."""
    if "://" in iri or iri.startswith("#"):
        iri = re.split("[#/]", iri.rstrip("#/"))[-1]
    elif iri.startswith("urn:"):
        iri = iri.rpartition(":")[2]
    return unicodedata.normalize("NFC", unquote(iri))


def words(identifier: str) -> list[str]:
    """The words of an identifier in snake case, kebab case or camel case."""
    spaced = re.sub(r"(?<=[a-z])(?<!Mc)(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[a-z]{3})(?=\d)", " ", identifier)
    return re.findall(r"[^\W_]+", spaced)


def fold(name: str) -> str:
    """What is left of a name without case, spaces and punctuation, for comparing what people type."""
    return IDLE.sub("", with_minus(unicodedata.normalize("NFC", name)).casefold()) or name


def with_minus(name: str) -> str:
    """The dash that ends "Goals -" is a sign."""
    return re.sub(r"(?<=[ /])[-–]$", "−", name)
