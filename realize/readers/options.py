"""How files are read, and which texts are taken from them."""

import io
from dataclasses import dataclass, field
from os import PathLike
from typing import get_args

from ordering.corpora import Settings
from ordering.dates import DateOrder
from ordering.errors import OptionError, suggestion
from ordering.quantities import DecimalMark
from ordering.values import Notation

# Each format, with its extensions. An `.xml` file's root element tells which it is.
FORMATS: dict[str, tuple[str, ...]] = {
    "json": (".json", ".geojson"),
    "jsonl": (".jsonl", ".ndjson", ".geojsonl"),
    "csv": (".csv",),
    "tsv": (".tsv", ".tab"),
    "xlsx": (".xlsx", ".xlsm"),
    "ods": (".ods",),
    "xls": (".xls",),
    "parquet": (".parquet",),
    "sqlite": (".sqlite", ".sqlite3", ".db", ".db3"),
    "turtle": (".ttl",),
    "trig": (".trig",),
    "ntriples": (".nt",),
    "nquads": (".nq",),
    "rdfxml": (".rdf", ".owl", ".xml"),
    "jsonld": (".jsonld",),
    "webnlg": (".xml",),
    "grid": (".grid",),
    "conllu": (".conllu", ".conll"),
    "mmax2": (".xml", ".mmax"),
    "grec": (".xml",),
    "text": (".txt", ".text", ".md", ".markdown"),
}


@dataclass(frozen=True, slots=True)
class Reading:
    """The options of `read`. A wrong one raises OptionError."""

    format: str | None = None  # one of FORMATS; by default the extension decides
    encoding: str | None = None  # of a file without a byte-order mark; UTF-8 by default
    topic: str | None = None  # an entity's id, its name or the local name of its IRI
    depth: int | None = None  # how many steps from the topic a text reaches
    each: str | None = None  # a type: one text for each entity that has it
    dates: DateOrder | None = None  # settles 03/04/1962
    decimal: DecimalMark | None = None  # settles 1,250
    name_column: str | None = None  # the header over the names in a wide sheet
    sheet: str | None = None  # the one sheet of a workbook to read
    settings: Settings = field(default_factory=Settings)  # for annotated corpora and plain text
    hidden: bool = False  # read a workbook's hidden rows and columns too
    dictionary: str | PathLike[str] | None = None  # Frictionless or CSVW metadata; by default, any beside the table
    prose: bool = True  # .txt and .md files are inputs; off for a caller that needs facts or annotation
    records: str | None = None  # where the records of a JSON file lie: keys with dots between them
    table: str | None = None  # the table or view of a SQLite database
    query: str | None = None  # or the SQL whose rows are read

    def __post_init__(self) -> None:
        choices = {"format": tuple(FORMATS), "dates": get_args(DateOrder), "decimal": get_args(DecimalMark)}
        for name, valid in choices.items():
            if (value := getattr(self, name)) not in (None, *valid):
                hint = suggestion(str(value), valid) or f"; choose from {', '.join(map(repr, valid))}"
                raise OptionError(f"unknown {name} {value!r}{hint}")
        try:
            io.TextIOWrapper(io.BytesIO(), self.encoding or "utf-8")
        except LookupError:
            raise OptionError(f"unknown encoding {self.encoding!r}") from None
        if self.topic is not None and self.each is not None:
            raise OptionError("--each makes every entity of its type a topic: leave out --topic")
        if self.table is not None and self.query is not None:
            raise OptionError("--table and --query exclude each other")
        if self.depth is not None and self.depth < 1:
            raise OptionError("--depth must be at least 1")

    @property
    def notation(self) -> Notation:
        return Notation(self.dates, self.decimal)
