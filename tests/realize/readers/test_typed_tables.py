"""Data frames, Parquet and SQLite."""

import datetime
import sqlite3
from contextlib import closing

import pytest

from ordering.errors import InputError, OptionError
from realize import generate, generate_all

pd, pl = pytest.importorskip("pandas"), pytest.importorskip("polars")

FERRIES = [
    {"name": "Skerry Maid", "launched": datetime.date(1998, 3, 4), "berths": 12, "length": 30.1, "is_electric": True},
    {"name": "Orla Star", "launched": None, "berths": None, "length": None, "is_electric": False},
]


def texts(source, **options):
    return [each.text for each in generate_all(source, **options)]


@pytest.fixture(scope="module")
def expected():
    first, second = said = texts(FERRIES)
    assert all(each in first for each in ("4 March 1998", "12 berths", "of 30.1", "is electric"))
    assert second == "Orla Star is not electric."
    return said


FRAMES = {
    "pandas": lambda: pd.DataFrame(FERRIES),
    "timestamps": lambda: pd.DataFrame(FERRIES).astype({"launched": "datetime64[ns]", "name": "category"}),
    "nullable": lambda: pd.DataFrame(FERRIES).convert_dtypes(),
    "float32": lambda: pd.DataFrame(FERRIES).astype({"length": "float32"}),
    "indexed": lambda: pd.DataFrame(FERRIES).set_index("name"),
    "index kept": lambda: pd.DataFrame(FERRIES).set_index("name", drop=False),
    "filtered": lambda: pd.DataFrame(FERRIES, index=[7, 3]),
    "polars": lambda: pl.DataFrame(FERRIES).cast({"length": pl.Float32}),
    "lazy": lambda: pl.LazyFrame(FERRIES),
    "arrow": lambda: pl.DataFrame(FERRIES).to_arrow(),
}


@pytest.mark.parametrize("name", FRAMES)
def test_a_frame_gives_the_texts_of_its_records(expected, name):
    assert texts(FRAMES[name]()) == expected


@pytest.mark.parametrize("name", ["pandas", "timestamps", "float32", "filtered"])
def test_parquet(expected, tmp_path, name):
    FRAMES[name]().to_parquet(tmp_path / "a.parquet")
    assert texts(tmp_path / "a.parquet") == expected


def test_structs_and_lists_are_nested_records(tmp_path):
    records = [{"name": "Fair", "venue": {"name": "Hale Hall", "city": "Leeds"}, "tags": ["jam", "tea"]}]
    pl.DataFrame(records).write_parquet(tmp_path / "a.parquet")
    for source in pl.DataFrame(records), tmp_path / "a.parquet", pd.read_parquet(tmp_path / "a.parquet"):
        assert texts(source) == texts(records)


def test_a_frame_of_triples_is_one_text():
    frame = pd.DataFrame([("Ada Venn", "birthPlace", "Leeds"), ("Ada Venn", "spouse", None)])
    assert texts(frame.set_axis(["subject", "predicate", "object"], axis=1)) == ["Ada Venn was born in Leeds."]


def test_a_frame_is_not_one_record():
    with pytest.raises(InputError, match="generate_all"):
        generate(pd.DataFrame(FERRIES))
    with pytest.raises(InputError, match="'a'"):
        texts(pd.DataFrame([[1, 2]], columns=["a", "a"]))


@pytest.fixture
def database(tmp_path):
    path = tmp_path / "fleet #1.db"
    with closing(sqlite3.connect(path)) as fleet, fleet:
        fleet.execute('CREATE TABLE "our ""ferries""" (name, launched DATE, berths, length, is_electric BOOLEAN)')
        rows = ([str(it) if isinstance(it, datetime.date) else it for it in each.values()] for each in FERRIES)
        fleet.executemany('INSERT INTO "our ""ferries""" VALUES (?, ?, ?, ?, ?)', rows)
        fleet.execute("CREATE TABLE trips AS SELECT 'Orla Star' AS name, 3 AS passengers UNION SELECT 'Orla Star', 4")
    return path


def test_a_table_a_query_and_a_cursor(expected, database):
    assert texts(database, table='Our "Ferries"') == expected
    query = "SELECT name, sum(passengers) AS passengers FROM trips GROUP BY name"
    [text] = texts(database, query=query)
    assert "7 passengers" in text
    with closing(sqlite3.connect(database)) as fleet:
        assert texts(fleet.execute(query)) == [text]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, 'choose with --table or --query; its tables are our "ferries", trips'),
        ({"table": "trip"}, "did you mean 'trips'"),
        ({"table": "trips; DROP TABLE trips"}, "no table"),
        ({"query": "SELECT nme FROM trips"}, "no such column: nme"),
        ({"query": "SELECT name, name FROM trips"}, "2 columns are called 'name'"),
        ({"query": "DELETE FROM trips RETURNING name"}, "readonly"),
        ({"query": "SELECT 1; DROP TABLE trips"}, "one statement"),
        ({"query": "VACUUM INTO 'copy.db'"}, "SQLite: "),
        ({"query": "ATTACH 'other.db' AS other"}, "not authorized"),
    ],
)
def test_a_wrong_query_changes_nothing(database, monkeypatch, options, message):
    monkeypatch.chdir(database.parent)
    before = database.read_bytes()
    with pytest.raises(InputError, match=message):
        texts(database, **options)
    assert (database.read_bytes(), [*database.parent.iterdir()]) == (before, [database])


def test_options_that_do_not_apply(root):
    with pytest.raises(InputError, match="are for a SQLite database"):
        texts(root / "data/plants.csv", query="SELECT 1")
    with pytest.raises(OptionError, match="exclude each other"):
        texts("a.db", table="a", query="SELECT 1")
