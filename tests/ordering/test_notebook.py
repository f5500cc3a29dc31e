import re

import pytest

import ordering

ITEMS = {"items": [{"id": "<a>", "cf": ["torc", "ring"]}, {"id": "b", "cf": ["ring"]}]}


@pytest.mark.parametrize(
    ("compute", "cells"),
    [
        (ordering.analyze, ["&lt;a&gt;", "torc, ring", "", "", "", "", "b", "ring", "ring"]),
        (lambda items: ordering.order(items, metric="kp"), ["1", "&lt;a&gt; → b"]),
        (lambda items: ordering.evaluate(items, metric="nocb"), ["nocb", "50.0"]),
    ],
)
def test_results_show_as_tables(compute, cells):
    assert re.findall("<td[^>]*>(.*?)</td>", compute(ITEMS)._repr_html_())[: len(cells)] == cells
