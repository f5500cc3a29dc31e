"""The shipped wordings for people, sport, events, politics, law, education and business."""

import pytest

from realize import generate


def said(kind, predicate, value):
    return generate({"entities": {"Brill": {"type": kind}}, "facts": [["Brill", predicate, value]]}).text


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("boxer", "Division", "welterweight", "is in the welterweight division."),
        ("team", "Division", 2, "is in division 2."),
        ("company", "Founder", "Ida Roe", "was founded by Ida Roe."),
        ("bell", "Founder", "Ida Roe", "founder is Ida Roe."),
        ("company", "Formation", 1990, "was formed in 1990."),
        ("island", "Languages spoken", "Greek", "languages include Greek."),
        ("nurse", "Languages spoken", "Greek", "speaks Greek."),
        ("king", "House", "Tudor", "belongs to the House of Tudor."),
        ("king", "Dynasty", "Ming", "belongs to the Ming dynasty."),
        ("horse", "Sex", "Gelding", "is a gelding."),
        ("teacher", "School", "Oakfield School", "is at Oakfield School."),
        ("candidate", "Constituency", "Bath", "constituency is Bath."),
        ("student", "Semester", 3, "is in semester 3."),
        ("course", "Semester", 3, "runs in semester 3."),
        ("battle", "Wounded", 900, "left 900 wounded."),
        ("soldier", "Wounded", 1916, "was wounded in 1916."),
        ("battle", "Defeated", "France", "ended in defeat for France."),
        ("team", "Relegation", 2019, "was relegated in 2019."),
        ("team", "W", 20, "has 20 wins."),
        ("judge", "Retirement date", 2090, "retirement date is 2090."),
        ("judge", "Retired", 1990, "retired in 1990."),
        ("driver", "Constructor", "Lotus", "drives for Lotus."),
    ],
)
def test_a_heading_has_the_sense_that_suits_its_subject(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("clerk", "Salary", "competitive", "salary is competitive."),
        ("clerk", "Shift", "nights", "works nights."),
        ("clerk", "Position", "analyst", "is an analyst."),
        ("footballer", "Position", "midfield", "position is midfield."),
        ("lawyer", "Degree", "law", "degree is in law."),
        ("lawyer", "Degree", "doctorate", "holds a doctorate."),
        ("festival", "Ticket price", "free", "tickets are free."),
        ("festival", "Venue", "online", "is held online."),
        ("school", "Faculty", 400, "has a faculty of 400."),
        ("company", "Sector", 7, "is in sector 7."),
        ("runner", "Olympics", 2012, "competed at the 2012 Olympics."),
        ("thief", "Conviction", 1930, "was convicted in 1930."),
    ],
)
def test_a_wording_suits_its_value(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("senator", "Former job", "nurse", "was previously a nurse."),
        ("barrister", "Called to the bar", 2004, "was called to the bar in 2004."),
        ("student", "Class of", 2019, "is in the class of 2019."),
        ("goalkeeper", "Clean sheets", 12, "has kept 12 clean sheets."),
        ("bill", "Votes against", 200, "received 200 votes against."),
        ("company", "IPO", 1999, "went public in 1999."),
        ("university", "undergrad", 4000, "has 4,000 undergraduate students."),
        ("painter", "date of disappearance", 1937, "disappeared in 1937."),
    ],
)
def test_a_term_of_the_trade_is_worded(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)


@pytest.mark.parametrize(("year", "verb"), [(1990, "took"), (2090, "takes")])
def test_an_event_takes_place_in_the_tense_of_its_date(year, verb):
    assert said("festival", "Event date", year).endswith(f"{verb} place in {year}.")


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("clerk", "Job role", "Buyer", "is a buyer."),
        ("clerk", "OverTime", True, "works overtime."),
        ("match", "Overtime", True, "went to overtime."),
        ("clerk", "Business travel", "rarely", "travels rarely on business."),
        ("clerk", "Days absent", 4, "has been absent for 4 days."),
        ("clerk", "Team", "Sales", "is in the Sales team."),
        ("pupil", "Grade level", 5, "is in grade 5."),
        ("pupil", "Maths", 64, "scored 64 in maths."),
        ("student", "Major", "geology", "majors in geology."),
        ("school", "Grades served", "6-8", "serves grades 6-8."),
        ("customer", "Last purchase", 2020, "last made a purchase in 2020."),
        ("nurse", "Last order", 2020, "last placed an order in 2020."),
        ("kettle", "Last order", 2020, "was last ordered in 2020."),
        ("customer", "Churn", True, "has churned."),
        ("customer", "Account type", "savings", "has a savings account."),
        ("donor", "Last gift", 2021, "last gave in 2021."),
        ("footballer", "Overall", 74, "has an overall rating of 74."),
        ("footballer", "Contract valid until", 2090, "is under contract until 2090."),
        ("swimmer", "Gold", 3, "has won 3 gold medals."),
        ("runner", "DNF", True, "failed to finish."),
        ("team", "Points against", 212, "has conceded 212 points."),
        ("battle", "Result", "Danish victory", "ended in a Danish victory."),
        ("tournament", "Champion", "Ida Roe", "was won by Ida Roe."),
        ("senator", "Terms", 2, "has served 2 terms."),
        ("company", "inception", 1931, "was founded in 1931."),
        ("painting", "inception", 1931, "dates from 1931."),
        ("company", "Fate", "bankruptcy", "ended in bankruptcy."),
        ("company", "Parent", "Kiln Ltd", "is a subsidiary of Kiln Ltd."),
        ("task", "Estimated hours", 6, "is estimated to take 6 hours."),
    ],
)
def test_a_usual_column_reads_as_a_person_would_say_it(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)


def test_a_ship_with_a_fate_is_told_of_in_the_past():
    facts = [["Tern", "type", "frigate"], ["Tern", "Fate", "scrapped"]]
    assert " is " not in generate(facts).text


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("pupil", "Clubs", "Film Club", "clubs include the Film Club."),
        ("nurse", "Referee", "Ida Roe", "referee is Ida Roe."),
        ("soldier", "Fate", "Escaped", 'fate was given as "Escaped".'),
        ("voyage", "Outcome", "Under way", 'outcome is "under way".'),
        ("plumber", "Employer", "Self-employed", "is self-employed."),
        ("plumber", "Department", 4, "is in department 4."),
        ("patient", "Diagnosis", "Benign", "diagnosis is benign."),
        ("student", "Thesis", "Submitted", 'thesis is marked "Submitted".'),
        ("footballer", "Penalty", 5, "received a penalty of 5."),
        ("receipt", "Claimant", "Ida Roe", "claimant is Ida Roe."),
        ("singer", "Section leader", True, "is a section leader."),
        ("singer", "Dues paid", False, "has not paid the dues."),
        ("volunteer", "DBS checked", "pending", "DBS check is pending."),
        ("match", "Venue", "Home", "is played at home."),
        ("talk", "Speaker", "Ida Roe", "is given by Ida Roe."),
    ],
)
def test_a_wording_claims_no_more_than_its_heading(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("runner", "Club", "Orla AC", "runs for Orla AC."),
        ("manager", "Club", "FC Orla", "club is FC Orla."),
        ("senator", "University", "Orla University", "university is Orla University."),
        ("applicant", "Position", "clerk", "has applied for the post of clerk."),
        ("student", "Final score", 88, "has a final score of 88."),
        ("swimmer", "Trial date", 2019, "trial date is 2019."),
        ("convict", "Trial date", 1990, "was tried in 1990."),
        ("supplier", "Last order", 2019, "last order was in 2019."),
        ("contractor", "Amount paid", "£40", "has been paid £40."),
        ("author", "Titles", 12, "has 12 titles."),
        ("laptop", "Employee", "Ida Roe", "employee is Ida Roe."),
        ("festival", "Headcount", 400, "has a headcount of 400."),
    ],
)
def test_the_subjects_noun_decides_who_does_what(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("match", "Result", "L", "ended in a defeat."),
        ("battle", "Victor", "Inconclusive", "was inconclusive."),
        ("voyage", "Outcome", "En route", "is en route."),
        ("clerk", "Office", "Remote", "works remotely."),
        ("clerk", "Employer", "Self", "is self-employed."),
        ("sailor", "Fate", "Survived", "survived."),
        ("sailor", "Cause of death", "cholera", "died of cholera."),
        ("sailor", "Resting place", "Cremated", "was cremated."),
        ("guest", "RSVP", "Declined", "has declined the invitation."),
        ("pitcher", "Throws", "L", "throws left-handed."),
        ("team", "League position", 3, "is third in the league."),
    ],
)
def test_a_code_or_fixed_word_is_spelled_out(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("clerk", "Degree", "MSc", "holds an MSc."),
        ("clerk", "Probation", "Passed", "has passed probation."),
        ("clerk", "Reports to", "CEO", "reports to the CEO."),
        ("judge", "Clerked for", "Ida Roe", "clerked for Ida Roe."),
        ("runner", "Overall", 21, "finished 21st overall."),
        ("runner", "Finish time", "DNF", "did not finish."),
        ("charity", "Mission", "Feed every child", 'mission is "Feed every child".'),
        ("application", "Decision", "Rejected", "was rejected."),
        ("module", "Semester", "Both", "runs in both semesters."),
        ("pyramid", "Dynasty", 3, "dates from the third dynasty."),
        ("river", "Countries", 6, "flows through 6 countries."),
    ],
)
def test_everyday_columns_get_a_verb_or_a_quotation(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)
