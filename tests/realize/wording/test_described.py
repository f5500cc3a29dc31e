"""Tables with a lexicon that describes them."""

import re
from pathlib import Path

import pytest

import realize
from ordering.errors import InputError
from ordering.values import Value
from realize.facts import Fact, FactSet, Scope
from realize.options import load_lexicon

CASES = [
    each.strip().split("\n", 1)
    for each in re.sub(r"\A#.*\n", "", Path(__file__).with_name("described.txt").read_text("utf-8")).split("\n---\n")
]
TABLE = "name,won,lost\nAda Venn,3,1\n"


def texts(tmp_path, table, lexicon, **options):
    (data := tmp_path / "table.csv").write_text(table, "utf-8")
    (wording := tmp_path / "lexicon.toml").write_text(lexicon, "utf-8")
    found = []
    for row in realize.read(data, lexicon=wording):
        if isinstance(row, InputError):
            raise row
        found.append(realize.generate(row, lexicon=wording, **options))
    return found


@pytest.mark.parametrize("case", [body for _, body in CASES], ids=[title for title, _ in CASES])
def test_the_text_and_that_every_cell_is_traced(tmp_path, case):
    table, lexicon, expected = case.split("\n\n")
    written = texts(tmp_path, table, lexicon)
    assert [each.text for each in written] == expected.split("\n")
    for text in written:
        said = [fact for sentence in text.sentences for fact in sentence.facts]
        given = [*(fact.id for fact in text.source.facts), *(each.fact for each in text.source.unspoken)]
        assert sorted(said + [each.fact for each in text.unspoken]) == sorted(given)


def test_the_entities_of_a_wording_are_mentions(tmp_path):
    lexicon = '[rows]\nname = false\n[predicates]\nscore = "{[home]} beat {[away]} {o} at {[venue]}"'
    (text,) = texts(tmp_path, "home,away,score,venue\nLeeds,Hull,3:1,Orla Park\n", lexicon)
    referred = [each.entity for each in text.sentences[0].mentions if each.form == "name"]
    assert referred == ["Leeds", "Hull", "Orla Park"]
    assert set(text.wordings.values()) == {"own"}
    assert all(text.text[each.start : each.end] == each.text for each in text.sentences[0].mentions)


def test_a_row_read_without_the_lexicon_is_described_too(tmp_path):
    (expected,) = texts(tmp_path, TABLE, '[rows]\nkeep = ["won"]\n[predicates]\nwon = "{s} won {o} games"')
    (row,) = realize.read(tmp_path / "table.csv")
    assert realize.generate(row, lexicon=tmp_path / "lexicon.toml").text == expected.text == "Ada Venn won 3 games."
    assert [(each.fact, each.reason) for each in expected.unspoken] == [("lost", "not among the columns to keep")]


def test_a_graph_s_wording_takes_only_facts_that_simply_hold(tmp_path):
    (lexicon := tmp_path / "a.toml").write_text('[predicates]\nbuilt = ["{s} was built in {o} by {[maker]}"]')
    built, maker = Fact("1", "Tern", "built", Value("number", "1962")), Fact("2", "Tern", "maker", "Brill")
    assert realize.generate(FactSet("", (built, maker)), lexicon=lexicon).text == "Tern was built in 1962 by Brill."
    denied = maker._replace(scope=Scope(negated=True))
    assert "1962 by Brill" not in realize.generate(FactSet("", (built, denied)), lexicon=lexicon).text


@pytest.mark.parametrize(
    ("lexicon", "message"),
    [
        ('[rows]\ntype = "player"\nkeep = ["wun"]', "line 3: rows: no column 'wun'; did you mean 'won'?"),
        ('[rows]\ntens = "past"', "line 2: rows: unknown key 'tens'; did you mean 'tense'?"),
        ('[predicates]\n\nwon = "{s} won {o} and lost {[last]}"', "line 3: won: no column 'last'; did you mean 'lost'"),
        ('[predicates]\nwon = "{s} won {o} and lost {lost}"', "a column is written {[lost]}"),
        ('[predicates]\nwon = [\n"{s} has {o}",\n{ if = "won > 1", say = "{s} won" }]', "line 4: won: unknown name"),
        ('[predicates]\nwon = { if = "[won] > 8,000", say = "{s} won" }', "has a comma outside 'in (…)'"),
        ("[predicates]\nwon = { if = '[won] in [1, 2]', say = '{s} won' }", "needs round brackets"),
        (f"[predicates]\nwon = {{ if = '{'-' * 400}1', say = '{{s}} won' }}", "at most 100 operators"),
        ('[predicates]\nwon = { type = "numbr" }', "did you mean 'number'?"),
        ('[predicates]\nwon = { of = "lost" }\nlost = { of = "won" }', "line 3: lost: 'of' leads from 'lost' back"),
        (f'[rows]\nname = "{"{[won]}" * 200}"', "the limit is 1,000"),
        (f"[predicates]\n{'a.' * 100}a = 1", "too deeply nested"),
        ('[predicates]\nwon = { format = "title" }', "did you mean 'title-case'?"),
        ('[predicates]\nwon = { unit = "kg", convert = "km" }', "'kg' cannot be converted to 'km'"),
        ('[predicates]\nwon = "{s} are ahead of {[lost]}"', "write it for a singular one: 'is'"),
        ('[predicates]\nwon = "won {o} of {[lost]}"', "needs a subject"),
        ("[predicates]\nwon = { if = \"[name] > 3\", say = '{s} won {o}' }", "'Ada Venn' is no number"),
    ],
)
def test_a_mistake_gets_its_line_and_the_nearest_name(tmp_path, lexicon, message):
    with pytest.raises(InputError, match=re.escape(message)):
        texts(tmp_path, TABLE, lexicon)


@pytest.mark.parametrize(
    "entry",
    [
        *(
            f"{{ if = '''{condition}''', say = '{{s}} won' }}"
            for condition in (
                "__import__('os').getcwd() > 1",
                "open('lexicon.toml') > 1",
                "[won].real > 1",
                "9 ** 9 ** 9 > 1",
                "1 << 99999999 > 1",
                "(x for x in (1, 2))",
                "f'{1:9999999999}' > 1",
                "(lambda: 1)()",
                "(" * 240 + "1" + ")" * 240,
                "1 + " * 200 + "1",
            )
        ),
        "{ unit = 'm**9**9**9', convert = 'km' }",
        "{ format = '0E99999999' }",
        f"{{ format = '{'0' * 1000}' }}",
        "[" * 5000 + "]" * 5000,
        f"'{{s}} has {'{[lost]} ' * 500}'",
    ],
)
def test_a_stranger_s_lexicon_is_refused_when_it_is_loaded(tmp_path, entry):
    (lexicon := tmp_path / "a.toml").write_text(f"[predicates]\nwon = {entry}")
    with pytest.raises(InputError):
        load_lexicon(lexicon)


def test_text_cannot_be_multiplied(tmp_path):
    with pytest.raises(InputError, match="is no number"):
        texts(tmp_path, TABLE, "[predicates]\nwon = { if = \"'a' * 99999999999\", say = '{s} won {o}' }")
