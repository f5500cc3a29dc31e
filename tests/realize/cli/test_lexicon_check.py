import tomllib
from pathlib import Path

import pytest

TABLE = """name,grt,won,lost,shr,st,photo
Tern,412,3,1,0.75,MS,https://example.org/tern.jpg
Skua,90,0,,0.004,XX,https://example.org/skua.jpg
"""
SOUND = {
    "grt": '"{s} weighs {o} tons"',
    "won": '["{s} won {o} races and lost {[lost]}", "{s} won {o} races"]',
    "shr": '{ format = "0.0%", say = "{s} finished {o} of its races" }',
    "st": '{ labels = { MS = "Mississippi" }, missing = ["XX"], say = "{s} sails in {o}" }',
    "photo": "{ silent = true }",
}


@pytest.fixture
def check(run):
    def checked(rows="", **changes):
        entries = "".join(f"{name} = {entry}\n" for name, entry in (SOUND | changes).items() if entry)
        Path("boats.csv").write_text(TABLE)
        Path("boats.toml").write_text(f"[predicates]\n{entries}[rows]\n{rows}")
        return run("lexicon", "boats.csv", "--lexicon", "boats.toml", "--check")

    return checked


def test_a_sound_lexicon_passes_with_its_additions_listed(check):
    result = check()
    assert result.exit_code == 0 and "error:" not in result.stdout
    assert "review: boats.toml: line 2: grt: adds the unit 'tons'; the word 'weighs'" in result.stdout
    assert "sample: Tern" in result.stdout


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"grt": ""}, "grt: it has no wording"),
        ({"photo": ""}, "photo: it is passed over"),
        ({"grt": '"{s} is heavy"'}, "line 2: grt: its wording lacks the value"),
        ({"grt": '"{s} was weighed on {o:date}"'}, "grt: no wording fits"),
        ({"won": '"{s} won {o} and lost {[lost]}"'}, "won: a column that its wording needs is empty"),
        ({"won": '"{s} won {o} and lost {[lots]}"'}, "did you mean 'lost'?"),
        ({"grt": '{ if = "[grt] > 100", say = "{s} is large" }'}, "grt: no wording's condition holds"),
        ({"grt": '{ if = "[st] > 100", say = "{s} weighs {o}" }'}, "grt: a condition fails"),
        ({"grt": '[{ if = "[won] > 0", say = "{s} is a winner" }, "{s} weighs {o}"]'}, "so it is never used"),
        ({"grtt": '"{s} weighs {o}"'}, "grtt: there is no such column; did you mean 'grt'?"),
        ({"rows": 'keep = ["grt", "wno"]'}, "did you mean 'won'?"),
        ({"grt": "{s}"}, "not valid TOML"),
        ({f"no{at}": '"{s} has {o}"' for at in range(300)}, "stops after 200 mistakes"),
    ],
)
def test_errors(check, changes, error):
    result = check(**changes)
    assert result.exit_code == 1
    assert any(line.startswith("error:") and error in line for line in result.stdout.splitlines())


def test_all_mistakes_are_listed_at_once(check):
    assert check(grt='{ sya = "x" }', shr='{ format = "wide" }', rows="tense = 3").stdout.endswith(
        "3 errors, 2 to review\n"
    )


def test_keep_drops_the_other_columns(check):
    assert check(rows='keep = ["won"]', grt="", photo="").exit_code == 0


@pytest.mark.parametrize(
    ("changes", "review"),
    [
        ({"grt": '"{s} scored {o} out of five in 1999"'}, "the numbers 'five', '1999'"),
        ({"grt": """{ format = '0 "per 1000"', say = "{s} weighs {o}" }"""}, "the number '1000'"),
        ({"rows": 'type = "luxury boat"'}, "line 8: rows: adds the word 'luxury'\n"),
        ({"rows": 'name = "Royal {[name]}"'}, "rows: adds the word 'Royal'"),
        (
            {"grt": '[{ if = "[grt] > 500", say = "{s} is huge" }, "{s} weighs {o}"]'},
            "grt: no row uses the wording for if = '[grt] > 500'",
        ),
        (
            {"st": '{ values = { MS = "{s} is local", XY = "{s} is lost" }, say = "{s} sails in {o}" }'},
            "st: no row uses the wording for the value 'xy'\n",
        ),
        ({"grt": '{ format = "0%", say = "{s} won {o}" }'}, "multiplies by 100"),
        ({"shr": '"{s} finished {o}% of its races"'}, "may be fractions"),
        ({"shr": '{ format = "0.0", say = "{s} has a share of {o}" }'}, "rounds some values to zero"),
        ({"st": '{ format = "0.0", say = "{s} sails in {o}" }'}, "no value is read as one"),
        ({"st": '{ labels = { MS = "Mississippi" }, say = "{s} sails in {o}" }'}, 'have no label ("XX")'),
    ],
)
def test_reviews(check, changes, review):
    result = check(**changes)
    assert result.exit_code == 0 and review in result.stdout


def test_a_table_s_draft_opens_with_its_rows_and_changes_nothing(run):
    Path("boats.csv").write_text(TABLE)
    draft = run("lexicon", "boats.csv").stdout
    assert [*tomllib.loads(draft)] == ["version", "rows", "predicates"]
    assert '# "412", "90"\n# Tern is recorded with grt 412.\n# grt = ' in draft
    Path("draft.toml").write_text(draft)
    assert run("generate", "boats.csv", "--lexicon", "draft.toml").stdout == run("generate", "boats.csv").stdout


def test_a_guess_that_goes_by_the_value_is_no_entry_of_the_draft(run):
    Path("sales.csv").write_text(
        "name,SQUARE FEET,$/SQUARE FEET,Billing address,Wall colour\nElm,1702,267,Hale Road,red\n"
        'Oak,900,513,"8, Rue Orla",blue\n'
    )
    draft = run("lexicon", "sales.csv").stdout
    Path("draft.toml").write_text(draft)
    assert "Wall colour" in tomllib.loads(draft)["predicates"]
    assert run("generate", "sales.csv", "--lexicon", "draft.toml").stdout == run("generate", "sales.csv").stdout


def test_a_unit_that_the_heading_s_cannot_become_gets_its_line(run):
    Path("peaks.csv").write_text("name,Height (m)\nOrla,412\n")
    Path("peaks.toml").write_text('[predicates]\n"Height (m)" = { convert = "kg" }\n')
    assert (
        "peaks.toml: line 2: Height (m): " in run("lexicon", "peaks.csv", "--lexicon", "peaks.toml", "--check").stdout
    )


def test_a_prompt_has_the_format_the_profiles_some_rows_and_the_notes(run):
    Path("boats.csv").write_text(TABLE)
    Path("about.md").write_text("grt is gross tonnage")
    request = run("lexicon", "boats.csv", "--prompt", "--about", "about.md").stdout
    assert all(each in request for each in ("[predicates]", '"grt": "412"', "empty in 1 of 2 rows", "gross tonnage"))
    bare = run("lexicon", "boats.csv", "--prompt", "--sample-rows", "0").stdout
    assert "- grt\n" in bare and not any(each in bare for each in ("412", "Tern", "boats", "0.75"))


def test_the_prompt_s_own_example_passes_the_check(run, root):
    example = run("lexicon", root / "data/cottages.csv", "--prompt").stdout.split("```toml\n")[1].partition("```")[0]
    Path("example.toml").write_text(
        example.replace("Pets", '"Pets allowed"').replace('""Pets allowed""', '"Pets allowed"')
    )
    assert run("lexicon", root / "data/cottages.csv", "--lexicon", "example.toml", "--check").exit_code == 0
