"""What the text of one cell shows, in any language.

>>> is_prose("It likes sun and will not stand frost."), without_markup("<p>A small <b>pot</b></p>")
(True, 'A small pot')
>>> bookkeeping("https://orla.example/a/pot.jpg?w=90"), bookkeeping("nginx:1.25")
("an image's address", '')
"""

import re
from functools import lru_cache
from html import unescape
from html.entities import html5
from html.parser import HTMLParser

_GAP = re.compile(
    r"NA|NaN|nan|NULL|null|\\N|[-–—?.]{1,9}|#(?:N/A|NV|N/D|[A-Z/0]{3,9}[!?])|Err:\d{3}|NaT|<NA>"
    r"|0000-00-00(?: 00:00:00)?"
)
_IMAGE = r"[^\s,;|]*/[^\s,;|]*\.(?i:jpe?g|png|gif|webp|svg|avif|tiff?)(?:[?#][^\s,;|]*)?"
_BOOKKEEPING = {
    "an image's address": re.compile(rf"{_IMAGE}(?:[,;| ]+{_IMAGE})*[\"\]]*"),
    "a geometry": re.compile(
        r"(?:SRID=\d+;)?(?:MULTI)?(?:POLYGON|LINESTRING|POINT) ?Z? ?\([-\d\s(),.eE]+|<(?:Point|Polygon|LineString)>.*"
    ),
    "binary data": re.compile(r"<\d+ bytes>"),
    "the placeholder of an unknown value": re.compile(r"<?https?://\S+/\.well-known/genid/\S+"),
    "a hash": re.compile(r"(?=\d*[a-f])(?=[a-f]*\d)(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64})"),
}
_LONGEST_ADDRESS = 2000
_BLOCKS = frozenset({"p", "div", "br", "li", "ul", "ol", "tr", "td", "th", "h1", "h2", "h3", "h4"})
_ENTITY = re.compile(r"&(?:[a-z]{2,8}|#\d{2,6}|#x[\dA-Fa-f]{2,5});")
_MARKUP = re.compile(r"</(?:a|p|div|span|li|[uo]l|b|i|em|strong|h\d|td)>|<br ?/?>|^<p>", re.IGNORECASE)


def is_gap(text: str) -> bool:
    """Whether it is what programs write for a missing value."""
    return bool(_GAP.fullmatch(text))


def is_prose(text: str) -> bool:
    """Whether it is running text, and so no name."""
    said = text.split()
    if len(said) < 3:
        return False
    ended = text.endswith((".", "!", "?"))
    return (ended or len(said) >= 7) and 2 * sum(word.islower() for word in said) > len(said)


@lru_cache(maxsize=4096)
def bookkeeping(text: str) -> str:
    """What the value is, if it is one that no reader wants in a sentence."""
    if len(text) < 8 or any(len(part) > _LONGEST_ADDRESS for part in re.split("[,;| ]", text)):
        return ""
    return next((what for what, pattern in _BOOKKEEPING.items() if pattern.fullmatch(text)), "")


def without_markup(text: str) -> str:
    """The words that a browser would show, if the text is HTML."""
    if "<" not in text or not _MARKUP.search(text):
        return _ENTITY.sub(_character, text) if "&" in text else text
    page = _Page()
    page.feed(text)
    page.close()
    return " ".join("".join(page.words).split()) or text


def _character(entity: re.Match[str]) -> str:
    """`unescape` alone would find "&not" in "&notes;"."""
    return unescape(entity[0]) if "#" in entity[0] else html5.get(entity[0][1:], entity[0])


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.words.append(" " * (tag in _BLOCKS))

    def handle_endtag(self, tag: str) -> None:
        self.words.append(" " * (tag in _BLOCKS))

    def handle_data(self, data: str) -> None:
        self.words.append(data)
