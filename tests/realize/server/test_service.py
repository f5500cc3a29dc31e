"""The service against the commands and against its own schema."""

import json
import random
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from functools import partial

import httpx
import psutil
import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator
from starlette.testclient import TestClient

from realize.cli.main import factflow
from realize.server import service
from realize.server.app import create_app
from realize.server.guard import Access
from realize.server.limits import MAX_BODY, MAX_FACTS

ADA = {"id": "ada", "facts": [["Ada_Venn", "keeps", "Orla_Light"], ["Ada_Venn", "birthPlace", "Leeds"]]}
KEEPS = '[predicates]\nkeeps = "{s} tends {o}"\n'


def client_of(access=None, **defaults):
    return TestClient(create_app(defaults, access or Access()), "http://127.0.0.1:8000")


@pytest.fixture(scope="module")
def client():
    with client_of() as client:
        yield client


@pytest.fixture(scope="module")
def ask(client):
    """Posts a call, and checks the answer, and a call that was accepted, against the schema."""
    schema = client.get("/openapi.json").json()

    def check(value, part):
        Draft202012Validator(schema | part["content"]["application/json"]["schema"]).validate(value)

    def post(command, document, **options):
        body, operation = {"document": document, "options": options}, schema["paths"][f"/{command}"]["post"]
        answer = client.post(f"/{command}", content=json.dumps(body))
        check(answer.json(), operation["responses"][str(answer.status_code)])
        if answer.is_success:
            check(body, operation["requestBody"])
        return answer

    return post


def tangle(size):
    lot = random.Random(0)
    return {"items": [lot.sample([f"e{n}" for n in range(size // 2)], 3) for _ in range(size)]}


@pytest.mark.parametrize(
    ("command", "file", "options", "flags"),
    [
        ("generate", "biography", {}, ""),
        ("generate", "museum", {"locale": "us", "explain": True, "top": 2}, "--locale us --explain --top 2"),
        ("generate", "biography", {"aggregate": "none", "keep_order": True}, "--aggregate none --keep-order"),
        ("plan", "biography", {"neutral": True, "profile": "centering"}, "--neutral --profile centering"),
        ("plan", "items", {}, ""),
        ("order", "items", {"metric": "bfp", "top": 3}, "--metric bfp --top 3"),
        ("order", "museum", {"explain": True, "last": "1", "before": [["3", "2"]]}, "--explain --last 1 --before 3,2"),
        ("analyze", "items", {}, ""),
        ("analyze", "museum", {}, ""),
    ],
)
def test_an_answer_is_the_commands(ask, root, command, file, options, flags):
    path = root / f"data/{file}.json"
    printed = CliRunner().invoke(factflow, [command, str(path), "--json", *flags.split()]).stdout
    assert ask(command, {"id": file} | json.loads(path.read_bytes()), **options).json() == json.loads(printed)


def test_a_record_is_read_with_its_lexicon(client):
    lexicon = {"rows": {"name": "ship"}, "predicates": {"grt": "{s} measures {o} gross tons"}}
    body = {"document": {"grt": 412, "ship": "Tern"}, "options": {"lexicon": lexicon}}
    assert client.post("/generate", json=body).json()["text"] == "Tern measures 412 gross tons."


def test_items_of_text_alone_are_parsed(ask):
    pytest.importorskip("en_core_web_sm")
    items = [{"text": "The torc lay in a marsh."}, {"text": "A farmer found the torc."}]
    assert ask("analyze", {"items": items}).json()["items"][1]["cb"] == "torc"


def test_numbers_keep_their_digits(client):
    body = '{"document": {"facts": [["Orla", "version", 1.10]]}, "options": {"time-limit": 0.5}}'
    assert "1.10" in client.post("/generate", content=body).json()["text"]


def test_a_lexicon_a_model_and_a_profile_may_be_inline(ask, root):
    assert "tends" in ask("generate", ADA, lexicon=KEEPS).json()["text"]
    assert "minds" in ask("generate", ADA, lexicon={"predicates": {"keeps": "{s} minds {o}"}}).json()["text"]
    for model in ({"weights": {"nocb": 1.5}}, "[weights]\nnocb = 1.5"):
        assert ask("order", {"items": [["a"], ["b"]]}, model=model).json()["score"] == 1.5
    profile = (root / "realize/defaults/profiles/centering.toml").read_text(encoding="utf-8")
    life = json.loads((root / "data/biography.json").read_bytes())
    inline, named, usual = (ask("plan", life, profile=each).json() for each in (profile, "centering", None))
    assert inline == named != usual


def test_a_request_is_laid_over_the_servers_options(serving, tmp_path):
    (tmp_path / "own.toml").write_text(KEEPS + 'birthPlace = "{s} hails from {o}"')
    inline = '[predicates]\nkeeps = "{s} minds {o}"'
    with serving("--lexicon", tmp_path / "own.toml", "--metric", "kp") as address:
        usual, other = (
            httpx.post(
                f"{address}/generate", json={"document": ADA, "options": options}, trust_env=False, timeout=60
            ).json()
            for options in ({}, {"lexicon": inline, "metric": "nocb"})
        )
    assert ("tends" in usual["text"], usual["metric"]) == (True, "kp")
    assert ("minds" in other["text"], "hails" in other["text"], other["metric"]) == (True, True, "nocb")


@pytest.mark.parametrize("option", ["lexicon", "model", "profile"])
def test_no_request_names_a_file(ask, tmp_path, option):
    path = tmp_path / "a=b.toml"
    path.write_text({"lexicon": KEEPS, "model": "[weights]\nnocb = 1", "profile": "[hearer]\ngr_cl = 1"}[option])
    assert ask("generate", ADA, **{option: path.read_text()}).status_code == 200
    for name in (str(path), path.as_uri(), [str(path)]):
        assert ask("generate", ADA, **{option: name}).status_code == 422
    assert "cannot name a file" in ask("generate", ADA, **{option: "data/ferries.toml"}).json()["error"]


@pytest.mark.parametrize(
    ("document", "options", "cause"),
    [
        ({"facts": [["Ada"]]}, {}, "fact 1"),
        ("data/museum.json", {}, "a document"),
        (["data/museum.json"], {}, "fact 1"),
        ([{"name": "Tern"}, {"name": "Skua"}], {}, "several records"),
        ({"items": [["a"]]}, {}, "a text needs facts"),
        (ADA, {"locle": "us"}, "unknown option 'locle'; did you mean 'locale'?"),
        (ADA, {"output": "a.txt"}, "unknown option 'output'"),
        (ADA, {"top": "2"}, "option 'top': input should be a valid integer"),
        (ADA, {"top": 1000}, "less than or equal to 20"),
        (ADA, {"time_limit": 1e6}, "the limit is 60 seconds"),
        (ADA, {"time_limit": float("nan")}, "finite"),
        (ADA, {"metric": "nocbb"}, "did you mean 'nocb'?"),
        (ADA, {"first": "9"}, "'9'"),
        (ADA, {"first": "9", "top": 2}, "'9'"),
        (ADA, {"today": "soon"}, "today is a date"),
        (ADA, {"lexicon": "[predicates]\nkeeps = 3"}, "lexicon: line 2: keeps"),
        (ADA, {"lexicon": {"predicates": None}}, "null"),
        (ADA, {"metric": "kp", "model": {"weights": {"nocb": 1}}}, "a metric of its own"),
        ({"facts": [["a", "b", "c"]] * (MAX_FACTS + 1)}, {}, "the limit is 1,000"),
    ],
)
def test_bad_input_gets_422_and_its_cause(ask, document, options, cause):
    answer = ask("generate", document, **options)
    assert answer.status_code == 422
    assert cause in answer.json()["error"]


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"\xff", b'{"facts": []}', b'{"document": {}, "options": []}', b"[" * 100_000], ids=len
)
def test_a_bad_body_gets_422(client, body):
    answer = client.post("/plan", content=body)
    assert (answer.status_code, [*answer.json()]) == (422, ["error"])


def test_a_large_body_is_refused_whether_or_not_it_states_its_size(client):
    for content in (b" " * (MAX_BODY + 1), iter([b" " * MAX_BODY, b" "])):
        answer = client.post("/generate", content=content)
        assert (answer.status_code, answer.json()) == (413, {"error": "larger than the limit of 4 MiB"})


def test_other_routes_fail_in_json_too(client):
    assert client.get("/generate").json() == {"error": "method not allowed"}
    assert client.get("/nothing").json() == {"error": "not found"}


def test_a_search_holds_up_no_other_request(client):
    slow = {"document": tangle(300), "options": {"metric": "bfp", "time_limit": 2}}
    with ThreadPoolExecutor() as pool:
        search, answered = pool.submit(client.post, "/order", json=slow), 0
        while not search.done() and answered < 20:
            answered += client.post("/generate", json={"document": ADA}).is_success
        assert not search.done()
    assert len(search.result().json()["order"]) == 300


def test_a_worker_that_overruns_is_stopped(client, monkeypatch):
    monkeypatch.setattr(service, "GRACE_SECONDS", -9.9)
    answer = client.post("/order", json={"document": tangle(300), "options": {"metric": "bfp"}})
    assert (answer.status_code, answer.json()["error"]) == (503, "no answer within 0.1 seconds; send fewer facts")


@pytest.mark.parametrize(("name", "code"), [("SIGHUP", 129), ("SIGKILL", -9)])
def test_a_search_ends_with_the_server(name, code):
    call = [sys.executable, "-m", "realize", "serve", "--port", "0", "--no-workbench", "--time-limit", "3600"]
    slow = {"document": tangle(900), "options": {"metric": "bfp"}}
    with subprocess.Popen(call, stderr=subprocess.PIPE, text=True) as server, ThreadPoolExecutor() as pool:
        order = partial(httpx.post, server.stderr.readline().split()[2] + "order", timeout=120, trust_env=False)
        order(json={"document": tangle(11)})  # so that a worker is ready
        workers = psutil.Process(server.pid).children()
        try:
            used = workers[0].cpu_times().user
            pool.submit(order, json=slow)
            while workers[0].cpu_times().user < used + 0.2:
                time.sleep(0.05)
            server.send_signal(getattr(signal, name))
            assert "Traceback" not in server.communicate(timeout=60)[1]
            assert server.returncode == code
            with suppress(psutil.NoSuchProcess):
                deadline = time.monotonic() + 60
                while workers[0].status() != psutil.STATUS_ZOMBIE:
                    assert time.monotonic() < deadline
                    time.sleep(0.05)
        finally:
            for process in (server, *workers):
                with suppress(psutil.NoSuchProcess):
                    process.kill()


def test_a_full_queue_refuses_only_searches(monkeypatch):
    monkeypatch.setattr(service, "SEARCHES", 1)
    monkeypatch.setattr(service, "MAX_WAITING", 0)
    slow = {"document": tangle(300), "options": {"metric": "bfp", "time_limit": 2}}
    with client_of() as client, ThreadPoolExecutor() as pool:
        searches = as_completed([pool.submit(client.post, "/order", json=slow) for _ in range(2)])
        assert next(searches).result().status_code == 503
        assert client.post("/order", json={"document": tangle(8)}).status_code == 200
        assert next(searches).result().status_code == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "localhost:8000", "origin": "http://localhost:8000"}, 200),
        ({"host": "[::1]:8000"}, 200),
        ({"host": "other.example:8000", "origin": "http://other.example:8000"}, 403),
        ({"host": "localhost.other.example"}, 403),
        ({"host": "192.0.2.1:8000"}, 403),
        ({"host": "[oops"}, 403),
        ({"host": "localhost:oops"}, 403),
        ({"origin": "http://other.example"}, 403),
        ({"origin": "http://127.0.0.1:9000"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
    ],
)
def test_a_foreign_host_or_origin_is_refused(client, headers, status):
    assert client.post("/generate", json={"document": ADA}, headers=headers).status_code == status
    assert client.get("/health", headers=headers).status_code == status


def test_a_token_guards_all_but_the_health_check():
    client = client_of(Access("0.0.0.0", ("texts.example",), "sésame"))
    right = {"authorization": "Bearer sésame".encode()}

    def status(**headers):
        return client.post("/analyze", json={"document": ADA}, headers=headers).status_code

    assert (status(), status(authorization="Bearer no"), status(**right)) == (401, 401, 200)
    assert [status(host=each, **right) for each in ("texts.example", "192.0.2.1", "other.example")] == [200, 200, 403]
    assert [client.get(path).status_code for path in ("/health", "/openapi.json", "/")] == [200, 401, 401]
    assert "not this server" in client.post("/", data={"token": "no"}).text
    entry = client.post("/", data={"token": "sésame"}, follow_redirects=False)
    assert "HttpOnly" in entry.headers["set-cookie"]
    assert status() == 200


@pytest.mark.parametrize("flags", ["--host 0.0.0.0", "--allow-host texts.example"])
def test_off_loopback_it_does_not_start_without_a_token(flags):
    result = CliRunner().invoke(factflow, ["serve", *flags.split()], env={"FACTFLOW_TOKEN": None})
    assert (result.exit_code, "needs a token" in result.stderr) == (2, True)


def test_without_its_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert ".[serve]" in CliRunner().invoke(factflow, ["serve"]).stderr
