"""`--cluster` on a real scheduler and two worker processes, all on loopback."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from realize.cli import batch

distributed = pytest.importorskip("distributed")

LOOPBACK = "127.0.0.1"
DOCUMENTS = [
    {
        "facts": [
            [f"Pump_{n}", "manufacturer", "Brill"],
            ["Brill", "location", "Dover"],
            [f"Pump_{n}", "weight", n],
        ]
    }
    | {"id": n}
    for n in range(1, 601)
]


@pytest.fixture(scope="module")
def cluster():
    """The scheduler's address, and its workers' processes."""
    with ExitStack() as stack:
        local = distributed.LocalCluster(n_workers=0, host=LOOPBACK, dashboard_address=f"{LOOPBACK}:0")
        address = stack.enter_context(local).scheduler_address
        call = [sys.executable, "-m", "dask", "worker", address, "--host", LOOPBACK, "--nthreads", "1"]
        call += ["--no-nanny", "--no-dashboard", "--dashboard-address", f"{LOOPBACK}:0"]
        workers = [stack.enter_context(subprocess.Popen(call, stderr=subprocess.DEVNULL)) for _ in range(2)]
        for worker in workers:
            stack.callback(worker.kill)
        with distributed.Client(address) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, workers


@pytest.mark.parametrize("command", ["order", "evaluate order --metric kp"])
def test_a_cluster_gives_the_same_output(run, saved, cluster, command):
    call = [*command.split(), saved(*DOCUMENTS[:20]), "--json"]
    there = run(*call, "--cluster", cluster[0])
    assert (there.exit_code, there.stdout) == (0, run(*call).stdout)


@pytest.mark.parametrize("option", ["--jobs", "--cluster"])
def test_records_and_queries_are_shared_out(run, root, cluster, option):
    with closing(sqlite3.connect("shops.db")) as shops:
        shops.execute("CREATE TABLE shops AS SELECT 'Hale Stores' AS name, 1998 AS founded")
    for given in (
        [root / "data/festivals.json", "--lexicon", root / "data/festivals.toml"],
        ["shops.db", "--query", "SELECT * FROM shops"],
    ):
        there = run("generate", *given, option, cluster[0] if option == "--cluster" else 2)
        assert "was founded in 199" in there.stdout
        assert (there.exit_code, there.stdout) == (0, run("generate", *given).stdout)


@pytest.mark.parametrize(
    "call",
    [
        "generate data/lighthouses.ttl --each Lighthouse --max-facts 3",
        "generate data/cottages.csv --lexicon data/cottages.toml --today 2001-02-03",
        "order {costs}",
        "order data/essays --format text",
    ],
)
def test_a_cluster_takes_summaries_descriptions_costs_and_text(run, saved, root, cluster, call):
    if "text" in call:
        pytest.importorskip("en_core_web_sm")
    costs = saved({"items": [{"id": "a", "cf": []}, {"id": "b", "cf": []}], "costs": {"first": {"a": 1}}})
    words = [root / word if word.startswith("data/") else word for word in call.format(costs=costs).split()]
    there = run(*words, "--json", "--cluster", cluster[0])
    assert (there.exit_code, there.stdout) == (0, run(*words, "--json").stdout)


def test_a_worker_with_another_version_is_named(run, saved, cluster, monkeypatch):
    here = os.getpid()
    monkeypatch.setattr("importlib.metadata.version", lambda _: "2" if os.getpid() == here else "1")
    result = run("order", saved(DOCUMENTS[0]), "--cluster", cluster[0])
    assert result.exit_code == 2
    assert "lacks factflow 2" in result.stderr


def test_no_text_is_lost_when_a_worker_is_stopped_midway(run, saved, cluster, monkeypatch):
    address, workers = cluster
    call = ["generate", saved(*DOCUMENTS), "--json"]
    expected = run(*call).stdout

    def stop_a_worker_midway(results, total):
        for done, result in enumerate(results):
            if done == 100:
                workers[0].kill()
            yield result

    monkeypatch.setattr(batch, "progress", stop_a_worker_midway)
    monkeypatch.setattr(batch, "CHUNK_LIMIT", 16)  # so that most chunks are still to come
    there = run(*call, "--cluster", address)
    assert workers[0].poll() is not None
    assert (there.exit_code, there.stdout) == (0, expected)
    assert [json.loads(line)["id"] for line in expected.splitlines()] == [str(n) for n in range(1, 601)]


def test_an_address_that_is_no_schedulers_is_a_wrong_call(run, saved):
    result = run("order", saved(DOCUMENTS[0]), "--cluster", f"nonsense://{LOOPBACK}")
    assert result.exit_code == 2
    assert "no Dask scheduler answers" in result.stderr
