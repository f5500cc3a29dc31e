import json


def card(name):
    return {"facts": [[name, "deathPlace", "York"], [name, "occupation", "poet"], [name, "birthPlace", "Hull"]]}


def test_a_learned_model_records_its_origin_and_orders_new_facts(run, saved, tmp_path):
    corpus = saved(*map(card, "abcdef"), "{")
    result = run("learn", "order", tmp_path / corpus, "--credit", "Our obituaries", "-o", "house.json")
    assert result.exit_code == 1
    assert "line 7" in result.stderr
    text = (tmp_path / "house.json").read_text(encoding="utf-8")
    model = json.loads(text)
    assert str(tmp_path) not in text
    assert (model["version"], model["settings"]["start"]) == (1, "shipped")
    assert (model["corpus"]["documents"], model["corpus"]["credit"]) == (6, "Our obituaries")

    new = saved({"facts": card("z")["facts"][::-1]}, name="new.jsonl")
    assert json.loads(run("order", new, "--model", "house.json", "--json").stdout)["order"] == ["3", "2", "1"]


def test_a_fit_that_fails_leaves_the_old_model(run, saved, tmp_path):
    (tmp_path / "house.json").write_text("old")
    result = run("learn", "order", saved({"facts": [["a", "b", "c"]]}), "-o", "house.json")
    assert (result.exit_code, (tmp_path / "house.json").read_text()) == (1, "old")
    assert "nothing to learn from" in result.stderr
