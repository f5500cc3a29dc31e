from pathlib import Path

import pytest

LINES = Path(__file__).with_name("sentences.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize("line", [line for line in LINES if line and not line.startswith("#")])
def test_a_text(say, line):
    facts, expected, *options = line.split(" | ")
    assert say(facts, **dict(each.split("=") for each in options)) == expected


def test_singular_they_takes_a_plural_verb_only_as_a_pronoun(say):
    text = say("kit home Cork; kit job Brill", {"kit": {"name": "Kit Fenn", "pronoun": "they"}}, aggregate="none")
    assert text == "Kit Fenn lives in Cork. They work for Brill."


def test_who_and_which_are_not_guessed(say):
    assert "which" not in say("Zorb address Kim_Vale; Kim_Vale address Cork; Kim_Vale open true")


def test_a_plural_name_agrees_and_has_its_own_possessive(say):
    entities = {"owls": {"name": "the Owls", "plural": True}}
    assert say("owls town Cork; owls motto Hoot", entities, aggregate="none") == (
        'The Owls are located in Cork. Their motto is "Hoot".'
    )


def test_a_name_that_is_only_a_quotation_mark_is_said(say):
    assert say("Ida_Roe job x", {"x": {"name": '"'}}, locale="us").startswith("Ida Roe works for ")


def test_namesakes_with_no_type_are_numbered(say):
    twins = {"a": {"name": "Sam Lee"}, "b": {"name": "Sam Lee"}}
    assert say("a mentor b; a home Cork", twins, aggregate="none") == (
        "Sam Lee's mentor is a second Sam Lee. The first Sam Lee lives in Cork."
    )
