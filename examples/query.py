"""Sums, ranks and trends are a query's job. factflow says the rows that it gives."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import realize

SALES = [
    ("Hale Stores", 2023, 41200),
    ("Hale Stores", 2024, 23000),
    ("Hale Stores", 2024, 25500),
    ("Brill Market", 2023, 52000),
    ("Brill Market", 2024, 46800),
]

QUERY = """
WITH yearly AS (SELECT shop, year, sum(amount) AS sales FROM sales GROUP BY shop, year),
compared AS (
    SELECT *, rank() OVER (PARTITION BY year ORDER BY sales DESC) AS place,
           1.0 * sales / lag(sales) OVER (PARTITION BY shop ORDER BY year) - 1 AS growth
    FROM yearly
)
SELECT shop, year, sales, place, abs(growth) AS change, growth AS trend
FROM compared WHERE year = 2024 ORDER BY place
"""

LEXICON = """
[rows]
name = "shop"
when = "year"
keep = ["sales", "place", "change"]

[predicates]
sales = { say = "{s} took {o}", unit = "£" }
place = "{s} ranked {o:ordinal}"
change = { format = "0%", say = [
  { if = "[trend] > 0", say = "{s}'s sales rose by {o}" },
  { if = "[trend] < 0", say = "{s}'s sales fell by {o}" },
] }
"""

with tempfile.TemporaryDirectory() as folder:
    database, lexicon = Path(folder, "shops.sqlite"), Path(folder, "shops.toml")
    lexicon.write_text(LEXICON, encoding="utf-8")
    with closing(sqlite3.connect(database)) as shops, shops:
        shops.execute("CREATE TABLE sales (shop, year, amount)")
        shops.executemany("INSERT INTO sales VALUES (?, ?, ?)", SALES)

    # From a shell: factflow generate shops.sqlite --query "…" --lexicon shops.toml
    for text in realize.generate_all(database, query=QUERY, lexicon=lexicon):
        print(text.text)
