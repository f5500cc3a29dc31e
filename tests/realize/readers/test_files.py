import io
import json
import os
import sys

import pytest

from ordering.errors import InputError, OptionError
from ordering.limits import MAX_FILE_SIZE, MAX_ITEMS
from realize.facts import Entity
from realize.pipeline import read, read_documents
from realize.readers import Reading, as_source

DOCUMENT = {"facts": [["Zoë", "birthPlace", "Leeds"], ["Zoë", "height", 1.7]]}
LINE = json.dumps(DOCUMENT, ensure_ascii=False) + "\n"
PRETTY = json.dumps(DOCUMENT, indent=2)
WEBNLG = """<benchmark><entries><entry eid="Id1">
<modifiedtripleset><mtriple>Ada | born | "1962-03-04"</mtriple><mtriple>Ada | home | York</mtriple>
</modifiedtripleset><lex><sortedtripleset><sentence><striple>Ada | home | York</striple>
<striple>Ada | born | "1962-03-04"</striple></sentence></sortedtripleset><text>Ada, of York.</text></lex>
</entry></entries></benchmark>"""


def test_entities_and_a_topic_by_name():
    declared = {"ada": {"name": "Ada Venn", "pronoun": "She/her", "plural": False}}
    source = as_source({"entities": declared, "topic": "ada venn", "facts": [["Brill", "founder", "ada"]]})
    assert source.topic == "ada"
    assert source.entities == {"ada": Entity("ada", "Ada Venn", pronoun="she", plural=False)}


def test_items_carry_the_declared_pronouns():
    entities = {"ada": {"pronoun": "she"}, "otters": {"plural": True}}
    [item] = as_source({"entities": entities, "items": [{"cf": ["ada", "otters", "leeds"]}]}).items
    assert [(each.role, each.agreement) for each in item.mentions] == [
        ("subject", "she"),
        ("object", "they"),
        ("other", ""),
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", LINE),
        ("a.JSON", "\ufeff\r\n" + PRETTY.replace("\n", "\r\n")),
        ("a.json", f"[{PRETTY}]"),
        ("a.json", json.dumps(DOCUMENT["facts"])),
        ("a.json", LINE.replace("ë", "e\u0308")),
        ("a.jsonl", f"\n{LINE}\n"),
        ("a.jsonl", PRETTY),
    ],
)
def test_json_as_people_save_it(load, triples, name, content):
    [fact_set] = load(name, content)
    assert triples(fact_set) == ["Zoë birthPlace Leeds", "Zoë height <1.7>"]


def test_default_ids(load):
    assert [each.id for each in load("a.json", LINE) + load("b.json", f"[{LINE},{LINE}]")] == [
        "a",
        "b:1",
        "b:2",
    ]


def test_decimals_stay_as_typed(load, triples):
    assert triples(*load("a.json", '[["a", "price", 2.50]]')) == ["a price <2.50>"]


def test_bad_lines_spoil_no_others(load):
    content = b'oops\n{"facts": [["a", "b"]]}\n' + LINE.encode("cp1252") + LINE.encode()
    *errors, good = load("a.jsonl", content)
    assert errors[0] == "a.jsonl: line 1, column 1: invalid JSON: expecting value"
    assert errors[1].startswith("a.jsonl: line 2, fact 1: a fact must be")
    assert errors[2].startswith("a.jsonl: line 3: not UTF-8 text; name its encoding with --encoding")
    assert (len(errors), good.id) == (3, "a:4")


def test_a_bad_document_spoils_no_others(load):
    bad, good = load("a.json", f'[\n{{"fcts": []}},{LINE}]')
    assert bad == "a.json: document 1: unknown key 'fcts' in a document; did you mean 'facts'?"
    assert good.id == "a:2"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-32"])
def test_other_encodings_need_the_option(load, encoding):
    [error] = load("a.jsonl", LINE.encode(encoding))
    assert "--encoding" in error
    assert load("a.jsonl", encoding=encoding)[0].facts[0].subject == "Zoë"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        *((f"a.{each}", " \n", "the file is empty") for each in ("json", "jsonl", "csv", "ttl", "rdf")),
        ("a.json", '{\n"facts": [],\n}', "line 3, column 1: invalid JSON"),
        ("a.json", '{"facts": [], "facts": []}', "the key 'facts' is repeated"),
        ("a.json", '{"@context": {}}', "--format jsonld"),
        ("a.json", "[" * 100_000, "nested deeper than the limit"),
        ("a.json", '[["a", "b", NaN]]', "NaN is not a number"),
        (
            "a.json",
            '{"facts": [["a", "b", "c"]], "entities": {"a": {"pronoun": "her"}}}',
            "entity 'a': unknown",
        ),
        ("a.json", json.dumps([["a", "b", "c"]] * (MAX_ITEMS + 1)), "limit is 10,000; cut it with --topic"),
        ("a.jsonl", "name,age\nAda,40\nKit,30\n", "line 1, column 1: invalid JSON"),
        ("a.csv", PRETTY, "this is JSON"),
        ("a.xlsx", LINE, "not an xlsx workbook"),
        ("a.ttl", LINE, "line 1: invalid Turtle"),
        ("a.xml", "<html/>", "the root element <html> is not"),
        ("a.xls", LINE, "not an xls workbook"),
        ("a.ods", LINE, "not an ods workbook"),
        ("a.parquet", LINE, "not a Parquet file"),
        ("a.sqlite", LINE * 9, "not a database"),
        ("a.xlsb", "", "save it as .xlsx or .csv"),
        ("a.dat", LINE, "give --format"),
    ],
    ids=lambda each: each[:20],
)
def test_a_bad_file_gets_one_line(load, name, content, message):
    [error] = load(name, content)
    assert error.startswith(f"{name}: ")
    assert message in error
    assert "\n" not in error


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-8"])
@pytest.mark.parametrize(
    ("name", "content"),
    [("a.jsonl", LINE), ("a.json", PRETTY), ("a.csv", "Name,City\rZoë,Leeds\r"), ("a.nt", '<a:Zoë> <a:age> "4" .')],
)
def test_a_byte_order_mark_tells_the_encoding(load, name, content, encoding):
    for option in None, "cp1252":
        [fact_set] = load(name, f"\ufeff{content}".encode(encoding), encoding=option)
        assert fact_set.facts[0].subject.endswith("Zoë")


def test_a_corpus_may_be_utf_16(load):
    assert load("a.grid", "Zoë S O\n".encode("utf-16")) == load("a.grid", "Zoë S O\n")
    assert len(load("a.grid")[0].items) == 2


def test_unicode_text_is_a_sheet_and_other_text_is_passed_over(load, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/README.txt").write_text("Our staff.\n\tSee the export.\n", "utf-16")
    (tmp_path / "in/notes.txt").write_text("Our staff.\n", "utf-8")
    (tmp_path / "in/staff.txt").write_text('Name\tCity\nZoë\t"Leeds\nor\nYork\nor\nHull"\n', "utf-16")
    with pytest.warns(match="2 files are passed over: README.txt, notes.txt"):
        assert [each.facts[0].subject for each in load("in") + load("in/staff.txt")] == ["Zoë", "Zoë"]


def test_a_file_past_the_limit_is_not_read(load):
    with open("a.json", "wb") as file:
        file.truncate(MAX_FILE_SIZE + 1)
    assert load("a.json") == ["a.json: larger than the limit of 256 MiB; split it"]


def test_folders_are_read_in_path_order(load, tmp_path):
    for name in "in/b.json", "in/a/z.jsonl", "in/.hidden.json", "in/notes.md", "in/~$lock.xlsx":
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(LINE, "utf-8")
    with pytest.warns(match="in: 3 files are passed over: .hidden.json, notes.md, ~"):
        assert [each.id for each in load("in")] == ["z:1", "b"]
    with pytest.warns(match="passed over: .hidden.json, a.z.jsonl, notes.md$"):
        assert [each.id for each in load("in", format="json")] == ["b"]
    assert load("in/c.json") == ["in/c.json: no such file or folder; did you mean 'b.json'?"]


@pytest.mark.parametrize("format", [None, "jsonl"])
def test_a_pipe_is_answered_line_by_line(monkeypatch, format):
    reader, writer = os.pipe()
    os.set_blocking(reader, False)  # reading ahead would then end the stream, where it would otherwise hang
    with open(reader) as stdin, open(writer, "wb", buffering=0) as pipe:
        monkeypatch.setattr(sys, "stdin", stdin)
        stream = read("-", Reading(format=format))
        for line, expected in ("oops\n", InputError), (LINE, type(as_source(DOCUMENT))), ("{\n", InputError):
            pipe.write(line.encode())
            assert isinstance(next(stream), expected)


def test_standard_input_may_be_one_json_document(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(PRETTY.encode())))
    assert [len(each.facts) for each in read("-")] == [2]


def test_webnlg_brings_peoples_orders(load, triples):
    assert triples(*load("a.xml", WEBNLG)) == ["Ada born <1962-03-04>", "Ada home York"]
    [document] = read_documents("a.xml")
    assert (document.ids, document.originals) == (("1", "2"), (("2", "1"),))


@pytest.mark.parametrize(
    "options",
    [{"format": "tutle"}, {"encoding": "hex"}, {"dates": "ymd"}, {"depth": 0}, {"topic": "a", "each": "b"}],
)
def test_wrong_options(options):
    with pytest.raises(OptionError):
        Reading(**options)


@pytest.mark.filterwarnings("ignore:.*passed over")
def test_every_sample_is_read(root):
    found = list(read(root / "data"))
    assert len(found) >= 8
    assert not [each for each in found if isinstance(each, InputError)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('[\n{"name": "Orla"},\n]', "comma"),
        ('// inns\n[{"name": "Orla"}]', "no comments"),
        ('```json\n[{"name": "Orla"}]\n```', "Markdown fence"),
        ("[\n{'name': 'Orla'}]", "double quotes"),
        ('[\n{"name": None}]', "true, false or null"),
    ],
)
def test_a_slip_in_json_is_named(load, content, cause):
    [error] = load("a.json", content)
    assert cause in error


def test_a_subject_that_is_nearly_a_declared_id_gets_a_note(load):
    with pytest.warns(match="'ADA' is read as another entity than 'ada'"):
        load("a.json", '{"entities": {"ada": {"name": "Ada Venn"}}, "facts": [["ADA", "award", "Marlow_Medal"]]}')
