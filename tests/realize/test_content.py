from dataclasses import replace

from realize import Entity, generate
from realize.readers import as_source


def reasons(text):
    return {each.fact: each.reason for each in text.unspoken}


def test_repeated_and_converse_statements_are_said_once(compose):
    text = compose("Ida_Roe wed Tom_Bell; Tom_Bell wed Ida_Roe; Ida_Roe wed Tom_Bell")
    assert (text.text, text.sentences[0].facts) == ("Ida Roe is married to Tom Bell.", ("1", "2", "3"))
    assert compose("Ida_Roe child Tom_Bell; Tom_Bell parent Ida_Roe").text == "Tom Bell is a child of Ida Roe."


def test_without_aggregation_a_sentence_has_one_fact(compose):
    text = compose("Brill makes Pumps; Brill makes Taps; Brill makes Taps", aggregate="none")
    assert [each.facts for each in text.sentences] == [("1",), ("2",)]
    assert reasons(text) == {"3": "says the same as fact 2"}


def test_a_date_says_its_year(compose):
    text = compose("Ida_Roe bornYear 1950; Ida_Roe bornOn 1950-02-03", keep_order=False)
    assert (text.text, sorted(text.order)) == ("Ida Roe was born on 3 February 1950.", ["1", "2"])
    assert "1951" in compose("Ida_Roe bornYear 1951; Ida_Roe bornOn 1950-02-03", keep_order=False).text


def test_what_is_left_out_has_a_reason(compose):
    text = compose("Al_Fenn internal 7; Al_Fenn sex male; Al_Fenn called Al Fenn; Al_Fenn is Person; Al_Fenn home Cork")
    assert text.text == "Al Fenn lives in Cork."
    assert reasons(text) == {
        "1": "the lexicon marks 'internal' as silent",
        "2": "gives the pronoun",
        "3": "gives the name",
        "4": "goes without saying",
    }


def test_a_stated_gender_gives_a_pronoun_to_people_only(say):
    assert say("Al_Fenn sex male; Al_Fenn home Cork; Al_Fenn job Brill", aggregate="none").endswith(
        "He works for Brill."
    )
    assert "female" in say("Rex is Dog; Rex sex female; Rex town Cork")


def test_nothing_to_say_gives_an_empty_text(compose):
    text = compose("Brill internal 7", keep_order=False)
    assert (text.text, text.order, list(reasons(text))) == ("", (), ["1"])


def test_subjects_with_one_thing_said_of_them_make_a_list(say):
    assert say("Ida_Roe job Brill; Tom_Bell job Brill", keep_order=False) == "Ida Roe and Tom Bell work for Brill."


def with_blank(facts, noun=None, **options):
    source = as_source([fact.split(maxsplit=2) for fact in facts.split(";")])
    return generate(replace(source, entities={"b0": Entity("b0", type=noun, anonymous=True)}), **options)


def test_a_blank_node_is_described(wordings):
    assert with_blank("Ida owns b0; b0 town Cork", "mill", lexicon=wordings).text == "Ida owns a mill located in Cork."
    assert with_blank("Ida mentor b0; b0 home Cork", lexicon=wordings).text.endswith(" who lives in Cork.")


def test_an_address_gives_its_facts_to_its_owner(wordings):
    facts = "Brill address b0; b0 is Postal address; b0 town Cork"
    text = with_blank(facts, "postal address", lexicon=wordings)
    assert (text.text, sorted(text.order)) == ("Brill is located in Cork.", ["1", "2", "3"])
    assert set(reasons(with_blank(facts, lexicon=wordings, aggregate="none"))) == {"1", "2"}


def test_a_prize_is_named_by_its_year_and_category():
    text = with_blank("Ida_Roe award b0; b0 year 1999; b0 category optics", "Orla Prize")
    assert text.text.endswith(" the 1999 Orla Prize for Optics.") and len(text.order) == 3


def test_a_currency_joins_its_price():
    text = generate([("Tern_Pump", "price", 25), ("Tern_Pump", "priceCurrency", "GBP")])
    assert text.text.endswith(" £25.") and len(text.order) == 2


def test_codes_of_languages_and_durations_become_words():
    text = generate([("Dusk", "inLanguage", "sv"), ("Dusk", "totalTime", "PT1H5M")]).text
    assert "Swedish" in text and "1 hour and 5 minutes" in text


def test_an_entity_is_tied_to_the_topic_and_then_defined(say):
    text = say("Brill is Company; Brill staff 9; Brill founder Ida_Roe", keep_order=False, topic="Ida_Roe")
    assert text == "Ida Roe founded Brill, a company that has 9 employees."


def test_an_entity_is_not_defined_by_its_own_description(say):
    text = say("Ida_Roe job Brill; Brill is Company", {"Brill": {"type": "company"}}, aggregate="none")
    assert text == "Ida Roe works for Brill. Brill is a company."


def test_a_definition_opens_its_topic_and_a_minor_entity_is_placed_in_passing(say):
    text = say("Cork country Ireland; Brill staff 9; Brill town Cork; Brill is Company", keep_order=False)
    assert text.startswith("Brill is a company") and "Cork, Ireland" in text
