"""A host's own metric, salience factor, constraint and realizer, all in one call."""

from collections.abc import Iterator, Sequence

import realize
from ordering import CostTable, Document, Item, Level
from realize import FormChoice, Part, Sentence, Situation, Variant

VERBS = {"sale": "sells", "opening": "opens", "hiring": "hires"}
YEARS = {"sale": 2011, "opening": 1994, "hiring": 1998}
ITEMS = [
    {"id": "sale", "cf": ["Ada", "Brill"], "roles": [["subject", "object"]]},
    {"id": "opening", "cf": ["Ada", "Brill"], "roles": [["subject", "object"]]},
    {"id": "hiring", "cf": ["Ada", "Tom"], "roles": [["subject", "object"]]},
]
PRONOUNS = {"Ada": "she", "Brill": "it", "Tom": "he"}


class Chronological:
    """A metric: the pairs of items that are out of time order."""

    name = "chronological"

    def score(self, items: Sequence[Item]) -> int:
        years = [YEARS[item.id] for item in items]
        return sum(year > later for at, year in enumerate(years) for later in years[at:])

    def compile(self, document: Document) -> CostTable:
        before = [[int(YEARS[i] > YEARS[j]) for j in document.ids] for i in document.ids]
        return CostTable(tuple(item.cf for item in document.items), (Level(before=before),))

    def from_cost(self, cost: tuple[int, ...], size: int) -> int:
        return cost[0]


def was_subject(situation: Situation) -> float:
    """A salience factor."""
    return float(situation.antecedent is not None and situation.antecedent.mention.role == "subject")


def name_the_company(form: Variant, choice: FormChoice) -> int:
    """A constraint: the violations of a house style."""
    return int(choice.site.entity == "Brill" and form != "name")


def headline(sentence: Sentence) -> Iterator[Part]:
    """A realizer."""
    subject, thing = sentence.mentions
    yield subject, PRONOUNS[subject.entity].title() if subject.form == "pronoun" else subject.entity
    yield f" {VERBS[sentence.facts[0]]} "
    yield thing, thing.entity
    yield "."


text = realize.generate(
    {"items": ITEMS, "entities": {name: {"pronoun": pronoun} for name, pronoun in PRONOUNS.items()}},
    metric=Chronological(),
    profile=realize.Profile(hearer_weights={was_subject: 1}),
    form_constraints={"name-the-company": name_the_company},
    realizer=headline,
    aggregate="none",
)
print(text)
