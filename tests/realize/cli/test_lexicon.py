import tomllib
from pathlib import Path

FACTS = [
    ["Orla_Light", "lastInspected", "2021-06-02"],
    ["Orla_Light", "Lamp power (W)", 250],
    ["Orla_Light", 'ex:fog "signal"', True],
    ["Orla_Light", "location", "Dunmere"],
    ["Orla_Light", "Swell rating", 4],
    ["Skerry_Light", "swell_rating", "Calm"],
    ["Skerry_Light", "owl:sameAs", "Q1"],
]


def test_guesses_are_entries_under_a_sample_and_the_rest_are_comments(run, saved):
    draft = run("lexicon", saved({"facts": FACTS})).stdout
    assert "# Orla Light was last inspected on 2 June 2021.\nlastInspected = " in draft
    assert "\n# location = " in draft
    assert list(tomllib.loads(draft)["predicates"]) == [fact[1] for fact in (FACTS[4], *FACTS[:2])]
    assert draft.index("fog") < draft.index("lastInspected")  # what is only recited comes first


def test_a_draft_loads_back_unchanged(run, saved):
    facts = saved({"facts": FACTS})
    text = run("generate", facts, "--keep-order").stdout
    assert run("lexicon", facts, "-o", "draft.toml").exit_code == 0
    assert run("generate", facts, "--lexicon", "draft.toml", "--keep-order").stdout == text


def test_an_edit_changes_the_text(run, saved):
    facts = saved({"facts": FACTS[:1]})
    Path("draft.toml").write_text(run("lexicon", facts).stdout.replace("last inspected", "last surveyed"))
    assert run("generate", facts, "--lexicon", "draft.toml").stdout == "Orla Light was last surveyed on 2 June 2021.\n"


def test_bad_input_is_reported_and_the_rest_is_drafted(run, saved):
    result = run("lexicon", saved({"facts": FACTS[:1]}, "{"))
    assert result.exit_code == 1 and "line 2" in result.stderr and "lastInspected" in result.stdout


def test_items_have_no_predicates(run, saved):
    result = run("lexicon", saved({"items": [["torc"]]}))
    assert result.exit_code == 1 and "no facts" in result.stderr


def test_records_are_drafted_and_checked_by_their_paths(run, root):
    records = root / "data/festivals.json"
    draft = run("lexicon", records).stdout
    assert 'Hale Hall, which has a capacity of 500.\n# "venue.capacity" =' in draft
    assert '# "tickets.price" =' in draft
    Path("kept.toml").write_text(draft.replace("# keep", "keep"), "utf-8")
    assert "12.5" in run("generate", records, "--lexicon", "kept.toml").stdout
    assert run("lexicon", records, "--lexicon", root / "data/festivals.toml", "--check").exit_code == 0
