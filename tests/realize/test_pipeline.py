import gc
import json
import pickle
import random
import re
from dataclasses import replace

import pytest

import realize
from ordering.corpora.webnlg import read_entries
from ordering.errors import InputError, OptionError
from realize.salience import Cumulation
from realize.salience.factors import HEARER, SPEAKER

PEOPLE, THINGS = (
    ["Ida_Roe", "Eve_Lim", "Tom_Bell", "Al_Fenn"],
    ["Brill", "Corla", "Cork", "Lima", "Peru", "Orla_Mill"],
)
OBJECTS = [
    *PEOPLE,
    *THINGS,
    "1950",
    "1950-02-03",
    "12.5 kg",
    "true",
    "false",
    '"a note, in words"',
    "Waco,_Texas",
]
PREDICATES = """birthPlace birthDate deathDate occupation type nationality spouse founder foundingDate location city
country capital member owner operator height award motto product gender name glows zorbedBy numberOfLids hasLid sameAs
parentOf favouriteThing""".split()


def random_facts(seed):
    rng = random.Random(seed)
    subjects = rng.sample(PEOPLE + THINGS, rng.randint(1, 4))
    facts = [
        [rng.choice(subjects), rng.choice(PREDICATES), rng.choice(OBJECTS + subjects * 3)]
        for _ in range(rng.randint(1, 12))
    ]
    options = rng.choice(
        [
            {},
            {},
            {"metric": "bfp"},
            {"aggregate": "none"},
            {"keep_order": True},
            {"joint": True, "metric": "kp"},
            {"locale": "us"},
            {"topic": facts[0][0]},
        ]
    )
    return {
        "facts": facts[: 7 if "metric" in options else None],
        "entities": {"Ida_Roe": {"pronoun": "she"}},
    }, options


def assert_whole(text, size):
    said = [fact for sentence in text.sentences for fact in sentence.facts]
    assert sorted(said + [each.fact for each in text.unspoken], key=int) == [str(n + 1) for n in range(size)]
    for sentence in text.sentences:
        assert text.text[sentence.start : sentence.end] == sentence.text
        assert all(text.text[each.start : each.end] == each.text != "" for each in sentence.mentions)
        assert [each.reference for each in sentence.mentions] == list(sentence.plan.mentions)
        named = {each.entity for each in sentence.mentions}
        assert all(
            named.issuperset(each.members) for clause in sentence.plan.clauses for each in clause.message.arguments
        )


@pytest.mark.parametrize("block", range(10))
def test_any_facts_give_a_whole_and_tidy_text(block):
    for seed in range(block * 60, block * 60 + 60):
        source, options = random_facts(seed)
        text = realize.generate(source, **options)
        assert_whole(text, len(source["facts"]))
        assert not re.search(r"  |[{}_]| [,.;]|[,;][,.;]|\b(the|an?|and|is|in) \1\b", text.text), (
            seed,
            text.text,
        )
        assert text.plan.to_json() == realize.plan(source, **options).to_json()


def test_every_development_entry_is_said_in_full(shared):
    count = 0
    for path in sorted((shared / "corpora/webnlg/dev").rglob("*.xml")):
        with path.open("rb") as stream:
            for entry in read_entries(stream, str(path)):
                text = realize.generate(entry.triples)
                assert_whole(text, len(entry.triples))
                assert not text.unspoken
                count += 1
    assert count == 872


def test_the_english_cases(shared):
    for line in (shared / "cases/english.jsonl").read_text().splitlines():
        case = json.loads(line)
        text = realize.generate(case["input"]).text
        assert all(re.search(each, text) for each in case["match"]), (case["name"], text)
        assert not any(re.search(each, text) for each in case["reject"]), (case["name"], text)


def test_a_long_text_has_a_paragraph_for_each_topic():
    predicates = ["founder", "location", "motto", "product", "owner", "award"]
    facts = [(firm, each, f"{firm}{each.title()}") for each in predicates for firm in ("Brill", "Corla", "Zorb")]
    paragraphs = realize.generate(facts).text.split("\n\n")
    assert sorted(sorted({*re.findall("Brill|Corla|Zorb", each)}) for each in paragraphs) == [
        ["Brill"],
        ["Corla"],
        ["Zorb"],
    ]


def test_a_long_chain_is_told_from_its_start_to_its_end():
    assert realize.generate([(f"Firm_{n}", "owns", f"Firm_{n + 1}") for n in range(20)]).order == tuple(
        str(n + 1) for n in range(20)
    )


FIRM = "Brill makes Pumps; Brill staff 9; Brill makes Taps; Brill internal 1; Brill is Company"


@pytest.mark.parametrize("metric", ["nocb", "bfp", "learned"])
@pytest.mark.parametrize(
    ("constraint", "holds"),
    [
        ({"first": "3", "last": "1"}, lambda order: (order[0], order[-1]) == ("3", "1")),
        ({"before": [["2", "5"], ["4", "1"]]}, lambda order: order.index("2") < order.index("5")),
        ({"adjacent": [["3", "2"]]}, lambda order: "32" in "".join(order)),
        ({"together": [["1", "5", "4"]]}, lambda order: abs(order.index("1") - order.index("5")) == 1),
    ],
)
def test_constraints_name_facts_even_those_of_a_list(compose, metric, constraint, holds):
    assert holds(compose(FIRM, keep_order=False, metric=metric, **constraint).order)


def test_a_list_stays_whole_when_one_of_its_facts_is_placed(compose):
    text = compose(FIRM, keep_order=False, last="1")
    assert text.order[-2:] == ("3", "1") and "taps and pumps" in text.text


def test_an_order_that_is_kept_must_meet_the_constraints(compose):
    with pytest.raises(InputError, match="breaks the constraints"):
        compose(FIRM, first="2")


def test_the_best_few_texts_are_distinct(compose):
    text = compose("Brill makes Pumps; Brill staff 9; Brill town Cork", keep_order=False, top=3)
    assert len({text.text, *(each.text for each in text.alternatives)}) == 3
    assert text.text == compose("Brill makes Pumps; Brill staff 9; Brill town Cork", keep_order=False).text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"metrik": "kp"}, "did you mean 'metric'"),
        ({"locale": "fr"}, "unknown locale"),
        ({"aggregate": "all"}, "auto"),
    ],
)
def test_a_wrong_option_is_named(options, cause):
    with pytest.raises(OptionError, match=cause):
        realize.generate([("a", "b", "c")], **options)


def test_a_text_can_be_sent_to_another_process(compose):
    text = compose("Ida_Roe job Brill; Ida_Roe home Cork; Tom_Bell owns Brill")
    assert pickle.loads(pickle.dumps(text)).to_json(explain=True) == text.to_json(explain=True)


@pytest.mark.parametrize("seed", range(60))
def test_the_short_cuts_for_built_in_factors_change_nothing(seed):
    rng = random.Random(seed)
    built_in = realize.Profile(
        hearer_weights={name: rng.uniform(0, 0.1) for name in HEARER},
        speaker_weights={name: rng.uniform(0, 0.5) for name in SPEAKER},
        ref_weights=Cumulation(1, 0.3),
        gr_weights=Cumulation(0.5, 0.5),
    )
    own = replace(built_in, hearer_weights={**built_in.hearer_weights, lambda _: 0.0: 1.0})
    assert built_in.built_in and not own.built_in
    source, options = random_facts(seed)
    quick, full = (realize.generate(source, profile=each, **options).to_json(explain=True) for each in (built_in, own))
    assert quick == full


def test_a_hosts_factor_counts_for_an_entity_that_is_mentioned_once():
    profile = realize.Profile(hearer_weights={lambda _: 0.5: 1.0}, speaker_weights={lambda _: 0.25: 1.0})
    (sentence,) = realize.plan([("Brill", "founder", "Ida_Roe")], profile=profile).sentences
    assert {(each.hsal, each.ssal) for each in sentence.mentions} == {(0.5, 0.25)}
    assert sentence.clauses[0].tableau.choice.gr == (0.5, 0.5)


def test_a_sentence_says_where_each_clause_opens():
    facts = [("Ada_Venn", "birthPlace", "Leeds"), ("Ada_Venn", "birthYear", 1962)]
    text = realize.generate(facts, keep_order=True)
    opened = [(text.text[at:], clause.message.facts) for at, clause in text.sentences[0].openings if clause]
    assert opened == [("Ada Venn was born in Leeds in 1962.", ("1",)), (" in 1962.", ("2",))]


@pytest.mark.parametrize("enabled", [True, False])
def test_a_large_set_leaves_the_collector_as_it_was_even_if_it_fails(enabled):
    gc.enable() if enabled else gc.disable()
    try:
        with pytest.raises(InputError, match="a text needs facts"):
            realize.generate({"items": [["torc"]] * 300})
        assert gc.isenabled() == enabled
    finally:
        gc.enable()
