"""Guessed wording of a noun with a participle or a verb, of roles and of units, as a sheet has them."""

import pytest


@pytest.mark.parametrize(
    ("heading", "value", "text"),
    [
        ("Wreck found", "1956", "X's wreck was found in 1956"),
        ("Tyres changed", "2023", "X's tyres were changed in 2023"),
        ("Lime applied", "2021", 'X has 2021 listed under "lime applied"'),
        ("UNESCO listed", "1999", "X was UNESCO-listed in 1999"),
        ("UNESCO listed", "No", "X is not UNESCO-listed"),
        ("Dues paid", "Yes", "X's dues are paid"),
        ("Days needed", "7", "X needs 7 days"),
        ("Hours quoted", "4", "X has 4 hours quoted"),
        ("Hours taken", "40", "X took 40 hours"),
        ("Skeins used", "6", "X used 6 skeins"),
        ("Joints cut", "16", "X has had 16 joints cut"),
        ("Pieces missing", "2", "X has 2 pieces missing"),
        ("Lessons paid for", "10", "X has 10 lessons paid for"),
        ("Funds held", "£200", "X holds £200 in funds"),
        ("Written off", "£40", "X has £40 written off"),
        ("DBS checked", "pending", "X's DBS check is pending"),
        ("Deposit paid", "partly", "X's deposit is partly paid"),
        ("Invoice sent", "not yet", "X's invoice has not yet been sent"),
        ("Accounts audited", "annually", "X's accounts are audited annually"),
        ("Rope replaced", "overdue", 'X has "overdue" listed under "rope replaced"'),
        ("Effort required", "low", "X requires low effort"),
        ("Colour chosen", "blue", "X's chosen colour is blue"),
        ("Test booked", "2025-02-01", "X's test is booked for 1 February 2025"),
        ("Report due", "March", "X's report is due in March"),
        ("Reason sold", "age", "X's reason for being sold is age"),
        ("Reason given", "illness", "The reason given for X is illness"),
        ("Racking fitted", "Yes", "X has racking fitted"),
        ("Licence applied for", "Yes", "X's licence has been applied for"),
        ("Months active", "6", "X has been active for 6 months"),
        ("References taken up", "Yes", "X's references have been taken up"),
        ("Days preferred", "Tuesday", "X's preferred days include Tuesday"),
        ("Times worn", "0", "X has never been worn"),
        ("Times worn", "1", "X has been worn once"),
        ("Flea treated", "Yes", "X is flea-treated"),
        ("Estimate approved", "Yes", "X's estimate has been approved"),
        ("Rides cleared", "Yes", "X's rides have been cleared"),
        ("Saplings lost (%)", "8", "X has had 8% of the saplings lost"),
        ("Box damaged", "slightly", "X's box is slightly damaged"),
        ("Meter read", "2024-03-01", "X's meter was read on 1 March 2024"),
        ("Bait used", "live", "X uses live bait"),
        ("Years printed", "1984", "X was printed in 1984"),
    ],
)
def test_a_noun_and_its_participle(says, heading, value, text):
    assert says("Name", heading, value) == text


@pytest.mark.parametrize(
    ("heading", "value", "text"),
    [
        ("prefersSoil", "sandy", "X prefers sandy soil"),
        ("needsWater", "weekly", "X needs water weekly"),
        ("holdsLicence", "HGV", "X holds an HGV licence"),
        ("prefersShift", "morning", "X prefers the morning shift"),
        ("wearsSize", "M", "X wears size M"),
        ("likesColour", "green", "X likes green"),
        ("comesInColour", "red", "X comes in red"),
        ("ownsPet", "dog", "X owns a dog"),
        ("laysEggs", "5", "X lays 5 eggs"),
        ("growsInZone", "5", "X grows in zone 5"),
        ("growsInSoil", "chalky", "X grows in chalky soil"),
        ("growsToHeight", "60 cm", "X grows to a height of 60 cm"),
        ("shipsInDays", "3", "X ships in 3 days"),
        ("publishedInIssue", "3", "X was published in issue 3"),
        ("achievedGrade", "A", "X achieved grade A"),
        ("isOfType", "survey", "X's type is survey"),
        ("Biggest hit", "Matchbox", "X's biggest hit is Matchbox"),
        ("Rules", "Simple", "X's rules are simple"),
        ("First performed", "Leeds", "X was first performed in Leeds"),
        ("Last contacted", "March", "X was last contacted in March"),
    ],
)
def test_a_verb_keeps_the_noun_that_its_object_cannot_replace(says, heading, value, text):
    assert says("Name", heading, value) == text


@pytest.mark.parametrize(
    ("kind", "heading", "value", "end"),
    [
        ("Employee", "Section leader", "Yes", "is a section leader"),
        ("Employee", "Safeguarding lead", "No", "is not a safeguarding lead"),
        ("Employee", "Partner", "Yes", "has a partner"),
        ("Beach", "Lifeguard", "Yes", "has a lifeguard"),
        ("Employee", "Warnings issued", "2", "has had 2 warnings issued"),
        ("Employee", "Days taken", "4", "has taken 4 days"),
        ("Employee", "Hours driven", "30", "has driven for 30 hours"),
        ("Employee", "Referred a friend", "Yes", "has referred a friend"),
        ("Ewe", "Lambs reared", "2", "has reared 2 lambs"),
        ("Ewe", "Wormer given", "Zolvix", "was given Zolvix"),
        ("Ewe", "Vaccine given", "BVD", "is BVD"),
        ("Product", "Units made", "40", "has had 40 units made"),
        ("Product", "Framed", "Oak", 'has oak listed under "framed"'),
        ("Employee", "Observed", "Good", 'has "Good" listed under "observed"'),
        ("Employee", "Settled", "Boston", "settled in Boston"),
        ("Employee", "Directed", "Dune", "directed Dune"),
        ("Product", "Discovered", "Tom Hale", "was discovered by Tom Hale"),
    ],
)
def test_the_subject_tells_who_is_or_does_it(says, kind, heading, value, end):
    assert says(kind, heading, value).endswith(end)


@pytest.mark.parametrize(
    ("heading", "value", "end"),
    [
        ("Lived (mya)", "75", "lived 75 million years ago"),
        ("Lived (mya)", "68-66", "lived 68-66 million years ago"),
        ("Extinct (Ma)", "66", "became extinct 66 million years ago"),
        ("Age (mya)", "75", "an age of 75 million years"),
        ("Abandoned (BC)", "900", "was abandoned in 900 BC"),
        ("Height (m asl)", "340", "340 m above sea level"),
        ("Conc (mM)", "20", "a concentration of 20 mM"),
        ("Molarity (M)", "0.5", "0.5 M"),
        ("Pressure (bar)", "2", "a pressure of 2 bar"),
        ("Rent (£/acre)", "95", "£95 per acre"),
        ("Storage (°C)", "4", "a storage temperature of 4°C"),
        ("Duration (wk)", "6", "6 weeks"),
        ("Time (hh:mm)", "01:30", "01:30"),
        ("Damage (USD)", "minimal", "is minimal"),
    ],
)
def test_a_unit_in_brackets(says, heading, value, end):
    assert says("Name", heading, value).endswith(end)
