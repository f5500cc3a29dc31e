import random

import numpy as np
import pytest

from ordering.discourse import Document, Item, Mention
from ordering.errors import InputError, OptionError
from realize.salience import situations
from realize.salience.fitting import best_threshold, fit_profile
from realize.salience.observations import observe


def text(*sentences):
    return Document("text", tuple(Item("", (), mentions=mentions, words=8) for mentions in sentences))


def corpus(is_pronoun, seed=0):
    """Random texts whose writer has a rule for pronouns, given the entity and the last sentence's subject."""
    rng = random.Random(seed)
    for _ in range(30):
        sentences, last = [], None
        for _ in range(12):
            pairs = list(zip(rng.sample("abcd", 2), ("subject", "object"), strict=True))
            sentences.append(
                tuple(Mention(each, role, "pronoun" if is_pronoun(each, last) else "name") for each, role in pairs)
            )
            last = pairs[0][0]
        yield text(*sentences)


def test_a_writers_rule_is_recovered_and_holds_on_new_texts():
    profile = fit_profile(corpus(lambda entity, last: entity == last))
    for document in corpus(lambda entity, last: entity == last, seed=1):
        for each in situations(document):
            ref = profile.ref(profile.hearer(each), profile.speaker(each))
            assert (ref >= profile.thresholds.pronoun) == (each.here.mention.form == "pronoun")


def test_scores_keep_to_the_papers_scale():
    documents = list(corpus(lambda entity, last: entity == last))
    profile, table = fit_profile(documents), observe(documents).forms
    assert table.score(profile.hearer_weights)[table.fresh].mean() == pytest.approx(1, abs=0.01)
    assert min(profile.hearer_weights.values()) > 0
    assert sum(profile.speaker_weights.values()) == pytest.approx(1, abs=0.01)
    assert profile.thresholds.short <= profile.thresholds.pronoun


def test_a_hosts_factor_is_fitted_too():
    def hero(situation):
        return float(situation.here.mention.entity == "a")

    weights = fit_profile(corpus(lambda entity, _: entity == "a"), ["dist_s", hero]).hearer_weights
    assert weights[hero] > 10 * weights.get("dist_s", 0)


def test_what_cannot_be_fitted_is_refused():
    with pytest.raises(InputError, match="both pronouns and nouns"):
        fit_profile(corpus(lambda *_: False))
    with pytest.raises(OptionError, match="did you mean 'gr_s'"):
        fit_profile([], ["grs"])
    with pytest.raises(OptionError, match="hearer factor"):
        fit_profile(corpus(lambda entity, last: entity == last), ["pron_ana"])


def test_the_best_threshold_is_that_of_brute_force():
    rng = np.random.default_rng(0)
    for _ in range(50):
        scores, chosen = rng.integers(6, size=20) / 5, rng.random(20) < 0.4
        f1 = [
            2 * (chosen & (scores >= cut)).sum() / (chosen.sum() + (scores >= cut).sum())
            for cut in (best_threshold(scores, chosen), *scores)
        ]
        assert f1[0] == max(f1)


def test_roles_are_scored_without_the_role_or_the_word_order():
    opening = (Mention("a", "subject"), Mention("b", "object"))
    active = (Mention("a", "subject", "pronoun"), Mention("b", "object", position=3))
    passive = (Mention("b", "subject"), Mention("a", "other", "pronoun", position=5))
    one, other = (observe([text(opening, each)]).roles for each in (active, passive))
    one, other = one.where(one.given), other.where(other.given)
    assert one.values.tolist() == other.values[::-1].tolist()
    assert one.subject.tolist() == (~other.subject[::-1]).tolist()


def test_hearer_salience_decides_unless_a_given_entity_is_as_salient_as_the_subject():
    def clause(subject, object_):
        return Mention(subject, "subject"), Mention(object_, "object")

    def undecided(*clauses):
        return int(observe([text(*clauses)]).roles.undecided.sum())

    assert undecided(clause("a", "b"), clause("a", "c")) == 0
    assert undecided(clause("a", "b"), clause("a", "b")) == 2
    assert undecided(clause("a", "b"), clause("c", "b")) == 2


def test_first_and_second_persons_are_left_out():
    assert len(observe([text((Mention("me", third_person=False), Mention("a")))]).forms) == 1
