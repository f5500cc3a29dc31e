"""People's texts as the planner would have laid them out, with every form still to be chosen."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from ordering.discourse import Document, Mention
from realize.planning.forms import FORM_CONSTRAINTS, FormChoice, Variant
from realize.planning.messages import Referent
from realize.planning.optimality import Tableau, ranked
from realize.planning.referring import choose_forms
from realize.planning.rivals import PLURAL
from realize.planning.sites import Site
from realize.salience import Profile
from realize.salience.situation import occurrences

Sort = Literal["pronoun", "name", "description"]
SORTS: Mapping[Variant, Sort] = {
    **dict.fromkeys(("pronoun", "reflexive"), "pronoun"),
    **dict.fromkeys(("short", "name"), "name"),
    **dict.fromkeys(("demonstrative", "definite", "complex", "indefinite"), "description"),
}


class Passage(NamedTuple):
    """What the chooser is given of one text, and apart from that, what the writer chose."""

    id: str  # of its document
    sites: Sequence[Site]
    referents: Mapping[str, Referent]
    written: Sequence[Sort | None]  # for each site; None where it does not count

    def tableaux(self, profile: Profile) -> list[Tableau[Variant, FormChoice]]:
        return choose_forms(self.sites, self.referents, profile, ranked(FORM_CONSTRAINTS, {}, profile.ranking))

    def choose(self, profile: Profile) -> Iterator[tuple[Sort, Tableau[Variant, FormChoice]]]:
        """For each mention that counts, the writer's choice and the planner's."""
        return ((sort, tableau) for sort, tableau in zip(self.written, self.tableaux(profile), strict=True) if sort)


def passage(document: Document, referents: Mapping[str, Referent] | None = None) -> Passage:
    """Unless `referents` are given, all that is known of an entity but the topic is read off its first mention.

    That mention then does not count, since its form is what tells whether the entity has a name.
    """
    met = {document.topic} if referents is None else set(referents)
    referents = _referents(document) if referents is None else referents
    sites, written = [], []
    clause = -1
    for occurrence in occurrences(document):
        said, opens, clause = occurrence.mention, occurrence.clause != clause, occurrence.clause
        if referent := referents.get(said.entity):
            # As in a plan, the possessor that opens a clause stands for its subject.
            owns = said.role == "possessor" and opens
            role = "subject" if owns else said.role
            blind = Mention(said.entity, role, "name", said.clause, said.position, said.embedded)
            here = occurrence._replace(mention=blind._replace(agreement=referent.agreement))
            leads = (owns or said.role == "subject") and not said.embedded
            sites.append(Site(said.entity, here, describable=bool(referent.description), leads=leads, possessor=owns))
            written.append(SORTS.get(said.form) if said.entity in met else None)
            met.add(said.entity)
    return Passage(document.id, sites, referents, written)


def _referents(document: Document) -> dict[str, Referent]:
    firsts = {each.entity: each for item in reversed(document.items) for each in reversed(item.mentions)}
    return {
        entity: _referent(first, named=entity == document.topic or SORTS.get(first.form) == "name")
        for entity, first in firsts.items()
        if first.third_person
    }


def _referent(first: Mention, named: bool) -> Referent:
    """As in a generated text, a named person has a surname, and anything else a description."""
    person = first.agreement.startswith("person")
    return Referent(
        PLURAL if first.agreement.endswith("Plur") else first.agreement,
        person=person,
        named=named,
        short=person and named,
        description="" if person and named else first.entity,
    )
