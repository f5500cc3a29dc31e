"""Guessed wording of verbs, participles, events, questions and yes/no headings, as a sheet has them."""

import pytest

from realize.languages.english.guess.booleans import boolean_wordings
from realize.languages.english.guess.questions import asked


@pytest.mark.parametrize(
    ("heading", "value", "text"),
    [
        ("Left", "2021", "X left in 2021"),
        ("Took office", "2004", "X took office in 2004"),
        ("Date joined club", "2019", "X joined the club in 2019"),
        ("Made redundant", "2019", "X was made redundant in 2019"),
        ("Checked in", "14:00", "X checked in at 14:00"),
        ("Moved in", "2019-03-04", "X moved in on 4 March 2019"),
        ("Last played", "2021-03-04", "X last played on 4 March 2021"),
        ("Last active", "2021-03-04", "X was last active on 4 March 2021"),
        ("Age started", "7", "X started at the age of 7"),
        ("Donated", "£40", "X donated £40"),
        ("Owes", "£40", "X owes £40"),
        ("Served", "12 years", "X served for 12 years"),
        ("Capped", "34", "X has been capped 34 times"),
        ("Convicted of", "Fraud", "X was convicted of fraud"),
        ("Looked after by", "Tom Hill", "X is looked after by Tom Hill"),
        ("Works as", "Nurse", "X works as a nurse"),
        ("Elected", "Mayor", "X was elected Mayor"),
        ("Educated", "Eton", "X was educated at Eton"),
        ("Diagnosed", "Asthma", "X was diagnosed with asthma"),
        ("Studying", "Law", "X is studying law"),
        ("Wants to learn", "Spanish", "X wants to learn Spanish"),
        ("SITS_ON_BOARD_OF", "Orla Ltd", "X sits on the board of Orla Ltd"),
        ("attendedSchool", "Eton", "X attended Eton"),
        ("wroteMusicFor", "Dune", "X wrote music for Dune"),
        ("Signed waiver", "No", "X has not signed a waiver"),
        ("Opted out", "Yes", "X has opted out"),
        ("Licensed to drive", "HGV", "X is licensed to drive HGV"),
        ("Authorised to sign", "Yes", "X is authorised to sign"),
        ("Killed", "1916", "X was killed in 1916"),
        ("Retired", "Yes", "X is retired"),
        ("Graduated", "No", "X has not graduated"),
        ("Training complete", "No", "X's training is not complete"),
        ("References checked", "Yes", "X's references have been checked"),
        ("Left handed", "Yes", "X is left-handed"),
        ("Bringing guest", "Yes", "X is bringing a guest"),
        ("Have you volunteered before?", "Yes", "X has volunteered before"),
        ("Will you attend?", "No", "X will not attend"),
        ("grantedAsylumIn", "Canada", "X was granted asylum in Canada"),
        ("appointedTreasurerIn", "2004", "X was appointed treasurer in 2004"),
        ("grewUpInTown", "Leeds", "X grew up in Leeds"),
        ("Last visited", "2021-03-04", "X last visited on 4 March 2021"),
        ("Submitted", "No", "X has not submitted"),
        ("Consent to photos", "No", "X does not consent to photos"),
        ("calledToBarIn", "1998", "X was called to the bar in 1998"),
        ("servedOnCommitteeOf", "Orla Ltd", "X served on the committee of Orla Ltd"),
        ("leftClubIn", "2019", "X left the club in 2019"),
        ("boughtFarmIn", "Kent", "X bought a farm in Kent"),
        ("gotEngagedIn", "2004", "X got engaged in 2004"),
        ("worksAtCompany", "Orla Ltd", "X works at Orla Ltd"),
        ("bornInYear", "1970", "X was born in 1970"),
        ("VISITED_CITY", "Leeds", "X visited Leeds"),
        ("earnedBadge", "Helper", "X earned the badge Helper"),
        ("born_and_raised_in", "Kent", "X was born and raised in Kent"),
        ("Permit valid until", "2031", "X's permit is valid until 2031"),
        ("Lease ends on", "2031-03-04", "X's lease ends on 4 March 2031"),
        ("Purchase date", "2021-03-04", "X's purchase date is 4 March 2021"),
        ("Drinks", "Socially", "X drinks socially"),
        ("Overtime", "No", "X does not work overtime"),
        ("Speak French", "Yes", "X speaks French"),
        ("Repeat buyer", "Yes", "X is a repeat buyer"),
        ("Fees up to date", "No", "X's fees are not up to date"),
        ("Ever travelled abroad", "Yes", "X has travelled abroad"),
    ],
)
def test_of_a_person(says, heading, value, text):
    assert says("Employee", heading, value) == text


@pytest.mark.parametrize(
    ("heading", "value", "text"),
    [
        ("expandedTo", "France", "X expanded to France"),
        ("donatedTo", "Oxfam", "X donated to Oxfam"),
        ("filedLawsuitAgainst", "Orla Ltd", "X filed a lawsuit against Orla Ltd"),
        ("Fined", "£400", "X was fined £400"),
        ("Went public", "2004", "X went public in 2004"),
        ("Closed on", "Mondays", "X is closed on Mondays"),
        ("Open until", "22:00", "X is open until 22:00"),
        ("Open Sundays", "Yes", "X is open on Sundays"),
        ("NDA signed", "No", "X's NDA has not been signed"),
        ("Preferred supplier", "Yes", "X is a preferred supplier"),
        ("suppliesTo", "Orla Ltd", "X supplies Orla Ltd"),
        ("licensesTechnologyTo", "Orla Ltd", "X licenses technology to Orla Ltd"),
        ("Laid off", "120", "X laid off 120 people"),
        ("Used car dealer in", "Leeds", "X is a used car dealer in Leeds"),
        ("Churn", "No", "X has not churned"),
    ],
)
def test_of_a_company(says, heading, value, text):
    assert says("Company", heading, value) == text


@pytest.mark.parametrize(
    ("heading", "value", "text"),
    [
        ("Made", "China", "X was made in China"),
        ("Grown", "Kent", "X is grown in Kent"),
        ("Taken", "Twice daily", "X is taken twice daily"),
        ("Feed", "Weekly", "X should be fed weekly"),
        ("Eaten by", "Owls", "X is eaten by owls"),
        ("Broken up", "1950", "X was broken up in 1950"),
        ("Roof replaced", "2019", "X's roof was replaced in 2019"),
        ("Date sent to client", "2021-03-04", "X was sent to the client on 4 March 2021"),
        ("Due back", "2031-03-04", "X is due back on 4 March 2031"),
        ("Submit by", "2031-03-04", "X is to be submitted by 4 March 2031"),
        ("Matures", "2031", "X matures in 2031"),
        ("Sleeps", "4", "X sleeps 4"),
        ("Deprecated since", "2019", "X has been deprecated since 2019"),
        ("Analysed using", "HPLC", "X was analysed using HPLC"),
        ("Doors open", "19:00", "The doors for X open at 19:00"),
        ("Where found", "Leeds", "X was found in Leeds"),
        ("When bought", "2019", "X was bought in 2019"),
        ("How long", "3 days", "X's duration is 3 days"),
        ("doesNotContain", "Nuts", "X does not contain nuts"),
        ("IS_A", "Bird", "X is a bird"),
        ("Reviewed by manager", "No", "X has not been reviewed by the manager"),
        ("Machine washable", "Yes", "X is machine-washable"),
        ("Made in UK", "Yes", "X is made in the UK"),
        ("Heated pool", "Yes", "X has a heated pool"),
        ("Are dogs allowed?", "No", "X does not allow dogs"),
        ("Has the fee been paid?", "Yes", "X's fee has been paid"),
        ("Must book", "No", "X does not have to book"),
        ("May contain nuts", "No", 'X is not marked as "may contain nuts"'),
        ("Leak detected", "No", "X did not have a leak detected"),
        ("Wall mounted", "Yes", "X is wall-mounted"),
        ("Listens on", "8080", "X listens on 8080"),
        ("Due for replacement", "2031", "X is due for replacement in 2031"),
        ("useCache", "true", "X uses a cache"),
        ("Pump last serviced", "2021-03-04", "X's pump was last serviced on 4 March 2021"),
        ("Brakes last tested by", "Orla", "X's brakes were last tested by Orla"),
        ("Sold at auction", "£900", "X was sold at auction for £900"),
        ("Heated", "Oil", "X is heated by oil"),
        ("West facing", "Yes", "X is west-facing"),
        ("Possibly affected", "52000", "X has 52,000 possibly affected"),
        ("Downloaded", "1900", "X has been downloaded 1,900 times"),
        ("coversAreaOf", "40 ha", "X covers an area of 40 ha"),
        ("reducesRiskOf", "Orla", "X reduces the risk of Orla"),
        ("runsOnPort", "8080", "X runs on port 8080"),
        ("designedToReplace", "Orla", "X is designed to replace Orla"),
        ("sameColourAs", "Orla", "X has the same colour as Orla"),
        ("controlOver", "Orla", "X has control over Orla"),
        ("Fixed rate until", "2031", "X has a fixed rate until 2031"),
        ("On loan", "Orla", 'X has Orla listed under "on loan"'),
        ("Date of last flood", "2007-06-25", "X's last flood was on 25 June 2007"),
        ("Application date", "2021-03-04", "X's application date is 4 March 2021"),
        ("Study site", "Leeds", "X's study site is Leeds"),
        ("Oven safe", "Lid only", "X is oven-safe (lid only)"),
        ("Fare includes tax", "No", "X's fare does not include tax"),
        ("Notify owner", "Yes", 'X is marked as "notify owner"'),
        ("Include in report", "No", "X is not included in the report"),
        ("Outlier", "Yes", "X is an outlier"),
    ],
)
def test_of_a_thing(says, heading, value, text):
    assert says("Name", heading, value) == text


@pytest.mark.parametrize(
    ("question", "value_kind", "wording"),
    [
        ("where do you live", "entity", "{s} lives in {o:settlement}"),
        ("when did you start", "date", "{s} started on {o:date}"),
        ("how many children do you have", "number", "{s} has {o:number} children"),
        ("which team do you support", "entity", "{s} supports {o:name}"),
        ("why did you join", "text", '{s} answered {o:quoted} to the question "Why did you join?"'),
    ],
)
def test_a_survey_question(question, value_kind, wording):
    assert asked(tuple(question.split()), value_kind)[0] == wording


def test_a_yes_or_no_has_a_persons_wording_first():
    assert boolean_wordings(("can", "you", "swim")) == ("{s:person} can swim", "{s} allows swimming")
    assert boolean_wordings(("returned",)) == ("{s:person} has returned", "{s} has been returned")
