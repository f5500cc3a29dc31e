import os
import sys
import warnings
from concurrent.futures import Future
from itertools import count, islice
from multiprocessing import active_children
from types import SimpleNamespace

import pytest

from ordering.errors import FactflowError, InputError, OptionError
from ordering.inputs import as_document
from realize.cli import batch
from realize.cli.batch import Workers

both = pytest.mark.parametrize("workers", [Workers(1), Workers(2)], ids=["here", "processes"])


@both
def test_results_keep_the_order_of_the_inputs(workers):
    assert list(workers.map(str, range(3000))) == [str(number) for number in range(3000)]


@both
def test_errors_given_and_raised_keep_their_places(workers):
    given, raised, good = workers.map(as_document, [InputError("empty", "a.json"), {}, [["torc"]]])
    assert str(given) == "a.json: empty"
    assert isinstance(raised, InputError)
    assert good.items[0].cf == ("torc",)


@both
def test_an_endless_input_is_read_only_a_little_ahead(workers):
    numbers = count()
    results = workers.map(abs, numbers)
    assert list(islice(results, 10_000))[-1] == 9999
    results.close()
    assert next(numbers) <= 10_000 + 2 * batch.CHUNKS_A_WORKER * batch.CHUNK_LIMIT
    assert not active_children()


def test_a_workers_warning_reaches_the_parent():
    with pytest.warns(UserWarning, match="no coreference"):
        list(Workers(2).map(warnings.warn, ["no coreference"]))


def test_a_worker_that_dies_is_reported():
    with pytest.raises(FactflowError, match="a worker process died"):
        list(Workers(2).map(os._exit, [1]))


def test_a_result_is_not_awaited_once_the_connection_is_lost():
    states = iter([True, False])
    with pytest.raises(ConnectionError):
        batch._Pool(None, 1, lambda: next(states)).result(Future())


def test_a_missing_extra_is_named_with_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(OptionError, match=r'pip install "\.\[cluster\]"'):
        list(Workers(cluster="unused").map(abs, [1]))


def test_windows_gets_no_more_jobs_than_it_takes(monkeypatch):
    monkeypatch.setattr(batch, "sys", SimpleNamespace(platform="win32"))
    with batch._processes(200) as pool:
        assert pool.size == 61
