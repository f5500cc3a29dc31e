"""An OpenDocument workbook's number styles, spelt as the number formats that other workbooks have."""

from typing import Any

from realize.readers.sheets.grid import SHOWS_NOTHING

OWN_CURRENCY = "¤"

_FIELDS = {"year": "yy", "day": "d", "day-of-week": "ddd", "month": "m", "hours": "h", "minutes": "m", "seconds": "s"}
_FIXED = {"am-pm": "AM/PM", "text-content": "@", "fraction": "# ?/?", "fill-character": ""}
_USUAL_SECTIONS = ([">=0"], [">0"], [">0", "<0"], [">=0", "<0"], [">0", "<0", "=0"])
_LONGEST_DESCENT = 20  # of styles that inherit


class Styles:
    def __init__(self, document: Any) -> None:
        roots = (document.styles.root, document.content.root)
        found = (each for root in roots for each in root.get_elements("*/*[@style:name]"))
        self._styles = {
            (it.get_attribute_string("style:family") or it.tag.partition(":")[0], _name(it)): it for it in found
        }
        self._formats: dict[str | None, str] = {}

    def shows(self, table_style: str | None) -> bool:
        style = self._styles.get(("table", table_style))
        return style is None or not style.xpath("style:table-properties[@table:display='false']")

    def number_format(self, cell_style: str | None, value_type: str | None) -> str:
        if cell_style not in self._formats:
            self._formats[cell_style] = self._inherited(cell_style)
        return self._formats[cell_style] or ("0%" if value_type == "percentage" else "")

    def _inherited(self, name: str | None) -> str:
        for _ in range(_LONGEST_DESCENT):
            if (style := self._styles.get(("table-cell", name))) is None:
                break
            if (data := self._styles.get(("number", style.get_attribute_string("style:data-style-name")))) is not None:
                return self._sections(data)
            name = style.get_attribute_string("style:parent-style-name")
        return ""

    def _sections(self, style: Any) -> str:
        maps = style.get_elements("style:map")
        conditions = [
            it.get_attribute_string("style:condition").removeprefix("value()").replace("!=", "<>") for it in maps
        ]
        mapped = (self._styles.get(("number", it.get_attribute_string("style:apply-style-name"))) for it in maps)
        codes = ["" if each is None else _code(each) for each in (*mapped, style)]
        if maps and not any(codes):
            return SHOWS_NOTHING
        if conditions not in _USUAL_SECTIONS:
            codes[:-1] = (f"[{condition}]{code}" for condition, code in zip(conditions, codes, strict=False))
        return ";".join(codes)


def _name(style: Any) -> str | None:
    name: str | None = style.get_attribute_string("style:name")
    return name


def _code(style: Any) -> str:
    codes = [_piece(each, style.tag) for each in style.children if each.tag.startswith("number:")]
    if codes and style.get_attribute_string("number:truncate-on-overflow") == "false":
        codes[0] = f"[{codes[0]}]"  # a duration
    return "".join(codes)


def _piece(element: Any, style: str) -> str:
    kind: str = element.tag.removeprefix("number:")
    if kind in _FIELDS:
        code: str = _FIELDS[kind] + _FIELDS[kind][0] * (element.get_attribute_string("number:style") == "long")
        return code + "mm" * bool(element.get_attribute_string("number:textual") == "true") + _decimals(element)
    if kind in ("number", "scientific-number"):
        return _digits(element) + "E+00" * (kind != "number")
    if kind in _FIXED:
        return _FIXED[kind]
    text = element.text or OWN_CURRENCY * (kind == "currency-symbol")
    return "%".join(map(_quoted, text.split("%"))) if style == "number:percentage-style" else _quoted(text)


def _digits(element: Any) -> str:
    embedded = {_whole(it, "position"): it.text for it in element.get_elements("number:embedded-text")}
    if element.get_attribute_string("number:decimal-places") is None and not embedded:
        return "General"
    zeros, grouped = _whole(element, "min-integer-digits"), element.get_attribute_string("number:grouping") == "true"
    places = range(max(zeros, 4 * grouped, max(embedded, default=0) + 1))
    digits = (
        ("0" if at < zeros else "#") + "," * (grouped and at == 3) + _quoted(embedded.get(at, ""))
        for at in reversed(places)
    )
    thousands = len(element.get_attribute_string("number:display-factor") or "") // 3
    return "".join(digits) + _decimals(element) + "," * thousands


def _decimals(element: Any) -> str:
    most = _whole(element, "decimal-places")
    least = _whole(element, "min-decimal-places", most)
    return f".{'0' * least}{'#' * (most - least)}" if most else ""


def _whole(element: Any, name: str, default: int = 0) -> int:
    return min(int(element.get_attribute_string(f"number:{name}") or default), 99)


def _quoted(text: str) -> str:
    return text and '"{}"'.format(text.replace('"', ""))
