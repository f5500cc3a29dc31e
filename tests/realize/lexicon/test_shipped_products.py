"""The shipped wordings for products, vehicles, food, property, orders, works, computing and art."""

import pytest

from realize import generate


def said(kind, predicate, value):
    return generate({"entities": {"Orla": {"type": kind}}, "facts": [["Orla", predicate, value]]}).text


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("kettle", "Brand", "Penwell", "is sold under the Penwell brand."),
        ("campaign", "Brand", "Penwell", "'s brand is Penwell."),
        ("hotel", "Brand", "Penwell", "operates under the Penwell brand."),
        ("car", "Brand", "Penwell", "is made by Penwell."),
        ("film", "Gross", "£400", "grossed £400."),
        ("shipment", "Gross", "£400", "has a gross amount of £400."),
        ("sitcom", "Network", "Vela", "is broadcast on Vela."),
        ("plan", "Network", "Vela", "'s network is Vela."),
        ("novel", "author", "Ann Lee", "was written by Ann Lee."),
        ("painting", "author", "Ann Lee", "is by Ann Lee."),
        ("car", "Engine", "V8", "has a V8 engine."),
        ("video game", "Engine", "Unity", "is built on Unity."),
        ("beer", "Brewery", "Kiln", "is brewed by Kiln."),
        ("pub", "Brewery", "Kiln", "'s brewery is Kiln."),
        ("tournament", "Format", "Knockout", "'s format is knockout."),
        ("novel", "Format", "Hardback", "is available in hardback."),
        ("cheese", "Milk", "Sheep", "is made with sheep's milk."),
        ("sofa", "Range", "Ashby", "belongs to the Ashby range."),
        ("nurse", "Editor", "Ann Lee", "'s editor is Ann Lee."),
        ("ship", "Draft (m)", 6, "has a draught of 6 m."),
    ],
)
def test_a_heading_takes_its_sense_from_the_subject(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("video game", "genre", "Puzzle_video_game", "is a puzzle video game."),
        ("album", "genre", "Jazz", "is a jazz album."),
        ("hotel", "Parking", "Free", "has free parking."),
        ("hotel", "Parking", "£10", "charges £10 for parking."),
        ("hotel", "Parking", 12, "has 12 parking spaces."),
        ("cheese", "Aroma", "Earthy", "has an earthy aroma."),
        ("car", "assembly", "Detroit", "is assembled in Detroit."),
        ("sofa", "Assembly", "Required", "requires assembly."),
        ("song", "Track", 4, "is track 4."),
        ("comic", "Issue", 12, "'s issue number is 12."),
        ("house", "Council tax", "D", "is in council tax band D."),
        ("house", "Council tax", "£1,800", "costs £1,800 in council tax."),
    ],
)
def test_a_heading_takes_its_sense_from_the_value(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("comic", "Pencils", "Ann Lee", "was pencilled by Ann Lee."),
        ("novel", "Foreword", "Ann Lee", "'s foreword is by Ann Lee."),
        ("opera", "Choreography", "Ann Lee", "was choreographed by Ann Lee."),
        ("film", "Subtitles", "French", "has subtitles in French."),
        ("car", "0-60 (s)", 7, "takes 7 seconds to reach 60 mph."),
        ("ship", "MMSI", 235000, "has the MMSI 235000."),
        ("ship", "shipRenamed", "Hope", "was renamed Hope."),
        ("shipment", "PO", 4411, "'s purchase order number is 4411."),
        ("house", "Baths", 2, "has 2 bathrooms."),
        ("server", "Backups", "Nightly", "is backed up nightly."),
    ],
)
def test_trade_terms_are_worded(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)


@pytest.mark.parametrize(
    ("predicate", "value", "words"),
    [("RRP", "£9", "recommended"), ("Gross tonnage", 900, "gross"), ("Box office", "£9", "box office")],
)
def test_a_synonym_keeps_what_it_adds(predicate, value, words):
    assert words in said("thing", predicate, value)


@pytest.mark.parametrize(
    ("predicate", "noun"), [("librettist", "libretto"), ("screenwriter", "screenplay"), ("storyBy", "story")]
)
def test_two_writers_share_one_text(predicate, noun):
    text = generate([("Orla", predicate, "Ann Lee"), ("Orla", predicate, "Tom Roe")]).text
    assert text.endswith(f"{noun} is by Ann Lee and Tom Roe.")


def test_a_cast_is_one_list_whether_or_not_its_names_are_known():
    text = generate([("Orla", "cast", "Zorvath Quill"), ("Orla", "cast", "Tom Roe")]).text
    assert text == "Orla stars Zorvath Quill and Tom Roe."


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("phone", "Processor", "Apple A16", "has the Apple A16 processor."),
        ("phone", "Rear camera", "50 MP", "has a 50 MP rear camera."),
        ("phone", "NFC", False, "does not have NFC."),
        ("kettle", "Best seller", True, "is a best seller."),
        ("car", "Kms_Driven", 43000, "has been driven 43,000 km."),
        ("car", "Fuel", "Diesel", "runs on diesel."),
        ("car", "0-100 km/h", 7.2, "takes 7.2 seconds to reach 100 km/h."),
        ("cheese", "aging_months", 12, "is aged for 12 months."),
        ("whisky", "Chill filtered", False, "is not chill-filtered."),
        ("house", "Lot (acres)", 0.25, "stands on a lot of 0.25 acres."),
        ("vase", "Lot", 25, "'s lot number is 25."),
        ("house", "sqft_living", 1180, "has 1,180 square feet of living space."),
        ("flat", "host_name", "Jennifer", "is hosted by Jennifer."),
        ("server", "host_name", "db01", "has the hostname db01."),
        ("order", "Order date", "2024-03-05", "was placed on 5 March 2024."),
        ("ship", "Order date", "1924-03-05", "was ordered on 5 March 1924."),
        ("parcel", "shippedVia", "DHL", "was shipped via DHL."),
        ("film", "Stars", "Tom Roe", "stars Tom Roe."),
        ("hotel", "Stars", 4, "has 4 stars."),
        ("film", "Oscars", 2, "has won 2 Oscars."),
        ("episode", "No. overall", 27, "is episode 27 overall."),
        ("song", "Album", 21, "appears on the album 21."),
        ("song", "Peak", 2, "peaked at number 2."),
        ("board game", "Mechanic", "engine building", "'s mechanics include engine building."),
        ("vase", "Acquisition method", "Gift", "was acquired by gift."),
        ("coin", "Obverse", "Laureate head right", 'obverse is described as "Laureate head right".'),
    ],
)
def test_the_usual_columns_of_a_catalogue_are_worded(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)


def test_a_paper_with_a_last_issue_is_told_of_in_the_past():
    text = generate([("Orla", "publisher", "Brill"), ("Orla", "Last issue", "1922-12-29")]).text
    assert "was published by Brill" in text


def test_a_song_is_written_and_performed_in_one_tense():
    text = generate([("Orla", "writer", "Ann Lee"), ("Orla", "musicalArtist", "Ann Lee")]).text
    assert "is performed" not in text and text.count("Ann Lee") == 1


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("king", "Accession date", 1837, "'s accession date was 1837."),
        ("nurse", "Purchase date", 2024, "made a purchase in 2024."),
        ("customer", "Issue", "VPN", 'issue is "VPN".'),
        ("volunteer", "Signed", True, "has signed."),
        ("footballer", "MPG", 32, "'s MPG is 32."),
        ("song", "Accompaniment", "Piano", "has piano accompaniment."),
        ("cable", "Conductor", "Copper", "'s conductor is copper."),
        ("kettle", "Tank capacity", "2 l", "has a tank capacity of 2 l."),
        ("laptop", "Drive type", "SSD", "'s drive type is SSD."),
        ("phone", "Screen", 6.1, "has a screen size of 6.1."),
        ("bond", "Coupon", 4.5, "has a coupon of 4.5."),
        ("constellation", "Stars", "Sheliak", "'s stars include Sheliak."),
        ("wolf", "Pack size", 8, "has a pack size of 8."),
    ],
)
def test_a_trade_term_keeps_out_of_other_trades(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("museum", "Closed on", "Monday", "is closed on Monday."),
        ("museum", "Closed on", "2020-03-01", " closed on 1 March 2020."),
        ("wine", "Sweetness", "High", "'s sweetness is high."),
        ("card", "Rarity", "High", "'s rarity is high."),
        ("bread", "Proof", "2 hours", "proves for 2 hours."),
        ("novel", "Setting", "Dystopian", "has a dystopian setting."),
        ("novel", "Series", "Standalone", "is a standalone work."),
        ("novel", "Narrator", "First person", "is narrated in the first person."),
        ("album", "Record label", "Self-released", "was self-released."),
        ("speaker stand", "Connectivity", "Wired", "has wired connectivity."),
        ("tea", "Caffeine", "Caffeine-free", "is caffeine-free."),
        ("car", "Fuel", "Hybrid", "is a hybrid."),
        ("car", "Drive", "FWD", "has front-wheel drive."),
        ("flat", "Floor", "14th", "is on the 14th floor."),
        ("flat", "Furnished", "Unfurnished", "is unfurnished."),
        ("cottage", "Dogs", "On lead", "allows dogs on a lead."),
        ("pizza", "Large", "£11", "costs £11 in the large size."),
    ],
)
def test_a_value_of_another_sort_gets_its_own_wording(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("font", "Weights", 9, "comes in 9 weights."),
        ("font", "Foundry", "Penwell", "comes from the Penwell foundry."),
        ("guitar", "Brand", "Penwell", "is made by Penwell."),
        ("sitcom", "Series", 4, "has 4 series."),
        ("radio", "Tuning", "Digital", "has digital tuning."),
        ("gin", "Botanicals", 7, "has 7 botanicals."),
        ("dish", "Course", "Lunch", "is served for lunch."),
        ("dish", "suitableForDiet", "VeganDiet", "is suitable for a vegan diet."),
        ("cocktail", "Method", "Shaken", "is shaken."),
        ("novel", "Binding", "Paperback", "is a paperback."),
        ("novel", "POV", "First person", "is told in the first person."),
        ("house", "Council tax", "Band D", "is in council tax Band D."),
        ("single", "Peak", "Did not chart", "did not chart."),
    ],
)
def test_a_wording_may_hold_for_one_noun_or_one_value(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)


@pytest.mark.parametrize(
    ("kind", "predicate", "value", "ending"),
    [
        ("phone", "OS", "Android", "runs Android."),
        ("phone", "Carrier", "Unlocked", "is unlocked."),
        ("laptop", "Storage", "512 GB SSD", "has a 512 GB SSD."),
        ("dress", "Sleeve", "Sleeveless", "is sleeveless."),
        ("dress", "Care", "Dry clean only", "must be dry-cleaned."),
        ("mattress", "Firmness", "Firm", "is firm."),
        ("car", "Engine", "2.0 TDCi", "has a 2.0 TDCi engine."),
        ("car", "steeringPosition", "LeftHandDriving", "is left-hand drive."),
        ("ferry", "manufacturer", "Penwell", "was built by Penwell."),
        ("restaurant", "Reservations", "Required", "requires reservations."),
        ("restaurant", "Open since", 1998, "has been open since 1998."),
        ("city", "Cuisine", "Tapas", "'s cuisine includes tapas."),
        ("hotel", "Breakfast", "Included", "includes breakfast."),
        ("house", "Heating", "Heat pump", "is heated by a heat pump."),
        ("dish", "Cooking method", "Stir-fry", "is stir-fried."),
        ("wine", "Sweetness", "Off-dry", "is off-dry."),
        ("coffee", "Process", "Natural", "is processed by the natural method."),
        ("novel", "publisher", "Penwell", "was published by Penwell."),
        ("novel", "copyright status", "public domain", "is in the public domain."),
        ("film", "Sequel", True, "has a sequel."),
        ("painting", "Medium", "Oil on canvas", "is painted in oil on canvas."),
        ("sculpture", "Medium", "Bronze", "is made of bronze."),
    ],
)
def test_a_usual_value_is_said_with_a_verb(kind, predicate, value, ending):
    assert said(kind, predicate, value).endswith(ending)


def test_each_mode_of_a_game_is_said():
    facts = [["Orla", "game mode", "single-player video game"], ["Orla", "game mode", "co-op mode"]]
    text = generate({"entities": {"Orla": {"type": "video game"}}, "facts": facts}).text
    assert "single-player" in text and "co-op" in text
