from realize import Entity, Fact, FactSet, generate


def reasons(text):
    return {each.fact: each.reason for each in text.unspoken}


def test_repeated_and_converse_statements_are_said_once(compose):
    text = compose("Ida_Roe wed Tom_Bell; Tom_Bell wed Ida_Roe; Ida_Roe wed Tom_Bell")
    assert (text.text, text.sentences[0].facts) == ("Ida Roe is married to Tom Bell.", ("1", "2", "3"))
    assert (
        compose("Ida_Roe child Tom_Bell; Tom_Bell parent Ida_Roe").text == "Tom Bell is a child of Ida Roe."
    )


def test_without_aggregation_a_sentence_has_one_fact(compose):
    text = compose("Brill makes Pumps; Brill makes Taps; Brill makes Taps", aggregate="none")
    assert [each.facts for each in text.sentences] == [("1",), ("2",)]
    assert reasons(text) == {"3": "says the same as fact 2"}


def test_a_date_says_its_year(compose):
    text = compose("Ida_Roe bornYear 1950; Ida_Roe bornOn 1950-02-03", keep_order=False)
    assert (text.text, sorted(text.order)) == ("Ida Roe was born on 3 February 1950.", ["1", "2"])
    assert "1951" in compose("Ida_Roe bornYear 1951; Ida_Roe bornOn 1950-02-03", keep_order=False).text


def test_what_is_left_out_has_a_reason(compose):
    text = compose(
        "Al_Fenn internal 7; Al_Fenn sex male; Al_Fenn called Al Fenn; Al_Fenn is Person; Al_Fenn home Cork"
    )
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
    assert (
        say("Ida_Roe job Brill; Tom_Bell job Brill", keep_order=False)
        == "Ida Roe and Tom Bell work for Brill."
    )


def test_a_blank_node_is_described(wordings):
    facts = (Fact("1", "Brill", "address", "_:b0"), Fact("2", "_:b0", "town", "Cork"))
    text = generate(FactSet("x", facts, {"_:b0": Entity("_:b0", anonymous=True)}), lexicon=wordings)
    assert text.text == "Brill has an address located in Cork."


def test_a_definition_opens_its_topic_and_a_minor_entity_is_placed_in_passing(say):
    text = say("Cork country Ireland; Brill staff 9; Brill town Cork; Brill is Company", keep_order=False)
    assert text.startswith("Brill is a company") and "Cork, Ireland" in text
