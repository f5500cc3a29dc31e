import pickle
import random
from dataclasses import replace
from itertools import product

import pytest

import realize
from ordering.discourse import Mention
from ordering.errors import InputError, OptionError
from realize.salience import Cumulation, Occurrence, Profile, Thresholds, load_profile
from realize.salience.profile_file import to_toml
from realize.salience.profiles import shipped_names
from realize.salience.situation import situate

FORMS = ("pronoun", "name", "indefinite")
OWN = """\
description = "mine"
ranking = ["threshold", "unambiguous"]

[hearer]  # gr_z = 1 was a mistake
gr_s = 1
subject = 0.5

[speaker]
pron_ana = 2

[gr]
ssal = 0.25

[thresholds]
pronoun = 0.7
"""


@pytest.fixture
def load(tmp_path):
    def saved(text, encoding="utf-8"):
        (path := tmp_path / "mine.toml").write_bytes(text.encode(encoding))
        return load_profile(path)

    return saved


def subject_again(form, sentences, clauses, position=0):
    before = Occurrence(Mention("a", "subject", form, position=position), 0, 0, 10)
    return situate([before, Occurrence(Mention("a", "subject"), sentences, clauses, 10)])[1]


def test_the_theories_use_their_own_factors():
    factors = {
        name: (*load_profile(name).hearer_weights, *load_profile(name).speaker_weights)
        for name in set(shipped_names()) - {"english"}
    }
    assert factors == {
        "topicality": ("dist_cl", "persist_10_cl"),
        "centering": ("gr_cl", "pron_ana_cl"),
        "functional": ("ref_top_cl", "wo_top_cl"),
        "fgd": ("ref_foc_cl", "wo_foc_cl"),
        "chiarcos": ("ref_top_s", "pron_ana"),
    }


@pytest.mark.parametrize("profile", [*map(load_profile, shipped_names())], ids=shipped_names())
class TestShipped:
    def test_a_subject_that_goes_on_earns_a_pronoun(self, profile):
        for form, clauses, position, ssal in product(FORMS, (1, 2, 3), (0, 5), (0, 1)):
            hsal = profile.hearer(subject_again(form, 1, clauses, position))
            assert profile.ref(hsal, ssal) >= profile.thresholds.pronoun

    def test_a_short_name_lasts_some_sentences_and_not_ten(self, profile):
        lasts = 1 if profile.name == "english" else 3  # people soon name an entity again
        for form, ssal in product(FORMS, (0, 1)):
            assert profile.ref(profile.hearer(subject_again(form, lasts, 2 * lasts)), ssal) >= profile.thresholds.short
            assert profile.ref(profile.hearer(subject_again(form, 10, 20)), 0) < profile.thresholds.short

    def test_it_survives_a_file_and_a_pickle(self, profile, load):
        assert replace(load(to_toml(profile)), name=profile.name) == profile
        situation = subject_again("name", 2, 3)
        assert pickle.loads(pickle.dumps(profile)).hearer(situation) == profile.hearer(situation)


@pytest.mark.parametrize("name", ["english", "chiarcos", "functional", "fgd"])
def test_given_outranks_new_unless_the_theory_says_otherwise(name):
    profile = load_profile(name)
    before = Occurrence(Mention("a", "other", "indefinite", position=9), 0, 0, 10)
    given = situate([before, Occurrence(Mention("a"), 1, 1, 10)])[1]
    assert profile.gr(profile.hearer(given), 0) > profile.gr(0, 1)


def test_every_profile_writes_texts_of_its_own():
    rng = random.Random(0)
    people = {"ada": {"name": "Ada Venn", "pronoun": "she"}, "bo": {"name": "Bo Lund", "pronoun": "he"}}
    works = ("Tern_Labs", "Orrin_Press")
    pool = [
        *product(works, ("founder", "owner"), people),
        *product(people, ("birthPlace", "residence"), ("Leeds", "Oslo")),
        *product(works, ("location",), ("Leeds", "Oslo")),
    ]
    sources = [{"entities": people, "facts": rng.sample(pool, 8)} for _ in range(40)]

    def texts(name):
        options = realize.Options(profile=name, keep_order=True, aggregate="none")
        return tuple(realize.generate(source, options).text for source in sources)

    assert len(set(map(texts, shipped_names()))) == len(shipped_names())


def test_a_hosts_own_factor_changes_the_text():
    def royal(situation):
        return -2.0 if situation.here.mention.entity == "queen" else 0.0

    source = {
        "entities": {"queen": {"name": "Mab", "pronoun": "she"}},
        "facts": [["queen", "birthPlace", "Leeds"], ["queen", "deathPlace", "Oslo"]],
    }
    plain, polite = (
        realize.generate(source, profile=Profile(hearer_weights=weights), aggregate="none").text
        for weights in ({"gr_s": 1}, {"gr_s": 1, royal: 1})
    )
    assert (plain.count("Mab"), polite.count("Mab")) == (1, 2)


def test_a_users_file_sets_everything_and_leaves_the_rest_at_its_default(load):
    profile = load(OWN)
    assert profile == Profile(
        name="mine",
        description="mine",
        hearer_weights={"gr_s": 1, "subject": 0.5},
        speaker_weights={"pron_ana": 2},
        gr_weights=Cumulation(1, 0.25),
        thresholds=Thresholds(pronoun=0.7),
        ranking=("threshold", "unambiguous"),
    )
    assert profile.hearer(subject_again("name", 2, 2)) == pytest.approx(1.2 / 2.2 + 0.5 / 2)
    assert (profile.ref(1, 2), profile.gr(1, 2)) == (1, 1.5)


def test_a_file_from_a_windows_editor_is_the_same(load):
    assert load(OWN.replace("\n", "\r\n"), "utf-8-sig") == load(OWN)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("gr_s", "gr_z", "line 5: unknown key 'gr_z'; did you mean 'gr_s'?"),
        ("gr_s", "pron_ana", r"line 5: unknown key 'pron_ana'; it belongs in \[speaker\]"),
        ("[speaker]", "[speakr]", "line 8: unknown key 'speakr'; did you mean 'speaker'?"),
        ("ssal = 0.25", "ranking = []", "line 12: unknown key 'ranking'; it belongs above the first table"),
        ("ssal = 0.25", "zzz = 1", "line 12: unknown key 'zzz'; expected one of hsal, ssal"),
        ("0.7", '"high"', "line 15: 'pronoun' must be a number, not 'high'"),
        ("0.7", "nan", "line 15: 'pronoun' must be a number"),
        ("0.7", "true", "line 15: 'pronoun' must be a number"),
        ("0.7", "9" * 400, "line 15: 'pronoun' must be a number"),
        ("0.7", "0,7", "not valid TOML.*line 15"),
        ("0.7", "[" * 5000, "not valid TOML"),
        ('description = "mine"', "version = 2", "line 1: this factflow reads only version = 1, not 2"),
        ('description = "mine"', "ref = 1", "line 1: 'ref' must be a table"),
        ('["threshold", "unambiguous"]', '"threshold"', "line 2: 'ranking' must be a list"),
        (OWN, "", r"no \[hearer\] table"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_reported_with_its_line(load, right, wrong, message):
    with pytest.raises(InputError, match=f"mine.toml: {message}"):
        load(OWN.replace(right, wrong))


def test_a_file_that_cannot_be_read_says_why(load, tmp_path):
    with pytest.raises(InputError, match="not UTF-8"):
        load(OWN, "utf-16")
    with pytest.raises(InputError, match="No such file"):
        load_profile(tmp_path / "absent.toml")


def test_unknown_names_get_the_nearest():
    with pytest.raises(OptionError, match="did you mean 'centering'"):
        load_profile("centring")
    with pytest.raises(OptionError, match="did you mean 'dist_s'"):
        Profile(hearer_weights={"dists": 1})


def test_a_folder_does_not_hide_a_shipped_profile(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "english").mkdir()
    assert load_profile("English") is load_profile()
