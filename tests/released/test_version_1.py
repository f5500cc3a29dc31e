"""Files of format version 1, as release 0.1.0 wrote or read them. They are never edited: every release opens them."""

import json
from pathlib import Path

import pytest

import ordering
import realize

FILES = Path(__file__).parent / "version-1"
LIFE = [["Ada", "employer", "Brill"], ["Ada", "birthDate", "1970-03-04"], ["Ada", "residence", "Bath"]]


@pytest.mark.parametrize(
    ("fact", "said"),
    [
        (("Orla_Light", "keeper", "Ida_Roe"), "is kept by Ida Roe."),
        (("Orla_Light", "First lit", "1871-05-01"), "was first lit on 1 May 1871."),
        (("Orla_Light", "First lit", "Ida_Roe"), "was first lit by Ida Roe."),
        (("Orla_Light", "range", 18), "18 nautical miles."),
        (("Orla_Light", "supply boat", "Tern"), "is supplied by Tern."),
        (("Final", "outcome", "W"), "was won."),
        (("Tern", "wrecked", 1902), "was wrecked in 1902."),
        (("Hexley", "twin", "Dunmere"), "is twinned with Dunmere."),
        (("Tern", "sort", "ferry"), "is a ferry."),
        (("Brill", "int_rate", 4), "pays 4% a year."),
    ],
)
def test_lexicon(fact, said):
    assert realize.generate([fact], lexicon=FILES / "lexicon.toml").text.endswith(said)


def test_lexicon_silences_and_ends():
    facts = [("Tern", "sort", "ferry"), ("Tern", "internalNote", "check"), ("Tern", "wrecked", 1902)]
    text = realize.generate(facts, lexicon=FILES / "lexicon.toml")
    assert [each.fact for each in text.unspoken] == ["2"]
    assert "was a ferry" in text.text


def test_input():
    source = json.loads((FILES / "input.json").read_text("utf-8"))
    assert sorted(realize.generate(source).order) == [str(number) for number in range(1, 10)]


@pytest.mark.parametrize("name", ["profile.toml", "learned-profile.toml"])
def test_profiles(name):
    items = {"items": [["torc"], ["torc"]]}
    plan = realize.plan(items, profile=FILES / name, aggregate="none")
    assert plan.sentences[1].mentions[0].hsal == pytest.approx(1.2, abs=0.15)


def test_learned_model_of_facts():
    assert ordering.order({"facts": LIFE}, model=FILES / "learned.json").order == ("3", "2", "1")


def test_learned_model_of_sentences():
    items = [["museum", "Leeds"], ["torc", "gold"], ["torc", "museum"]]
    assert ordering.order(items, model=FILES / "learned-sentences.json").order == ("2", "3", "1")


def test_hand_written_weights():
    assert ordering.order([["torc"], ["ring"]], model=FILES / "weights.toml").score == 3


def test_hand_written_preferences():
    facts = [*LIFE, ["Ada", "occupation", "chemist"]]
    order = ordering.order({"facts": facts}, model=FILES / "preferences.toml").order
    assert order[0] == "4" and order.index("2") < order.index("1")
