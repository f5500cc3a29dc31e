"""Kinds of thing, and the common nouns that name them.

>>> kind_of_noun("test pilot"), kind_of_noun("suspension bridge"), is_a("structure", "place")
('person', 'structure', True)
"""

from functools import cache, lru_cache

from realize.english.morphology import pos, singular, split_head

# Each kind's parent. A thing is surely not a person.
KINDS: dict[str, str] = {
    "person": "",
    "thing": "",
    **dict.fromkeys(("place", "organisation", "work", "event", "product", "organism", "body", "concept"), "thing"),
    "award": "concept",
    **dict.fromkeys(("country", "settlement", "structure"), "place"),
    **dict.fromkeys(("company", "team", "school", "band"), "organisation"),
    **dict.fromkeys(("book", "film", "music", "artwork", "software"), "work"),
    **dict.fromkeys(("vehicle", "food"), "product"),
}

_NOUNS = {
    "person": """abbot academic accountant actor actress admiral adult advocate agent aide alumnus ambassador analyst
        applicant apprentice archbishop architect assistant associate astronaut astronomer athlete attorney aunt
        author aviator baby baker banker barber barista baritone baron baroness barrister bishop blogger boss boxer
        boy brewer brother butcher cadet candidate captain cardinal carer carpenter celebrity ceo cfo champion
        chancellor chaplain character chef chief child choreographer citizen cleric clerk client coach colleague
        colonel comic commander composer conductor consul consultant contact cook coroner correspondent cosmonaut
        councillor count countess cousin cricketer critic cto curator customer dancer daughter dean defenceman
        defender defenseman delegate deputy designer detective diplomat director dj doctor drummer duchess duke earl
        editor emperor employee empress engineer entrepreneur envoy executive expert explorer farmer father fellow
        filmmaker firefighter footballer forward founder freelancer friend frontman fullback gardener general
        gentleman girl goalkeeper god goddess golfer governor graduate guard guest guide gymnast halfback head heir
        hero heroine host human husband illustrator individual influencer instructor intern inventor investor jockey
        judge king knight lady laureate lawyer lead leader lecturer lieutenant lord magistrate magnate maid major
        manager marine marquess marshal master mayor mechanic medic member merchant midfielder midwife minister
        missionary monarch monk mother nanny native nephew niece noble novice nun nurse officer official owner painter
        paralegal paramedic parent participant partner pastor patient patron people performer person philosopher
        photographer pilot pioneer pirate player playwright plumber podcaster poet polymath pope premier presenter
        president priest prince princess principal prodigy professional professor programmer prophet pupil queen rabbi
        rapper rebel recipient rector referee rep reporter representative researcher resident revolutionary sailor
        saint scholar scout sculptor secretary senator sergeant servant sheriff shortstop singer sister smith soldier
        solicitor someone sommelier son songwriter soprano speaker spouse spy staff steward striker student sultan
        superhero supervisor surgeon swimmer tailor teacher teenager tenor therapist trainee translator treasurer
        trustee tsar tutor tycoon uncle undergraduate user vet veteran vicar victim villain virtuoso viscount
        volunteer waiter waitress warden warrior wicketkeeper widow wife winger winner witness wizard worker wrestler
        writer youtuber zookeeper""",
    "country": "country nation republic kingdom",
    "settlement": "city town village hamlet municipality borough suburb settlement township neighbourhood commune",
    "place": """place location region area county province state district territory island islands river lake sea
        ocean bay gulf mountain mountains hill valley forest desert park beach coast peninsula volcano glacier canal
        street road avenue square trail garden gardens reserve site battlefield continent harbour harbor port
        stratovolcano caldera heathland scrubland campsite""",
    "structure": """building structure airport airfield bridge tower castle palace hall house hotel inn hospital
        church cathedral abbey temple mosque chapel monument memorial stadium arena station lighthouse dam tunnel
        theatre theater museum gallery library restaurant pub cafe café shop mill fort skyscraper apartment cottage
        observatory centre center manor mansion villa lodge mall plaza terminal airbase aerodrome baths grounds
        maisonette condo guesthouse bistro brasserie pizzeria gastropub coffeehouse velodrome""",
    "company": """company corporation firm business retailer manufacturer airline airlines airways bank inc ltd llc
        plc corp gmbh co studio studios press brewery bakery winery startup holdings industries motors records""",
    "team": "team club fc f.c afc a.f.c squad",
    "school": "school university college academy institute institution polytechnic seminary",
    "band": "band orchestra choir quartet trio duo ensemble",
    "organisation": """organisation organization association society party council committee commission agency
        authority department ministry government parliament assembly senate congress union federation foundation
        charity trust league army navy force corps regiment service board bureau office laboratory group network""",
    "book": """book novel novella journal magazine newspaper poem textbook anthology memoir paper story hardcover
        softcover ebook audiobook manga webcomic fanzine""",
    "film": "film movie documentary series sitcom episode show biopic anime docuseries telenovela",
    "music": "album song single symphony opera concerto soundtrack ep anthem track",
    "artwork": "artwork painting sculpture statue portrait drawing photograph print tapestry mural fresco",
    "software": "software app application program browser compiler game website",
    "work": "work play report",
    "event": """event battle war siege festival conference tournament championship election mission expedition
        concert exhibition race season revolution olympics workshop""",
    "vehicle": """vehicle car automobile truck lorry bus van ship boat ferry yacht frigate destroyer cruiser liner
        submarine aircraft airliner helicopter rocket spacecraft locomotive train tram bicycle motorcycle tractor
        hatchback coupé roadster supermini cabriolet campervan motorhome corvette battleship battlecruiser minesweeper
        tugboat monoplane turboprop railcar""",
    "food": """food dish dessert soup cake cheese wine beer sauce bread drink salad pudding pie stew tea snack
        cocktail cappuccino smoothie burger risotto quinoa couscous hummus pesto chorizo aubergine courgette
        entree""",
    "product": """product device tool machine computer printer camera phone laptop monitor router sensor motor reactor
        generator instrument appliance container amplifier processor server charger heater filter smartwatch
        smartphone earbuds webcam soundbar fridge hoodie bookcase duvet skincare""",
    "organism": """organism species plant houseplant tree flower shrub herb animal bird fish insect mammal fungus
        breed omnivore""",
    "body": "planet asteroid comet moon star galaxy nebula exoplanet crater meteor supergiant",
    "award": "award prize medal trophy",
    "concept": """euro cuisine language genre style theory disease element mineral currency sport religion fintech
        biotech
        edtech ecommerce telecom telecoms neuroscience genomics bioinformatics freehold leasehold cubism impressionism
        expressionism futurism indie techno reggae ska grunge electronica synthpop dubstep karaoke netball taekwondo
        pilates terracotta gouache biomass biodiesel rhenium""",
    "thing": "component equipment document ornament fragment project",
}
_PERSON_ENDINGS = ("ist", "ian", "man", "woman", "person", "grapher", "loger", "smith", "wright")
# A tester or a grader may be a person or a machine.
_AGENT_ENDINGS = ("er", "or", "ant", "ent", "ee", "ive", "ess", "eur", "ary", "crat")


@cache
def _kind_by_noun() -> dict[str, str]:
    return {noun: kind for kind, nouns in reversed(_NOUNS.items()) for noun in nouns.split()}


@cache
def lineage(kind: str) -> tuple[str, ...]:
    """The kind and those above it, most specific first."""
    return (kind, *lineage(KINDS[kind])) if kind else ()


@cache
def is_a(kind: str, ancestor: str) -> bool:
    return ancestor in lineage(kind)


def listed_kind(word: str) -> str:
    """The kind that one lower-case noun is known to name, or nothing."""
    return _kind_by_noun().get(word, "")


@lru_cache(maxsize=8192)
def kind_of_noun(phrase: str) -> str:
    """The kind of what a common noun phrase names; nothing where it might be a person or a thing."""
    head = split_head(phrase.lower())[1].rpartition("-")[2]
    one = singular(head)
    if kind := listed_kind(head) or listed_kind(one):
        return kind
    if one.endswith(_PERSON_ENDINGS) and one not in ("list", "checklist", "playlist", "amphibian", "meridian"):
        return "person"
    return "thing" if pos(one) and "adj" not in pos(one) and not one.endswith(_AGENT_ENDINGS) else ""
