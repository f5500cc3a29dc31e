"""What the workbench's page asks of the server."""

import csv
import io
import json
import shlex
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import openpyxl
import pytest
from click.testing import CliRunner
from starlette.testclient import TestClient

from realize.authoring import Assistant
from realize.cli.main import factflow
from realize.server.app import create_app
from realize.server.guard import Access
from realize.server.workbench import sources
from realize.server.workbench.bench import Launch
from realize.server.workbench.routes import workbench_routes

SHIPS = "Name,grt,hull,Builder\nTern,412,W,Brill Marine\nSkua,90,S,Orla Yard\n"
ANSWER = 'Here:\n```toml\n[predicates]\ngrt = "{s} measures {o} gross tons"\nmast = "{s} has {o}"\n```'


class Project:
    def __init__(self, client, key):
        self.client, self.path = client, f"/api/projects/{key}"

    def look(self, **view):
        return self.client.post(self.path, json={"view": view}).json()

    def edit(self, kind, **edit):
        return self.client.post(self.path, json={"edit": {"kind": kind, **edit}}).json()

    def set(self, column, **fields):
        return [self.edit("column", column=column, key=key, value=value) for key, value in fields.items()][-1]

    def job(self, kind, **order):
        job = self.client.post(f"{self.path}/jobs", json={"kind": kind, **order}).json()
        while not job.keys() & {"result", "error"}:
            time.sleep(0.02)
            job = self.client.get(f"/api/jobs/{job['id']}").json()
        return job

    def download(self, form, **more):
        return self.client.get(f"/api/jobs/{self.job('download', form=form, **more)['id']}/file").content


def texts(state):
    sentences = ([clause["pieces"] for clause in each["clauses"]] for row in state["page"] for each in row["sentences"])
    return " ".join("".join(words for pieces in each for words, _ in pieces) for each in sentences)


def client_of(folder, data=None, lexicon=None, assistant=None):
    routes = workbench_routes(folder, data, lexicon, Launch(assistant=assistant))
    return TestClient(create_app({}, Access(), routes), "http://localhost")


def drop(client, content, name="ships.csv"):
    return Project(client, client.post("/api/files", params={"name": name}, content=content).json()["id"])


@pytest.fixture(scope="module")
def assistant():
    """A stand-in for a chat server, on loopback."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["content-length"]))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": ANSWER}}]}).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Assistant(f"http://127.0.0.1:{server.server_port}/v1", "stand-in")
        server.shutdown()


@pytest.fixture(scope="module")
def client(tmp_path_factory, assistant):
    with client_of(tmp_path_factory.mktemp("state"), assistant=assistant) as client:
        yield client


@pytest.fixture
def ships(client):
    project = drop(client, SHIPS)
    yield project
    client.delete(project.path)


def test_each_recited_value_leads_to_its_own_column(ships):
    clauses = [each for sentence in ships.look()["page"][0]["sentences"] for each in sentence["clauses"]]
    literal = {each["columns"][0]: each["pieces"][-1][0] for each in clauses if each.get("standing") == "literal"}
    assert "412" in literal["grt"]
    assert "W" not in literal["grt"]


def test_edits_change_the_texts_and_undo_takes_each_back(ships):
    states = [ships.look(), ships.set("grt", say="{s} displaces {o}"), ships.set("grt", unit="tonnes")]
    assert "displaces 412 tonnes" in texts(states[-1])
    states.append(ships.edit("said", column="Builder", value=False))
    assert "Brill" in texts(states[-2]) and "Brill" not in texts(states[-1])
    standings = {each["title"]: each["standing"] for each in states[-1]["columns"]}
    assert standings == {"Name": "name", "grt": "own", "hull": "guessed", "Builder": "dropped"}
    for earlier in reversed(states[:-1]):
        assert texts(ships.edit("undo")) == texts(earlier)
    assert texts(ships.edit("redo")) == texts(states[1])


def test_the_typing_in_one_field_is_one_step(ships):
    for wording in ("{s} has {o}", "{s} has {o} tons"):
        ships.edit("column", column="grt", key="say", value=wording, run="one")
    assert not ships.edit("undo")["undo"]


def test_a_column_moves_past_its_neighbour(ships):
    ships.set("grt", say="{s} displaces {o} tons")
    ships.set("hull", say="{s} is made of {o}", labels={"W": "wood"})
    for first, second in (("wood", "412"), ("412", "wood")):
        said = texts(ships.edit("move", column="hull", value="grt"))
        assert said.index(first) < said.index(second)


def test_moving_one_column_moves_no_other(client):
    peaks = drop(client, "peak_id,name,height (m),country,range\nA-1,Orla,812,Peru,Andes\nB-2,Tern,90,Chile,Andes\n")
    *_, first, second, last = (each["title"] for each in peaks.look()["columns"])
    assert last == "peak_id"
    said = texts(peaks.edit("move", column=second, value=first))
    assert max(map(said.index, ("812", "Peru", "Andes"))) < said.index("A-1")


def test_a_lexicon_that_keeps_columns_gains_and_loses_them(ships):
    ships.edit("toml", value='[rows]\nkeep = ["grt"]')
    assert "Brill" in texts(ships.edit("said", column="Builder", value=True))
    assert ships.edit("said", column="grt", value=False)["rows"]["keep"] == ["Builder"]
    assert texts(ships.edit("drop", columns=["Builder"])) == ""


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"kind": "column", "column": "grt", "key": "format", "value": "oops"}, "unknown format"),
        ({"kind": "column", "column": "grt", "key": "say", "value": "{s} has {[mast]}"}, "no column 'mast'"),
        ({"kind": "column", "column": "mast", "key": "unit", "value": "m"}, "no column 'mast'"),
        ({"kind": "column", "column": "hull", "key": "say", "value": [{"if": "[hull] > 1", "say": "{s} is {o}"}]}, ">"),
        ({"kind": "rows", "key": "name", "value": "Nmae"}, "did you mean 'Name'?"),
        ({"kind": "setting", "key": "encoding", "value": "latin99"}, "unknown encoding"),
        ({"kind": "setting", "key": "format", "value": "mmax2"}, "annotated corpus"),
        ({"kind": "setting", "key": "dictionary", "value": "data/ferries.csv"}, "unknown option"),
    ],
)
def test_a_mistake_in_a_field_changes_nothing(ships, edit, cause):
    before = ships.look()
    assert cause in ships.edit(**edit)["error"]
    assert ships.look() == before


def test_mistaken_toml_is_kept_and_so_is_the_last_good_text(ships):
    good = ships.edit("toml", value='[predicates]\ngrt = "{s} has {o} tons"', run="one")
    for broken in ("[predicates]\ngrt = ", '[predicates]\ngrt = "{s'):
        state = ships.edit("toml", value=broken, run="one")
    assert (state["toml"], texts(state)) == (broken, texts(good))
    assert "not valid TOML" in state["mistake"]["cause"]
    assert "mend that first" in ships.set("hull", unit="m")["error"]
    assert "another window" in ships.edit("toml", value="", base=good["stamp"])["error"]


def test_paging_and_search(client):
    project = drop(client, "Name,Berths\n" + "".join(f"Tern {n},{n % 2 + 70}\n" for n in range(45)))
    assert [each["number"] for each in project.look(start=999)["page"]] == [40, 41, 42, 43, 44]
    found = project.look(search="TERN 71", start=20)
    assert (found["matches"], [each["number"] for each in found["page"]]) == (22, [41, 43])


def test_rows_can_be_grouped(client):
    project = drop(client, "handle,Name,Colour\nmug,Orla Mug,red\ncap,Brill Cap,red\nmug,Orla Mug,blue\n")
    state = project.edit("rows", key="group", value="handle")
    assert (state["total"], state["page"][0]["cells"][2]["value"]) == (2, "red · blue")
    rows = [*csv.reader(io.StringIO(project.download("csv").decode()))]
    assert ("blue" in rows[1][3], "Brill Cap" in rows[2][3], rows[3][3]) == (True, True, "")


def test_a_file_that_cannot_be_read_says_why_and_can_be_read_another_way(client, monkeypatch):
    project = drop(client, "Name,Town\nZoë Marsh,Orléans\n".encode("cp1252"))
    assert "page" not in project.look() and "encoding" in project.look()["errors"][0]
    assert "Zoë Marsh" in texts(project.edit("setting", key="encoding", value="windows-1252"))
    monkeypatch.setattr(sources, "MAX_TEXTS", 1)
    assert "limit of 1 rows" in drop(client, SHIPS, "more.csv").look()["errors"][0]


@pytest.mark.parametrize("name", ["../../up.csv", "/top.csv", "..\\up.csv", "..", "", "x" * 999 + ".csv"], ids=len)
def test_a_file_stays_in_the_store_whatever_its_name(tmp_path, name):
    drop(client_of(tmp_path / "state"), SHIPS, name)
    [copy] = (each for each in tmp_path.rglob("*") if each.is_file() and each.name != "project.json")
    assert copy.parent.parent.parent == tmp_path / "state"


@pytest.mark.parametrize("sample", ["walks", "results", "seeds", "mills"])
def test_the_command_line_gives_the_same_texts(client, root, tmp_path, monkeypatch, sample):
    project = Project(client, client.post(f"/api/samples/{sample}").json()["id"])
    state = project.edit("setting", key="locale", value="us")
    state = project.set(state["columns"][-1]["title"], say="{s} shows the colour {o}")
    monkeypatch.chdir(tmp_path)
    (tmp_path / state["file"]).write_bytes((root / "realize/server/workbench/samples" / state["file"]).read_bytes())
    (tmp_path / state["lexicon"]).write_text(state["toml"], encoding="utf-8")

    def printed(flags):
        return CliRunner().invoke(factflow, [*shlex.split(state["command"])[1:], *flags.split()]).stdout_bytes

    assert texts(state) and " ".join(printed("").decode().split()).startswith(texts(state))
    form = {"walks": "text", "results": "html", "seeds": "json", "mills": "markdown"}[sample]
    assert project.download(form, headings=True) == printed("--json" if form == "json" else f"--to {form} --headings")


def test_the_servers_own_options_reach_the_texts_and_the_command(serving, root, monkeypatch):
    flags = ["--each", "Lighthouse", "--locale", "us", "--no-shipped-lexicon"]
    with serving("data/lighthouses.ttl", *flags) as address, httpx.Client(base_url=address, trust_env=False) as client:
        client.timeout = 60
        state = Project(client, client.get("/api/home").json()["named"]).look()
    call = [each for each in shlex.split(state["command"])[1:] if each not in ("--lexicon", state["lexicon"])]
    monkeypatch.chdir(root / "data")
    assert texts(state).split() == CliRunner().invoke(factflow, call).stdout.split()
    assert (state["total"], "October 25, 1871" in texts(state)) == (2, True)


def test_the_sheet_keeps_its_cells_and_has_no_formula(client):
    rows = [["Name", "Text", "low", "code"], ["=Tern", "Two\n\nlines,  wide", "-5", "007"], ["Skua", "@x", "1.5", "+a"]]
    csv.writer(typed := io.StringIO()).writerows(rows)
    project = drop(client, typed.getvalue())
    header, tern, skua = csv.reader(io.StringIO(project.download("csv").decode("utf-8-sig"), newline=""))
    assert (header, tern[:4]) == ([*rows[0], "text 2"], ["'=Tern", *rows[1][1:]])
    assert (skua[:4], "Skua" in skua[4]) == (["Skua", "'@x", "1.5", "'+a"], True)
    book = project.download("xlsx")
    cells = [*openpyxl.load_workbook(io.BytesIO(book)).active.rows]
    assert [each.value for each in cells[1][:4]] == ["=Tern", rows[1][1], -5, "007"]
    assert "f" not in {each.data_type for row in cells for each in row}
    again = drop(client, book, "again.xlsx").download("csv").decode("utf-8-sig")
    assert again.startswith("Name,Text,low,code,text 2,text 3\r\n'=Tern,")


def test_a_download_lists_the_rows_that_gave_no_text(client):
    result = drop(client, SHIPS + "Gull,1,2,3,4\n").job("download")["result"]
    assert (result["texts"], result["failed"], result["errors"][0][:6]) == (2, 1, "line 4")


def test_the_check_names_the_column_to_open(ships):
    def faulty():
        return {each["column"] for each in ships.job("check")["result"]["findings"] if each["error"]}

    assert "grt" in faulty()
    ships.set("grt", say="{s} has {o} tons")
    assert "grt" not in faulty()


@pytest.mark.parametrize("order", [{"kind": "ask"}, {"kind": "vet", "reply": ANSWER}], ids=["asked", "pasted"])
def test_an_assistants_answer_is_vetted_and_can_be_undone(ships, order):
    assert "result" in ships.job(**order)
    assert "412 gross tons" in texts(ships.look()) and "LEFT OUT" in ships.look()["toml"]
    assert "gross" not in texts(ships.edit("undo"))


def test_the_request_has_values_only_if_they_are_wanted(ships):
    full, bare = (ships.client.post(f"{ships.path}/prompt", json={"rows": n}).json()["prompt"] for n in (5, 0))
    assert ("Orla Yard" in full, "Orla Yard" in bare, "grt" in bare) == (True, False, True)


def test_a_restart_loses_no_edit(tmp_path):
    edited = drop(client_of(tmp_path), SHIPS).set("grt", say="{s} has {o} tons")
    again = client_of(tmp_path)
    assert [each["id"] for each in again.get("/api/home").json()["recent"]] == [edited["id"]]
    assert drop(again, SHIPS).look() == edited
    assert "tons" not in texts(drop(again, SHIPS).edit("undo"))


def test_a_users_lexicon_is_written_only_when_saved_and_never_over_anothers_change(tmp_path):
    data, lexicon = tmp_path / "ships.csv", tmp_path / "own.toml"
    data.write_text(SHIPS)
    lexicon.write_text("# Mine\n")

    def start():
        client = client_of(tmp_path / "state", data, lexicon)
        return Project(client, client.get("/api/home").json()["named"])

    def save(**how):
        return project.client.post(f"{project.path}/save", json=how).status_code

    edited = start().set("grt", say="{s} has {o} tons")
    project = start()
    assert (project.look(), lexicon.read_text()) == (edited, "# Mine\n")
    lexicon.write_text("# Theirs\n")
    assert (save(), lexicon.read_text()) == (409, "# Theirs\n")
    project = start()
    assert (project.look()["toml"], "has changed" in project.look()["notes"][0]) == ("# Theirs\n", True)
    project.edit("undo")
    assert (save(), lexicon.read_text(), data.read_text()) == (200, edited["toml"], SHIPS)
    # A later server that does not name these files does not open them.
    assert client_of(tmp_path / "state").post(project.path, json={}).status_code == 404
