import random

import pytest

from realize import generate
from realize.languages.english.grammar.templates import parse_wording
from realize.wording.lexicon import load_lexicon
from realize.wording.lexicon_files import CLASSES

VALUE_KINDS = ("entity", "number", "date", "boolean", "text")


def guessed(predicate, value):
    return generate([("Brill", predicate, value)], shipped_lexicon=False).text


@pytest.mark.parametrize(
    ("predicate", "text"),
    [
        ("meetingPlace", "Brill's meeting place is Orla."),
        ("battles", "Brill's battles include Orla."),
        ("supplies", "Brill supplies Orla."),
        ("reportsTo", "Brill reports to Orla."),
        ("compete in", "Brill competes in Orla."),
        ("inspectedBy", "Brill was inspected by Orla."),
        ("maintained_by", "Brill is maintained by Orla."),
        ("workedFor", "Brill worked for Orla."),
        ("wrote", "Brill wrote Orla."),
        ("related", "Brill is related to Orla."),
        ("was a crew member of", "Brill was a crew member of Orla."),
        ("was given its charter by", "Brill was given its charter by Orla."),
        ("has to its north", "Brill has Orla to its north."),
        ("can be served with", "Brill can be served with Orla."),
        ("hasSensor", "Brill's sensor is Orla."),
        ("isParentOf", "Brill is a parent of Orla."),
        ("capital of", "Brill is the capital of Orla."),
        ("similarTo", "Brill is similar to Orla."),
        ("broader", "Brill is broader than Orla."),
        ("burial place", "Brill was buried in Orla."),
        ("cityServed", "Brill serves Orla."),
        ("musicComposedBy", "Brill's music was composed by Orla."),
        ("supplier", "Brill is supplied by Orla."),
        ("processor", "Brill's processor is Orla."),
        ("previous owner", "Brill's previous owner was Orla."),
        ("guide 2", "Brill's second guide is Orla."),
        ("Account Manager Name", "Brill's account manager is Orla."),
        ("teachesCourse", "Brill teaches Orla."),
        ("Ship to", "Brill is shipped to Orla."),
        ("located in or next to body of water", "Brill is located in or next to the Orla."),
        ("suitableForDiet", "Brill is suitable for Orla."),
        ("contains the settlement", "Brill contains Orla."),
        ("Run by", "Brill is run by Orla."),
        ("Listed", "Brill is listed as Orla."),
        ("comparable", "Brill is comparable to Orla."),
        ("colours available", "Brill's available colours include Orla."),
        ("coFounderOf", "Brill is a co-founder of Orla."),
        ("exHusband", "Brill's ex-husband is Orla."),
        ("grewUpIn", "Brill grew up in Orla."),
        ("spunOffFrom", "Brill was spun off from Orla."),
        ("fledTo", "Brill fled to Orla."),
        ("metWith", "Brill met with Orla."),
        ("formsBorderWith", "Brill forms a border with Orla."),
        ("sales manager for", "Brill is the sales manager for Orla."),
        ("fatherInLaw", "Brill's father-in-law is Orla."),
        ("ingredient", "Brill contains Orla."),
        ("tookPartIn", "Brill took part in Orla."),
        ("resultedIn", "Brill resulted in Orla."),
        ("spokeAt", "Brill spoke at Orla."),
        ("trainedUnder", "Brill trained under Orla."),
        ("currentlyLivesIn", "Brill currently lives in Orla."),
        ("formerlyOwnedBy", "Brill was formerly owned by Orla."),
        ("originallyFrom", "Brill is originally from Orla."),
        ("responsibleFor", "Brill is responsible for Orla."),
        ("degreeIn", "Brill has a degree in Orla."),
        ("sportsClubIn", "Brill is a sports club in Orla."),
        ("dam", "Brill's dam is Orla."),
        ("misc", 'Brill has Orla listed under "misc".'),
    ],
)
def test_with_an_entity(predicate, text):
    assert guessed(predicate, "Orla") == text


@pytest.mark.parametrize(
    ("predicate", "text"),
    [
        ("numberOfBerths", "Brill has 1,987 berths."),
        ("berth count", "Brill has 1,987 berths."),
        ("Likes", "Brill has 1,987 likes."),
        ("2020", "Brill had a value of 1,987 in 2020."),
        ("Enrolled", "Brill has 1,987 enrolled."),
        ("Raised ($)", "Brill has raised $1,987."),
        ("harvest", "Brill's harvest is 1987."),
        ("fare zone", "Brill is in fare zone 1987."),
        ("Distance from London", "Brill's distance from London is 1,987."),
        ("first awarded", "Brill was first awarded in 1987."),
        ("constructionBegan", "Brill's construction began in 1987."),
        ("units built", "Brill has had 1,987 units built."),
        ("Acts", "Brill has 1,987 acts."),
        ("Goals against", "Brill has 1,987 goals against."),
        ("Last survey", "Brill's last survey was in 1987."),
        ("Beds occupied", "Brill has 1,987 beds occupied."),
        ("Languages spoken", "Brill speaks 1,987 languages."),
        ("Serves 2020", "Brill served 1,987 in 2020."),
        ("Serves", "Brill serves 1,987."),
        ("Spent (£)", "The amount spent for Brill is £1,987."),
        ("My rating", 'Brill has 1987 listed under "my rating".'),
        ("goalsScored", "Brill has scored 1,987 goals."),
        ("days left", "Brill has 1,987 days left."),
        ("days overdue", "Brill is 1,987 days overdue."),
        ("max guests", "Brill has a maximum of 1,987 guests."),
        ("avg speed", "Brill has an average speed of 1,987."),
        ("net sales", "Brill has net sales of 1,987."),
        ("price/night", "Brill has a price of 1,987 per night."),
        ("population_2020", "Brill had a population of 1,987 in 2020."),
        ("Price (estimated)", "Brill has a price of 1,987 (estimated)."),
        ("room number", "Brill's room number is 1987."),
        ("yearBuilt", "Brill was built in 1987."),
        ("tax year", "Brill's tax year is 1987."),
        ("member since", "Brill has been a member since 1987."),
        ("was selected by NASA", "Brill was selected by NASA in 1987."),
    ],
)
def test_with_a_number(predicate, text):
    assert guessed(predicate, 1987) == text


@pytest.mark.parametrize(
    ("predicate", "start"),
    [
        ("lastInspected", "Brill was last inspected on"),
        ("last inspection date", "Brill was last inspected on"),
        ("date of purchase", "Brill was purchased on"),
        ("retirementDate", "Brill retired on"),
        ("created_at", "Brill was created on"),
        ("dob", "Brill was born on"),
        ("contract signed", "Brill's contract was signed on"),
        ("warranty expires", "Brill's warranty expired on"),
        ("contract until", "Brill has a contract until"),
        ("Signed up", "Brill signed up on"),
        ("Last appraisal", "Brill's last appraisal was on"),
        ("Sell by", "Brill's sell-by date is"),
        ("maturity", "Brill's maturity date is"),
        ("valid until", "Brill is valid until"),
        # These may lie ahead, so they get no tense.
        ("next inspection date", "Brill's next inspection date is"),
        ("departure date", "Brill's departure date is"),
    ],
)
def test_with_a_date(predicate, start):
    assert guessed(predicate, "1962-03-04") == f"{start} 4 March 1962."


@pytest.mark.parametrize(
    ("predicate", "text"),
    [
        ("hasGarden", "Brill has a garden."),
        ("parking", "Brill has parking."),
        ("hasGraduated", "Brill has graduated."),
        ("isCapital", "Brill is a capital."),
        ("canFly", "Brill can fly."),
        ("Vegan?", "Brill is vegan."),
        ("Does it float?", "Brill floats."),
        ("deer resistant", "Brill is deer-resistant."),
        ("petsAllowed", "Brill allows pets."),
        ("permit required", "Brill requires a permit."),
        ("fees paid", "Brill's fees are paid."),
        ("in stock", "Brill is in stock."),
        ("survived", "Brill survived."),
        ("smoker", "Brill is a smoker."),
        ("PDO", 'Brill is marked as "PDO".'),
        ("Sold", "Brill has been sold."),
        ("Protected", "Brill is protected."),
        ("Accepting patients", "Brill is accepting patients."),
        ("Nuts", "Brill has nuts."),
        ("helipad", "Brill has a helipad."),
        ("recruiting", "Brill is recruiting."),
        ("prescription only", "Brill is prescription-only."),
        ("Open on Sundays", "Brill is open on Sundays."),
    ],
)
def test_with_a_boolean(predicate, text):
    assert guessed(predicate, True) == text


@pytest.mark.parametrize(
    ("predicate", "value", "text"),
    [
        ("View", "Sea", "Brill has a sea view."),
        ("Catering", "Buffet", "Brill has buffet catering."),
        ("Plan", "Premium", "Brill is on the premium plan."),
        ("Ward", "Castle", "Brill is in the Castle ward."),
        ("Shelf", "B4", "Brill is on shelf B4."),
        ("Month", "August", "Brill's month is August."),
        ("Returns", "30 (days)", "Brill's returns are 30 days."),
        ("Ferry from", "Orla", "Brill's ferry is from Orla."),
        ("Scope", "National", "Brill has a national scope."),
        ("Alignment", "Good", "Brill has a good alignment."),
        ("Attracts", "Bees", "Brill attracts bees."),
        ("Best for", "Swimming", "Brill is best for swimming."),
        ("Held every", "Year", "Brill is held every year."),
        ("Opens", "10:00", "Brill opens at 10:00."),
        ("Lens", "23 (mm)", "Brill has a 23 mm lens."),
        ("Nearest shop", "2 (km)", "Brill's nearest shop is 2 km away."),
        ("Testimonial", "Fine work", 'Brill\'s testimonial is "Fine work".'),
        # These nouns take names, though the names are words too.
        ("Roaster", "Kiln", "Brill's roaster is Kiln."),
        ("Integrations", "Slack", "Brill's integrations include Slack."),
    ],
)
def test_the_noun_tells_how_to_say_its_value(predicate, value, text):
    assert guessed(predicate, value) == text


def test_a_unit_is_kept_when_the_value_is_no_number():
    assert guessed("Mast height (m)", 12) == "Brill has a mast height of 12 m."
    assert guessed("Mast height (m)", "12-14") == "Brill has a mast height of 12-14 m."
    assert guessed("Mast height (m)", "Variable") == "Brill's mast height is variable (m)."


def test_a_guess_tells_what_its_words_do():
    lexicon = load_lexicon(shipped=False)
    death, mentor = lexicon.entry("date of death", "date"), lexicon.entry("isMentorOf")
    assert (death.ends, death.subject, death.group) == (True, "person", "end")
    assert mentor.inverse == "mentor"
    assert not lexicon.entry("cause of death").subject


def test_any_predicate_gets_wordings_that_parse():
    pieces = "of is has by in the a was on date number no than born owns red (kg) (2020) {s} {o} } ? / % ² 😀".split()
    choose, lexicon = random.Random(0), load_lexicon(shipped=False)
    for _ in range(600):
        predicate = choose.choice(" _").join(choose.choices(pieces, k=choose.randint(1, 4)))
        for kind in VALUE_KINDS:
            entry = lexicon.guess(predicate, kind)
            assert entry.group in CLASSES
            assert {parse_wording(each).tail is None for each in entry.say} == {kind == "boolean"}, predicate


@pytest.mark.parametrize(
    ("predicate", "thing", "said"),
    [("Contract expires", 2027, "Zorb's contract expires in 2027."), ("Backed up", True, "Zorb is backed up.")],
)
def test_a_heading_that_ends_in_a_verb_or_its_particle(predicate, thing, said):
    assert generate([("Zorb", predicate, thing)], shipped_lexicon=False).text == said


@pytest.mark.parametrize(
    ("heading", "value", "said"),
    [
        ("Family ticket", "£24", "'s family ticket costs £24"),
        ("Student", "£6", "'s student price is £6"),
        ("Marketing", "£900", "'s figure for marketing is £900"),
        ("Petty cash", "£50", " has £50 in petty cash"),
        ("Annual revenue", "£900", " has annual revenue of £900"),
        ("Fees per term", "£900", " has fees of £900 per term"),
        ("Funding raised", "£900", " has raised £900 in funding"),
        ("Grants made", "£900", " has made £900 of grants"),
        ("Calving %", 92, " has a calving rate of 92%"),
        ("Unemployment", "4%", " has an unemployment rate of 4%"),
        ("Exam %", 60, "'s exam figure is 60%"),
        ("Complete %", 60, " is 60% complete"),
        ("% women", 41, " has 41% women"),
        ("% of homes with a garden", 41, "'s share of homes with a garden is 41%"),
        ("APR", "6.9%", " has an APR of 6.9%"),
        ("Winter snow (cm)", 80, " has 80 cm of winter snow"),
        ("Trails (km)", 80, " has 80 km of trails"),
        ("Coastline", "14 km", " has a coastline of 14 km"),
        ("Fuel used", "40 l", " has used 40 l of fuel"),
        ("Distance walked", "40 km", " has walked 40 km"),
        ("Population served", 9000, " serves a population of 9,000"),
        ("Sodium", 200, "'s figure for sodium is 200"),
        ("Week 2", 14, "'s figure for week 2 is 14"),
        ("Notice", "3 months", " has a notice period of 3 months"),
        ("Quarantine (days)", "10-12", " has a quarantine period of 10-12 days"),
        ("Annual leave", "25 days", " has 25 days of annual leave"),
        ("Lease remaining", "94 years", " has 94 years of lease remaining"),
        ("Free trial", "14 days", "'s free trial lasts 14 days"),
        ("Days on market", 34, " has spent 34 days on the market"),
        ("Days since last order", 3, "'s last order was 3 days ago"),
        ("Distance to nearest pub", "2 km", " is 2 km from the nearest pub"),
        ("Airport (km)", 14, " is 14 km from the airport"),
        ("Days to harvest", 60, " has 60 days to harvest"),
        ("Years as director", 6, " has spent 6 years as a director"),
        ("Max winds", "90 km/h", " has maximum winds of 90 km/h"),
        ("Registration", "£50", "'s registration costs £50"),
        ("Ages", "2-5", " has ages of 2-5"),
        ("Lid", "Not included", "'s lid is not included"),
        ("Roof", "Needs repair", '\'s roof is given as "needs repair"'),
        ("Bedding", "Provided", "'s bedding is provided"),
        ("Key skills", "Python", "'s key skills include Python"),
        ("Items needed", "Tent", " needs a tent"),
        ("Cattle", 120, " has 120 cattle"),
        ("Liability cap", "£900", " has a liability cap of £900"),
        ("Islands", 3, " has 3 islands"),
        ("Events held", 3, " has held 3 events"),
        ("Check-in", "15:00", "'s check-in is at 15:00"),
        ("Start", "19:30", " starts at 19:30"),
        ("Lustre", "Pearly", " has a pearly lustre"),
        ("Caffeine", "High", " has a high caffeine content"),
        ("Kitchen", "Modern", " has a modern kitchen"),
        ("Fire risk", "Low", " has a low fire risk"),
        ("Bills", "Included", "'s bills are included"),
        ("Walls", "Brick", "'s walls are brick"),
        ("Vices", "None known", " has no known vices"),
        ("Next of kin", "Orla Venn", "'s next of kin is Orla Venn"),
        ("Free entry", True, " has free entry"),
    ],
)
def test_a_noun_is_not_equated_with_what_only_measures_or_describes_it(heading, value, said):
    assert guessed(heading, value) == f"Brill{said}."


@pytest.mark.parametrize(
    ("heading", "value", "said"),
    [
        ("Boxes/pallet", 24, "has 24 boxes per pallet"),
        ("Profit/loss", 24, "has a profit or loss of 24"),
        ("Staff:child ratio", 4, "has a staff-to-child ratio of 4"),
        ("Life exp.", 81, "has a life expectancy of 81"),
        ("Score /10", 8, "has a score of 8 out of 10"),
        ("No. tills", 4, "has 4 tills"),
        ("AVG_ORDER_VAL", 40, "has an average order value of 40"),
        ("Rent p.a.", "£900", "has a rent of £900 per year"),
        ("Price ex VAT", "£900", "has a price of £900 excluding VAT"),
        ("Price per sq ft", "£410", "has a price of £410 per square foot"),
        ("Sales last year", "£900", "had sales of £900 last year"),
        ("Goals scored 2020", 12, "scored 12 goals in 2020"),
        ("Visits this month", 4, "has 4 visits this month"),
        ("Donations to date", "£400", "has donations of £400 to date"),
        ("Collisions 2019/20", 4, "has 4 collisions (2019/20)"),
        ("Parcels/hr", 14, "has 14 parcels per hour"),
        ("temp_min_c", -2, "has a minimum temperature of -2°C"),
        ("Water use (ML)", 40, "has a water use of 40 ML"),
        ("Speed (max, km/h)", 40, "has a maximum speed of 40 km/h"),
        ("Area (km², 2020)", 40, "had an area of 40 km² in 2020"),
        ("Price (£, inc VAT)", 40, "has a price of £40 including VAT"),
        ("Visitors (000s)", 40, "has 40 thousand visitors"),
        ("Duration (if known)", "4 days", "has a duration of 4 days"),
        ("Priority (High/Med/Low)", "High", "has high priority"),
        ("Change since 2019", "12%", "has a change of 12% since 2019"),
    ],
)
def test_a_heading_in_shorthand(heading, value, said):
    assert guessed(heading, value) == f"Brill {said}."


def test_a_shipped_count_does_not_take_a_sum_of_money():
    assert generate([("Brill", "Membership", "£35")]).text == "Brill's membership costs £35."
    assert generate([("Brill", "Membership", 35)]).text == "Brill has 35 members."


def under(heading, value, **options):
    return generate([("Brill", heading, value)], **options).text


@pytest.mark.parametrize(
    ("heading", "value", "text"),
    [
        ("curing_weeks", 6, "Brill has a curing period of 6 weeks."),
        ("working days", 20, "Brill has 20 working days."),
        ("mean_flow_m3s", 65, "Brill has a mean flow of 65 m³/s."),
        ("Mass (Earths)", 2, "Brill has a mass of 2 Earths."),
        ("Load (short tons)", 40, "Brill has a load of 40 short tons."),
        ("Score (all judges)", 45, "Brill has a score of 45 (all judges)."),
        ("kms_ridden", 430, "Brill has been ridden 430 km."),
        ("sqm_plot", 560, "Brill has a plot area of 560 square metres."),
        ("Net Sq Ft", 450, "Brill has a net area of 450 square feet."),
        ("% growth", 4, "Brill has growth of 4%."),
        ("Pct Obesity", 12, "Brill has an obesity rate of 12%."),
        ("Seats %", 34, "Brill's figure for seats is 34%."),
        ("AnnualCharges", 79.5, "Brill has annual charges of 79.5."),
        ("nitrates", 0.5, "Brill's figure for nitrates is 0.5."),
        ("Click Rates", 0.2, "Brill has click rates of 0.2."),
        ("number_visits", 9, "Brill has 9 visits."),
        ("Minutes per lap", 3, "Brill's figure for minutes per lap is 3."),
        ("Homes Flooded", 42, "Brill had 42 homes flooded."),
        ("grades taught", "5-8", "Brill teaches grades 5-8."),
        ("Flats w/o lift", 4, "Brill has 4 flats without a lift."),
        ("Votes before", 45, "Brill had 45 votes before."),
        ("Weeks Past Due", 3, "Brill is 3 weeks past due."),
        ("Slopes total", 12, "Brill has 12 slopes."),
        ("Outlay (2015 GBP)", 450, "Brill has an outlay of £450 at 2015 prices."),
        ("Firm Involved", "Orla", "The firm involved in Brill is Orla."),
        ("Age 15-64", 23, "Brill's figure for ages 15-64 is 23."),
        ("Rural", 45, "Brill's rural figure is 45."),
        ("No. overall", 27, "Brill's overall number is 27."),
        ("Month Sold", 2, "Brill was sold in month 2."),
        ("width_mean", 17, "Brill has a mean width of 17."),
        ("Pressure3pm", 990, "Brill has a pressure of 990 at 3pm."),
        ("town_mpg", 27, "Brill's town figure is 27 mpg."),
        ("Person Depicted", "Ada Orla", "Brill depicts Ada Orla."),
        ("Weapon Used", "knife", "The weapon used in Brill is a knife."),
        ("Best time to climb", "May", "Brill is best climbed in May."),
    ],
)
def test_headings_of_published_tables(heading, value, text):
    assert under(heading, value, shipped_lexicon=False) == text


@pytest.mark.parametrize(
    ("heading", "value", "text"),
    [
        ("hostname", "db01", "Brill has the hostname db01."),
        ("hostName", "Maya Stone", "Brill is hosted by Maya Stone."),
        ("Type 2", "Poison", "Brill's second type is poison."),
        ("work period (start)", 2006, "Brill became active in 2006."),
    ],
)
def test_a_heading_finds_only_the_entry_that_it_means(heading, value, text):
    assert under(heading, value) == text
