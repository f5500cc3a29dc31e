import json
import os
import signal
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from ordering import Constraints, Document, InputError, Item, OptionError, order
from ordering.costs import Level
from ordering.metrics import METRICS

CHAIN = [["a", "b"], ["c", "d"], ["b", "c"], ["d", "e"]]


def pairs(size, seed=0):
    random = Random(seed)
    return [[f"e{entity}" for entity in random.sample(range(size), 2)] for _ in range(size)]


def python(code, **environment):
    call = [sys.executable, "-c", code]
    return subprocess.run(call, env=os.environ | environment, capture_output=True, text=True, check=True).stdout


def test_json():
    found = order({"id": "pair", "items": [{"cf": ["b", "c"]}, {"cf": ["a", "b"]}]}, metric="bfp", top=5).to_json()
    assert found == {
        "id": "pair",
        "metric": "bfp",
        "order": ["2", "1"],
        "score": [1, 0, 0, 0],
        "bound": [1, 0, 0, 0],
        "status": "optimal",
        "alternatives": [{"order": ["1", "2"], "score": [0, 1, 0, 0], "status": "optimal"}],
    }


@pytest.mark.parametrize("solver", ["auto", "cpsat"])
@pytest.mark.parametrize(
    ("constraint", "expected", "score"),
    [
        ({"first": "1"}, "1324", 0),
        ({"first": "4"}, "4231", 0),
        ({"last": "1"}, "4231", 0),
        ({"before": [("2", "3")]}, "4231", 0),
        ({"adjacent": [("1", "2")], "first": "3"}, "3124", 1),
        ({"together": [("1", "4")], "first": "3", "last": "2"}, "3142", 1),
    ],
)
def test_constraints_as_options(solver, constraint, expected, score):
    result = order(CHAIN, solver=solver, **constraint)
    assert (result.score, result.status) == (score, "optimal")
    assert "".join(result.order) == expected


def test_options_add_to_the_documents_constraints_and_replace_its_ends():
    items = tuple(Item(name, ()) for name in "abcd")
    document = Document("x", items, Constraints(first="b", before=(("d", "a"),)))
    assert order(document, first="c", before=[("a", "b")]).order == ("c", "d", "a", "b")


def test_a_conflict_names_a_smallest_set():
    with pytest.raises(InputError) as error:
        order(CHAIN, first="1", last="4", before=[("1", "2"), ("2", "3"), ("3", "1")])
    assert str(error.value) == "constraints: these cannot all hold: '1' first; '3' before '1'"


def test_a_long_conflict_is_cut_short():
    ring = [(str(k + 1), str((k + 1) % 30 + 1)) for k in range(30)]
    with pytest.raises(InputError, match=r"'12' before '13' and 18 more$"):
        order([[]] * 30, before=ring)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"metric": "nocbs"}, OptionError, "did you mean 'nocb'"),
        ({"solver": "cp-sat"}, OptionError, "did you mean 'cpsat'"),
        ({"time_limit": float("nan")}, OptionError, "above 0 seconds"),
        ({"top": 0}, OptionError, "1 or more"),
        ({"before": ("1", "2")}, OptionError, "lists of ids"),
        ({"adjacent": [("1", "2", "3")]}, OptionError, "pairs of ids"),
        ({"first": "11"}, InputError, "unknown id '11'; did you mean '1'"),
        ({"before": [("1", "1")]}, InputError, "this cannot hold: '1' before '1'"),
    ],
)
def test_a_wrong_call_is_explained(options, error, message):
    with pytest.raises(error, match=message):
        order(CHAIN, **options)


def test_a_table_that_disagrees_with_its_metric_is_caught():
    wrong = replace(METRICS["nocb"], levels=(Level(link=(2, 0, 0, 0, 0)),))
    with pytest.raises(OptionError, match="scores an order 1, but its cost table says 2"):
        order([["a"], ["b"]], metric=wrong)


@pytest.mark.parametrize("solver", ["auto", "cpsat"])
@pytest.mark.parametrize("size", [4, 24])
def test_swaps_of_interchangeable_items_are_no_alternatives(solver, size):
    assert order([["ada", f"value {k}"] for k in range(size)], top=3, solver=solver).alternatives == ()


@pytest.mark.parametrize("solver", ["auto", "cpsat"])
def test_joint_search_changes_voice_only_where_it_helps(solver):
    cfs = ("ada", "Leeds"), ("club", "ada"), ("ada", "York")
    document = Document("x", tuple(Item(cf[1], cf, alternatives=(cf[::-1],)) for cf in cfs))
    assert order(document, metric="kp", solver=solver).score == 1
    result = order(document, metric="kp", solver=solver, joint=True)
    assert (result.score, set(result.cfs)) == (0, {("ada", "Leeds"), ("ada", "club"), ("ada", "York")})


@pytest.mark.parametrize("metric", METRICS)
def test_auto_and_cpsat_agree_past_brute_force(metric):
    for seed in range(3):
        auto, cpsat = (order(pairs(13, seed), metric=metric, solver=solver) for solver in ("auto", "cpsat"))
        assert (auto.score, auto.status) == (cpsat.score, "optimal") == (cpsat.bound, cpsat.status)


def test_many_components_are_proved():
    result = order([[f"{k // 3}.{k % 3}", f"{k // 3}.{k % 3 + 1}"] for k in range(300)][::-1], metric="kp")
    # A chain of three costs 3 whole, but 2 as a pair and a single, with another chain's items in between.
    assert (result.score, result.status) == (99 + 100 * 2, "optimal")


def test_out_of_time_gives_a_whole_order_that_keeps_the_constraints_and_a_true_bound():
    cfs, constraints = pairs(80), {"first": "7", "adjacent": [("9", "2")]}
    hurried = order(cfs, metric="kp", time_limit=1e-6, **constraints)
    assert hurried.status == "feasible" and len(set(hurried.order)) == 80
    assert hurried.order[0] == "7" and hurried.order[hurried.order.index("9") + 1] == "2"
    assert hurried.bound <= order(cfs, metric="kp").score < hurried.score


def test_small_inputs_import_no_heavy_library():
    code = f"import ordering, sys; ordering.order({pairs(8)}, metric='bfp', top=2, first='2'); print(*sys.modules)"
    assert not {"ortools", "numpy", "networkx"} & set(python(code).split())


def test_the_output_is_the_same_on_every_run():
    code = f"import ordering; print([ordering.order({pairs(60)}, metric=m) for m in ('nocb', 'kp')])"
    assert python(code, PYTHONHASHSEED="1") == python(code, PYTHONHASHSEED="2")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_stops_cp_sat():
    """A random linear ordering problem of this size would take hours."""
    code = """
import random, signal, threading
from ortools.sat.python.cp_model import CpSolver
from ordering.costs import CostTable, Level
from ordering.solvers import Settings, solve

def announce(solver, model, run=CpSolver.solve):
    threading.Timer(0.3, print, ["solving"], {"flush": True}).start()
    return run(solver, model)

CpSolver.solve = announce
signal.signal(signal.SIGINT, signal.default_int_handler)
random.seed(0)
after, before = ([[random.randrange(99) for _ in range(30)] for _ in range(30)] for _ in range(2))
solve(CostTable(((),) * 30, (Level(after=after, before=before),)), settings=Settings("cpsat", time_limit=600))
"""
    with subprocess.Popen([sys.executable, "-c", code], stdout=-1, stderr=-1, text=True) as process:
        try:
            assert process.stdout.readline() == "solving\n"
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=30)[1].endswith("KeyboardInterrupt\n")
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("size", "metric", "score"),
    [(100, "nocb", 0), (300, "nocb", 1), (300, "kp", 145), (300, "bfp", (181, 71, 5, 8))],
)
def test_linked_items_are_proved(shared, size, metric, score):
    document = json.loads((shared / "cases" / "large" / f"items-{size}.json").read_bytes())
    result = order(document, metric=metric, time_limit=120)
    assert (result.score, result.status) == (score, "optimal")
