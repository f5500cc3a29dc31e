import re

import pytest

import ordering
from ordering.notebook import analysis_html, evaluation_html, result_html

ITEMS = {"items": [{"id": "<a>", "cf": ["torc", "ring"]}, {"id": "b", "cf": ["ring"]}]}


@pytest.mark.parametrize(
    ("show", "compute", "cells"),
    [
        (analysis_html, ordering.analyze, ["&lt;a&gt;", "torc, ring", "", "", "", "", "b", "ring", "ring"]),
        (result_html, lambda items: ordering.order(items, metric="kp"), ["1", "&lt;a&gt; → b"]),
        (evaluation_html, lambda items: ordering.evaluate(items, metric="nocb"), ["nocb", "50.0"]),
    ],
)
def test_results_show_as_tables(show, compute, cells):
    assert re.findall("<td[^>]*>(.*?)</td>", show(compute(ITEMS)))[: len(cells)] == cells
