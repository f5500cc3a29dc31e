import pytest

from realize import generate
from realize.languages.english.headings.spelling import read_predicate
from realize.readers import read
from realize.wording.lexicon import load_lexicon
from realize.wording.lexicon_files import parse_lexicon
from realize.wording.shipped import FOLDER, index_shipped, parse_entry


@pytest.fixture(scope="module")
def entries():
    """Every entry, checked as a user's would be."""
    files = sorted(FOLDER.glob("*.toml"))
    return [entry for path in files for entry in parse_lexicon(path.read_text("utf-8"), path.name).items()]


def test_each_spelling_leads_to_its_entry_as_a_full_parse_gives_it(entries):
    index = index_shipped()
    spellings = [(spelling, name, fields) for name, fields in entries for spelling in (name, *fields.get("also", ()))]
    assert len(entries) > 1300
    assert len(index) == len(spellings)
    for spelling, name, fields in spellings:
        assert parse_entry(index[read_predicate(spelling).folded]) == (name, fields)


def test_entries_are_complete_and_inverses_exist(entries):
    names = dict(entries)
    for name, fields in entries:
        assert fields["class"] and (fields.get("say") or fields["silent"])
        assert fields.get("inverse", name) in names


@pytest.mark.parametrize(
    ("key", "kind", "spellings"),
    [
        (
            "birth place",
            "entity",
            ["birth_place", "Place of birth", "dbo:birthPlace", "wdt:P19", "Birthplace"],
        ),
        ("birth date", "date", ["DOB", "https://schema.org/birthDate", "year of birth", "P569"]),
        ("author", "entity", ["authors", "hasAuthor", "Author name", "Author 2", "writtenBy"]),
        (
            "number of employees",
            "number",
            ["Employees", "No. of employees", "employeeCount", "total employees"],
        ),
        ("founding date", "number", ["foundingYear", "Year founded", "founded"]),
        ("hair colour", "entity", ["hairColor", "Hair colour"]),
        ("is part of", "entity", ["partOf", "dcterms:isPartOf"]),
    ],
)
def test_spellings_find_one_entry(key, kind, spellings):
    found = [load_lexicon().entry(spelling, kind) for spelling in spellings]
    assert {(entry.key, entry.guessed) for entry in found} == {(key, False)}


@pytest.mark.parametrize(
    ("predicate", "value", "text"),
    [
        ("hosts", "Orla", "Brill hosts Orla."),  # no plural of `host`
        ("hasManager", True, "Brill has a manager."),
        ("Rooms (m2)", 12, "Brill's rooms are 12 m²."),
        ("Chair", 2, "Brill's chair is 2."),
        ("series name", "Orla", "Brill's series name is Orla."),
    ],
)
def test_a_like_spelling_with_another_sense_is_guessed(predicate, value, text):
    assert generate([("Brill", predicate, value)]).text == text


@pytest.mark.parametrize(
    ("kind", "fact", "text"),
    [
        ("chemist", ("country", "France"), "Brill is from France."),
        ("cheese", ("country", "France"), "Brill comes from France."),
        ("village", ("country", "France"), "Brill is located in France."),
        ("film", ("director", "Orla"), "Brill was directed by Orla."),
        ("museum", ("director", "Orla"), "The director of Brill is Orla."),
        ("nurse", ("Band", 6), "Brill is in band 6."),
        ("student", ("Year", 2), "Brill is in year 2."),
        ("bird", ("Food", "Voles"), "feeds on voles."),
        ("trail", ("Duration (hours)", 6), "takes 6 hours."),
        ("comet", ("discoverer or inventor", "Orla"), "Brill was discovered by Orla."),
        ("town", ("bodyOfWater", "Emajõgi"), "Brill lies on the Emajõgi."),
        ("town", ("bodyOfWater", "Lake Orla"), "Brill lies on Lake Orla."),
        ("town", ("elevation", 17), "Brill's elevation above sea level is 17."),
        ("tour", ("Start", "19:00"), "Brill starts at 19:00."),
        ("senator", ("office", "Governor of Ohio"), "Brill has served as Governor of Ohio."),
        ("clerk", ("Branch", "Leeds"), "Brill is based at the Leeds branch."),
        ("pilot", ("branch", "Royal Navy"), "Brill served in the Royal Navy."),
        ("clerk", ("Office", "Leeds"), "Brill is based at the Leeds office."),
        ("festival", ("Sponsors", "Orla"), "Brill is sponsored by Orla."),
        ("song", ("Label", "Orla"), "Brill was released on Orla."),
        ("song", ("Length (s)", 125), "Brill lasts 125 seconds."),
        ("bridge", ("Length (m)", 125), "Brill is 125 m long."),
        ("bridge", ("length", 125), "Brill has a length of 125."),
    ],
)
def test_a_wording_suits_its_arguments(kind, fact, text):
    assert generate({"entities": {"Brill": {"type": kind}}, "facts": [["Brill", *fact]]}).text.endswith(text)


@pytest.mark.parametrize("verb", ["founded", "established", "built", "acquired", "hired", "published", "discovered"])
def test_a_lone_past_form_is_active_before_a_thing_and_passive_before_a_time(verb):
    assert generate([("Kit", verb, "Orla")]).text == f"Kit {verb} Orla."
    assert generate([("Orla", verb, 1987)]).text == f"Orla was {verb} in 1987."
    assert generate([("Orla", verb, "Spring 1987")]).text.startswith(f"Orla was {verb} in")


def test_the_usual_wording_is_no_special_case():
    lexicon = load_lexicon()
    assert lexicon.entry("location").usual == "{s} is located in {o}"
    assert lexicon.entry("birthDate", "date").usual == "{s} was born on {o:date}"
    assert lexicon.entry("sameAs").usual == ""


@pytest.mark.parametrize(
    ("kind", "heading", "value", "ending"),
    [
        ("tour", "From", "£2,395", "is priced from £2,395."),
        ("canal", "From", "Leeds", "starts at Leeds."),
        ("nurse", "From", "Leeds", "is from Leeds."),
        ("letter", "To", "Dr Ann Lee", "is addressed to Dr Ann Lee."),
        ("conference", "Date", "2019-05-03", "took place on 3 May 2019."),
        ("conference", "Date", "2041-05-03", "takes place on 3 May 2041."),
        ("invoice", "Date", "2019-05-03", "is dated 3 May 2019."),
        ("festival", "City", "Leeds", "takes place in Leeds."),
        ("festival", "Country", "Spain", "takes place in Spain."),
        ("kettle", "Location", "A3", "location is A3."),
        ("kettle", "Category", "Kitchen", "is in the kitchen category."),
        ("report", "Status", "Draft", "is a draft."),
        ("bell", "Note", "D", "note is D."),
        ("kettle", "Notes", "Fragile", 'say "Fragile".'),
        ("invoice", "Due", "£40", "has £40 due."),
        ("dressmaker", "Parish", "Ashwell", "parish is Ashwell."),
        ("dressmaker", "County", "Kent", "county is Kent."),
        ("cheese", "County", "Kent", "comes from Kent."),
        ("lake", "Island", "Orla", "island is Orla."),
        ("village", "Island", "Orla", "is located on Orla."),
        ("river", "mouthPlace", "Leeds", "mouth is at Leeds."),
        ("river", "Towns", "Leeds", "towns include Leeds."),
        ("bridge", "Carries", "Railway", "carries a railway."),
        ("bridge", "Crosses", "M4", "crosses the M4."),
        ("castle", "Era", "Victorian", "dates from the Victorian era."),
        ("project", "Completed", "40%", "is 40% complete."),
        ("server", "Architecture", "x86", "architecture is x86."),
        ("startup", "Runway", "18 months", "has a runway of 18 months."),
        ("route", "Vehicle type", "Minibus", "vehicle type is a minibus."),
        ("dog", "Breed", "Beagle cross", "is a beagle cross."),
        ("dog", "Breed", "Mixed", "is of mixed breed."),
        ("plant", "Water", "Weekly", "needs watering weekly."),
        ("plant", "Sow", "Indoors", "is sown indoors."),
        ("disease", "Causes", "Smoking", "include smoking."),
        ("patient", "Treatment", "Physiotherapy", "treatment is physiotherapy."),
        ("planet", "Host star", "Vega", "orbits Vega."),
        ("student", "Year", "Sophomore", "is a sophomore."),
        ("animal", "Class", "Mammal", "mammal."),
        ("bird", "Diet", "Herbivore", "is a herbivore."),
        ("bird", "Diet", "Voles", "consists of voles."),
        ("bird", "IUCN status", "Vulnerable", "is classed as vulnerable by the IUCN."),
        ("bird", "Breeding season", "April", "breeds in April."),
        ("plant", "Watering", "Low", "has low watering needs."),
        ("plant", "Harvest", "July to September", "is harvested from July to September."),
        ("language", "Writing system", "Latin", "is written in the Latin script."),
        ("country", "Government", "Republic", "republic."),
        ("country", "Life expectancy", "81.5", "of 81.5 years."),
        ("country", "ISO2", "BL", "two-letter ISO code is BL."),
        ("mountain", "Easiest route", "North ridge", "is the north ridge."),
        ("trail", "Route type", "Loop", "is a loop."),
        ("park", "Best time to visit", "May", "is best visited in May."),
        ("building", "Primary use", "Office", "is used mainly as an office."),
        ("station", "Connections", "Tram", "has tram connections."),
        ("airport", "Airlines", "14", "served by 14 airlines."),
        ("festival", "End date", "2019-05-03", "ended on 3 May 2019."),
        ("satellite", "Launch site", "Kourou", "launched from Kourou."),
        ("planet", "Period (days)", "3.2", "has a period of 3.2 days."),
        ("drug", "Route of administration", "Injection", "given by injection."),
        ("drug", "OTC", "Yes", "is available over the counter."),
        ("patient", "Condition", "Asthma", "has asthma."),
        ("patient", "Condition", "Stable", "condition is stable."),
        ("patient", "Completed", "2021-03-02", "completion date is 2 March 2021."),
        ("patient", "Provider", "Dr Lee", "provider is Dr Lee."),
        ("patient", "Progress", "65%", "progress is 65%."),
        ("player", "Rating", "1985", "has a rating of 1985."),
        ("player", "To", "Orla United", "destination is Orla United."),
        ("student", "Topic", "Machine learning", "topic is machine learning."),
        ("charity", "Causes", "Education", "causes include education."),
        ("concert", "Cause", "Cancer research", "cause is cancer research."),
        ("project", "Funder", "Orla", "funder is Orla."),
        ("city", "Condition", "Sunny", "condition is sunny."),
        ("house", "Subdivision", "Orla", "subdivision is Orla."),
        ("castle", "Owner", "Private", "is privately owned."),
        ("temple", "UNESCO listed", "1999", "listed by UNESCO in 1999."),
        ("lake", "Outflow", "Evaporation", "outflow is evaporation."),
        ("park", "Wildlife", "Abundant", "wildlife is abundant."),
        ("trail", "Elevation (m)", "850", "has an elevation of 850 m."),
        ("trail", "Days needed", "7", "takes 7 days."),
        ("ship", "Wreck found", "1956", "wreck was found in 1956."),
        ("fish", "Depth (m)", "200", "lives at a depth of 200 m."),
        ("bird", "Climate", "Tropical", "suits a tropical climate."),
        ("bird", "Eggs", "3", "lays 3 eggs."),
        ("spider", "Web", "Orb", "spins an orb web."),
        ("flower", "Meaning", "Love", 'meaning is "Love".'),
        ("herb", "Part used", "Leaves", "used for its leaves."),
        ("drug", "Indication", "Sedation", "indicated for sedation."),
        ("disease", "Treatment", "Supportive", "treatment is supportive."),
        ("bean", "Eccentricity", "0.8", "has an eccentricity of 0.8."),
        ("island", "Sea", "Aegean Sea", "lies in the Aegean Sea."),
        ("island", "Population", "0", "is uninhabited."),
        ("island", "Getting there", "By boat", "is reached by boat."),
        ("storm", "Category", "5", "reached category 5."),
        ("shipwreck", "Depth (m)", "30", "lies at a depth of 30 m."),
        ("fire", "Cause", "Arson", "was caused by arson."),
        ("language", "Family", "Isolate", "is a language isolate."),
        ("moon", "Planet", "Jupiter", "orbits Jupiter."),
        ("castle", "Open to visitors", "Daily", "is open to visitors daily."),
        ("campsite", "Open", "March-October", "is open from March to October."),
        ("hospital", "Emergency", "Yes", "has emergency services."),
        ("plant", "Harvest", "After 10 months", 'harvest is given as "After 10 months".'),
        ("plant", "Hardiness", "High", "hardiness is high."),
        ("plant", "Hardiness", "Tender", "is tender."),
        ("employee", "Status", "Left", "has left."),
        ("employee", "Language", "Python", "language is Python."),
        ("employee", "Location", "Remote", "works remotely."),
        ("course", "Material", "Slides", "material is slides."),
        ("order", "City", "Leeds", "city is Leeds."),
        ("club", "Meets", "Tuesdays", "meets on Tuesdays."),
        ("flight", "Status", "Landed", "has landed."),
        ("flight", "Departs", "Morning", "departs in the morning."),
        ("horse", "Sire", "Storm", "was sired by Storm."),
        ("owl", "Population trend", "Declining", "population is declining."),
        ("vegetable", "Harvest", "12 weeks", "is harvested after 12 weeks."),
        ("medicine", "Prescription", "OTC", "is available over the counter."),
        ("galaxy", "Visible to naked eye", "Yes", "is visible to the naked eye."),
        ("medicine", "Route", "Injection", "is given by injection."),
        ("medicine", "Route", "IV", "is given intravenously."),
        ("country", "Schengen", "Yes", "is in the Schengen Area."),
        ("bird", "Wintering range", "Africa", "winters in Africa."),
        ("medicine", "Condition", "Asthma", "is used for asthma."),
        ("language", "ISO code", "cy", "ISO code is cy."),
        ("whale", "Feeding", "Filter feeder", "is a filter feeder."),
        ("museum", "Opening days", "Daily", "is open daily."),
        ("airport", "Operating base", "Orla Air", "is an operating base for Orla Air."),
        ("planet", "Discovered by", "Known since antiquity", "has been known since antiquity."),
        ("volcano", "Activity", "Dormant", "is dormant."),
        ("castle", "State", "Ruin", "is a ruin."),
        ("zoo", "Species", "300", "has 300 species."),
        ("city", "Must see", "Orla Castle", "sights include Orla Castle."),
        ("city", "Getting around", "Tram", "can be explored by tram."),
        ("comet", "Visible", "Spring", "is visible in spring."),
        ("condition", "Triggers", "Stress", "triggers include stress."),
        ("condition", "Body part", "Knee", "affects the knee."),
        ("bridge", "Traffic", "Rail", "carries rail traffic."),
        ("reservoir", "Dam type", "Gravity", "has a gravity dam."),
        ("town", "City rights", "1310", "received city rights in 1310."),
        ("bird", "Nesting site", "Cliffs", "nests on cliffs."),
        ("compound", "Polarity", "Polar", "is polar."),
        ("country", "Drives on", "Right", "drives on the right."),
        ("town", "Government type", "Mayor-council", "has a mayor–council government."),
        ("ferry", "Cars", "40", "carries 40 cars."),
        ("ferry", "Status", "Laid up", "is laid up."),
        ("medicine", "Route", "Oral", "is taken orally."),
        ("medicine", "Common side effect", "Nausea", "common side effects include nausea."),
        ("trail", "Route type", "Out and back", "follows an out-and-back route."),
        ("castle", "Condition", "Restored", "has been restored."),
        ("church", "Style", "Norman", "is in the Norman style."),
        ("church", "Architectural style", "Gothic architecture", "is an example of Gothic architecture."),
        ("church", "Heritage designation", "Grade II listed building", "is Grade II listed."),
        ("dataset", "Update frequency", "Annual", "is updated annually."),
        ("bird", "Habitat", "Wetlands", "lives in wetlands."),
        ("bird", "Conservation status", "LC", "is classed as Least Concern."),
        ("element", "Discovered", "Antiquity", "has been known since antiquity."),
        ("park", "Best season", "Autumn", "is best visited in autumn."),
        ("tower", "Use", "Mixed-use", "is in mixed use."),
        ("server", "Region", "us-east-2", "is in the us-east-2 region."),
    ],
)
def test_a_column_is_read_in_the_sense_that_its_subject_and_value_give_it(tmp_path, kind, heading, value, ending):
    sheet = tmp_path / "sheet.csv"
    sheet.write_text(f'{kind},{heading}\nBrill,"{value}"\n', "utf-8")
    (row,) = read(sheet)
    assert generate(row).text.endswith(ending)


def test_ranks_of_a_taxon_do_not_repeat_a_verb():
    facts = [("Kea", "family", "Nestoridae"), ("Kea", "genus", "Nestor"), ("Kea", "order", "Psittaciformes")]
    assert generate(facts).text.count("belongs") == 1
