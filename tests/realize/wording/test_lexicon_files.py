import pytest

from ordering.errors import InputError
from realize import generate
from realize.options import load_lexicon


@pytest.fixture
def saved(tmp_path):
    def save(*entries, name="mine.toml", start="version = 1\n[predicates]\n", encoding="utf-8"):
        path = tmp_path / name
        path.write_text(start + "\n".join(entries), encoding)
        return path

    return save


def test_an_entry_is_a_wording_a_list_or_a_table(saved):
    lexicon = load_lexicon(
        [
            saved(
                'keeper = "{s} is kept by {o}"',
                'lit = ["{s} was lit on {o:date}", "{s} was lit by {o}"]',
                "[predicates.tender]",
                'say = "{s} is served by {o}"',
                'converse = "{o} calls at {s}"',
                'also = "supply boat"',
                'object = "vehicle"',
                'inverse = "hasPart"',
            )
        ]
    )
    assert said(lexicon, "Keepers", "Ida") == "Orla is kept by Ida."
    assert [said(lexicon, "lit", each) for each in (1874, "Ida")] == ["Orla was lit in 1874.", "Orla was lit by Ida."]
    assert said(lexicon, "supply_boat", "Tern") == "Orla is served by Tern."
    assert said(lexicon, "tender", "Tern", topic="Tern") == "Tern calls at Orla."
    assert generate([("Orla", "tender", "Tern"), ("Tern", "hasPart", "Orla")], lexicon=lexicon).text.count("Tern") == 1


def said(lexicon, predicate, value, **options):
    return generate([("Orla", predicate, value)], lexicon=lexicon, **options).text


@pytest.mark.parametrize("name", ["death_date", '"Date of death"'])
def test_an_override_serves_every_spelling_and_keeps_what_the_predicate_tells(saved, name):
    lexicon = load_lexicon([saved(name + ' = "{s} passed away on {o:date}"')])
    for spelling in ("deathDate", "Date of death", "P570"):
        text = generate([("Ada", "residence", "York"), ("Ada", spelling, "1990-05-02")], lexicon=lexicon).text
        assert "passed away on 2 May 1990" in text and "lived in York" in text


def test_overriding_a_synonym_leaves_the_rest_of_its_entry(saved):
    lexicon = load_lexicon([saved('profession = "{s} qualified as a {o}"')])
    assert said(lexicon, "profession", "chemist") == "Orla qualified as a chemist."
    assert said(lexicon, "occupation", "chemist") == "Orla is a chemist."


def test_an_entry_with_no_wording_changes_only_what_it_names(saved):
    path = saved('topSpeed = { unit = "knots" }', 'lampPower = { unit = "W" }', "note = { silent = true }")
    assert generate([("Orla", "topSpeed", 12)], lexicon=path).text == "Orla has a top speed of 12 knots."
    assert generate([("Orla", "lampPower", 12)], lexicon=path).text.endswith("lamp power of 12 W.")
    assert generate([("Orla", "Notes", "damp"), ("Orla", "topSpeed", 12)], lexicon=path).order == ("2",)


def test_the_example_in_the_manual_works(saved, root):
    example = (root / "docs" / "lexicon.md").read_text("utf-8").split("```toml")[1].split("```")[0]
    facts = [("Orla", "first_lit", 1874), ("Orla", "range", 18), ("Orla", "internalNote", "x")]
    text = generate(facts, lexicon=saved(start=example))
    assert "first lit in 1874" in text.text and "18 nautical miles" in text.text
    assert [each.fact for each in text.unspoken] == ["3"]


def test_the_last_file_wins_and_an_edit_is_seen(saved):
    paths = [saved('a = "{s} likes {o}"', name="1.toml"), saved('A = "{s} loves {o}"', name="2.toml")]
    assert said(paths, "a", "Ida") == "Orla loves Ida."
    saved('A = "{s} adores {o}"', name="2.toml", encoding="utf-8-sig")
    assert said(paths, "a", "Ida") == "Orla adores Ida."


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (['b = { sya = "{s} is {o}" }'], "line 4: b: unknown key 'sya'; did you mean 'say'?"),
        (['b = { subject = "persn" }'], "line 4: b: unknown subject 'persn'; did you mean 'person'?"),
        (
            ["[predicates.b]", "ends = true", 'class = "orign"'],
            "line 6: b: unknown class 'orign'; did you mean",
        ),
        (["b = [", '"{s} is {o}",', '"{s} is {o:dat}",', "]"], "line 6: b: unknown mark 'dat'"),
        (['b = "born in {o}"'], "line 4: b: 'born in {o}' needs a"),
        (['b = { ends = "yes" }'], "line 4: b: 'ends' must be true or false"),
        (["b = 3"], "line 4: b: 'say' must be a string or a list of strings"),
        (['A = "{s} is {o}"'], "line 4: A: this is another spelling of 'a'"),
        (['Place of birth = "{s} is {o}"'], "line 4: not valid TOML: .* put a name with spaces"),
        (["b = “{s} is {o}”"], "line 4: not valid TOML: .* straight quotes"),
        (['b =\u00a0"{s} is {o}"'], "line 4: not valid TOML: .* no-break space"),
        (["[predicate]"], "line 4: unknown key 'predicate'; did you mean 'predicates'?"),
    ],
)
def test_a_mistake_is_reported_with_its_line(saved, lines, message):
    with pytest.raises(InputError, match="mine.toml: " + message.replace("{", r"\{").replace("?", r"\?")):
        load_lexicon([saved('a = "{s} likes {o}"', *lines)])


def test_a_file_that_cannot_be_used_is_refused(saved, tmp_path):
    with pytest.raises(InputError, match=r"line 1: .* version 1, not 2"):
        load_lexicon([saved(start="version = 2\n")])
    with pytest.raises(InputError, match=r"line 1: .* entries go below a line \[predicates\]"):
        load_lexicon([saved('keeper = "{s} is kept by {o}"', start="")])
    with pytest.raises(InputError, match="must be saved as UTF-8"):
        load_lexicon([saved(encoding="utf-16")])
    with pytest.raises(InputError, match=r"absent\.toml: No such file"):
        load_lexicon([tmp_path / "absent.toml"])


@pytest.mark.parametrize(
    ("subject", "value", "said"),
    [
        ("Brill", "W", "Brill was won."),
        ("Brill", "won", "Brill was won."),
        ("Brill", "D", "Brill drew."),
        ("Battle_of_Brill", "D", "The Battle of Brill ended in a draw."),
        ("Brill", "X", "Brill's outcome is X."),
    ],
)
def test_particular_values_have_wordings_of_their_own(saved, subject, value, said):
    example = """
[predicates.outcome.values]
"w|won" = "{s} was won"
d = ["{s:event} ended in a draw", "{s} drew"]
"""
    assert generate([(subject, "Outcome", value)], lexicon=saved(start=example)).text == said


@pytest.mark.parametrize(
    ("values", "cause"),
    [('"{s} won"', "must be a table"), ("{ w = 1 }", "must be a table"), ('{ w = "won" }', "needs")],
)
def test_a_mistake_among_the_values_is_reported(saved, values, cause):
    with pytest.raises(InputError, match=f"line 3: outcome: .*{cause}"):
        load_lexicon([saved(f"outcome = {{ values = {values} }}")])


@pytest.mark.parametrize(("place", "said"), [(3, "third"), ("22nd", "22nd"), ("First", "first"), ("Leeds", "at Leeds")])
def test_an_ordinal_is_said_as_one(saved, place, said):
    path = saved('pos = ["{s} came {o:ordinal}", "{s} came at {o}"]')
    assert generate([("Orla", "pos", place)], lexicon=path).text == f"Orla came {said}."


@pytest.mark.parametrize(("noun", "said"), [("Roman wreck", "lies at 30 m"), ("lake", "is 30 m deep")])
def test_a_wording_may_be_for_subjects_of_certain_nouns(saved, noun, said):
    path = saved('depth = ["{s:=wreck|shipwreck} lies at {o}", "{s} is {o} deep"]')
    source = {"facts": [["Orla", "depth", "30 m"]], "entities": {"Orla": {"type": noun}}}
    assert generate(source, lexicon=path).text.endswith(f"Orla {said}.")


def test_a_modal_stands_as_it_is_before_a_date_to_come(saved):
    path = saved('opens = "{s} may open on {o:date}"')
    assert generate([("Orla", "opens", 2040)], lexicon=path).text == "Orla may open in 2040."


def test_two_values_without_a_slot_are_both_said(saved):
    path = saved('diet = { values = { gf = "{s} is gluten-free", "v|veg" = "{s} is vegetarian" } }')
    text = generate([("Orla", "diet", each) for each in ("gf", "v", "veg")], lexicon=path, keep_order=True)
    assert text.text == "Orla is gluten-free and vegetarian."


@pytest.mark.parametrize(
    ("entry", "warning"), [('Rmap = "{s} loads by {o}"', "misspelt"), ('Ramp = "{s} has a ramp"', "has no {o}")]
)
def test_an_entry_that_misses_its_predicate_is_pointed_out(saved, entry, warning):
    with pytest.warns(UserWarning, match=warning):
        generate([("Orla", "Ramp", "bow")], lexicon=saved(entry))


def test_an_entry_for_other_data_is_no_mistake(saved, recwarn):
    generate([("Orla", "Ramp", "bow")], lexicon=saved('Lamp = "{s} is lit by {o}"'))
    assert not recwarn.list


def test_a_wording_without_quotes_is_told_to_have_them(saved):
    with pytest.raises(InputError, match="put a wording in straight quotes"):
        load_lexicon([saved("Ramp = {s} loads by {o}")])


@pytest.mark.parametrize(
    ("entry", "fact", "said"),
    [
        ('"Length (km)" = "{s} is {o} km long"', ("Orla", "Length (km)", 4), "Orla is 4 km long."),
        ('length = "{s} is {o} km long"', ("Orla", "length", "4 km"), "Orla is 4 km long."),
        ('wait = "{s} takes {o} minutes"', ("Orla", "wait (min)", 1), "Orla takes 1 minute."),
        ('fee = "{s} costs £{o}"', ("Orla", "fee", 24.5), "Orla costs £24.50."),
        ('raw.values = { no = "{s} is heat-treated" }', ("Orla", "raw", False), "Orla is heat-treated."),
        ('p = "{s} must be chilled"', ("Orla", "p", False), "Orla need not be chilled."),
        ('p = "{s} is no longer in print"', ("Orla", "p", False), "Orla is still in print."),
        ('p = "{s} must not admit dogs"', ("Orla", "p", False), "Orla may admit dogs."),
        ('p = { say = "{s} charges {o} weekdays", unit = "£" }', ("Orla", "p", 5), "Orla charges £5 weekdays."),
        ('p = "{s} studies {o} and its history"', ("Otters", "p", "York"), "Otters study York and its history."),
        ('p = "{s} has no lift"', ("Orla", "p", False), "Orla has a lift."),
        ('p = "{s} cannot be moved"', ("Orla", "p", True), "Orla cannot be moved."),
        ('p = "{s} cannot be moved"', ("Orla", "p", False), "Orla can be moved."),
        ('p = "{s} doesn\'t allow pets"', ("Orla", "p", True), "Orla does not allow pets."),
        ('p = "{s} only sells {o}"', ("Orla", "p", "tea"), "Orla only sells tea."),
        ('p = "{s} no longer sells {o}"', ("Orla", "p", "tea"), "Orla no longer sells tea."),
        ('p = "{s}\'s rooms overlook {o}"', ("Orla", "p", "Leeds"), "Orla's rooms overlook Leeds."),
        ('p = "{s} keeps {o} replica(s)"', ("Orla", "p", 3), "Orla keeps 3 replicas."),
        ('p = "{s} needs {o} or more players"', ("Orla", "p", 1), "Orla needs 1 or more players."),
        ('p = "{s} buys and sells {o}"', ("Otters", "p", "tea"), "Otters buy and sell tea."),
        ('p = "{s} buys its wool from {o}"', ("Otters", "p", "Corla"), "Otters buy their wool from Corla."),
    ],
)
def test_wordings_as_an_editor_writes_them(saved, entry, fact, said):
    source = {"facts": [fact], "entities": {"Otters": {"plural": True}} if fact[0] == "Otters" else {}}
    assert generate(source, lexicon=saved(entry)).text == said


@pytest.mark.parametrize(
    ("entries", "apart"),
    [
        (('p = "{s} was not sold to {o}"', 'q = "{s} was not sold in {o}"'), "not sold in Leeds"),
        (('p = "{s} is cut in {o}, after it has flowered"', 'q = "{s} grows in {o}"'), "flowered."),
    ],
)
def test_what_would_change_its_sense_is_not_joined(saved, entries, apart):
    text = generate([("Orla", "p", "York"), ("Orla", "q", "Leeds")], lexicon=saved(*entries), keep_order=True).text
    assert apart in text and "Leeds to York" not in text
