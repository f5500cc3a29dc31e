"""The classes of word that tell a predicate's shape."""


def words_of(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _pairs(text: str) -> dict[str, str]:
    return {short: long.replace("_", " ") for short, long in (pair.split("=") for pair in text.split())}


ABBREVIATIONS = _pairs("""
    &=and acct=account addr=address amt=amount approx=approximate avg=average cnt=count ctry=country
    dept=department desc=description descr=description dia=diameter diam=diameter dob=date_of_birth dt=date
    elev=elevation freq=frequency govt=government ht=height info=information intl=international lang=language
    lat=latitude len=length lng=longitude loc=location lon=longitude mfr=manufacturer mgr=manager
    org=organisation pkg=package prev=previous qty=quantity ref=reference sq=square tel=telephone
    temp=temperature tot=total wt=weight yr=year
""")
ORDINALS = _pairs("""
    1st=first 2nd=second 3rd=third 4th=fourth 5th=fifth 6th=sixth 7th=seventh 8th=eighth 9th=ninth 10th=tenth
""")
ACRONYMS = {
    acronym.lower(): acronym
    for acronym in words_of("""
        ABV API ASIN BMI BPM CEO CFO CO2 CODEN COO CPU CTO DOI EAN EISSN EPC EU FAA GDP GPA GPS GPU GTIN HDI HR
        IATA IBAN IBU ICAO ID IMDb IP ISBN ISO ISSN LCCN MSRP NASA OCLC ORCID OS PDF pH PhD RAM RRP SKU TV UK
        UNESCO UPC URI URL USB UTC UUID UV VAT VIN Wi-Fi
    """)
} | {"wifi": "Wi-Fi"}
CAPITALISED = words_of("""
    african amazon american april arabic asian august bluetooth british celtic chinese december emmy emmys
    english european facebook february french friday fridays german google grammy grammys greek instagram
    italian january japanese july june latin metacritic michelin monday mondays nobel november october ofsted
    olympic oscar oscars roman russian saturday saturdays september spanish spotify sunday sundays thursday
    thursdays tripadvisor tuesday tuesdays twitter wednesday wednesdays wikipedia yelp
""")

PERIODS = words_of("""
    annum capita day head hour minute month night person quarter second serving unit week year
""")
DIMENSIONS = words_of("length width height depth breadth thickness diameter radius size span wingspan")
DURATIONS = words_of("""
    age delay downtime duration experience interval length life lifespan notice period runtime tenure term
    time uptime warranty
""")
MEASURES = (
    DIMENSIONS
    | DURATIONS - {"experience", "life", "notice", "warranty"}
    | words_of("""
    abundance damage drop swing traffic
    acceleration altitude amount angle area ascent attendance average balance bandwidth budget capacity
    circumference climb commission concentration consumption content cost count deficit density descent
    discount displacement distance dose efficiency effort elevation estimate factor fare fee force frequency
    gain gradient growth headroom humidity income index intensity latitude level limit load longitude loss
    magnitude majority margin markup mass mileage output payload percentage pH population power precipitation
    premium pressure price probability profit quantity radius rainfall range rate rating ratio reach
    resolution revenue salary score share speed strength subsidy surplus tariff temperature throughput
    tolerance tonnage torque total turnover valuation value velocity viscosity voltage volume wage weight
    yield
""")
)

# Nouns

AMOUNTS = words_of("""
    arrears assets costs damage damages debts earnings emissions expenses fees growth liabilities proceeds
    sales savings traffic
""")
CODES = words_of("""
    barcode code extension fax id identifier key number phone pin postcode reference serial telephone version
    zip
""")
# The object is a common noun or an adjective, whatever capital it has in a sheet.
ATTRIBUTES = words_of("""
    access action activity allergen appearance approach aspect assessment attitude availability behavior
    behaviour benefit body broth cabin call care cargo category cause characteristic clarity class closure
    coating collateral color colour composition condition contact content crop cut decision defect design diet
    difficulty discipline disease drug dye economy effect environment exit export exposure fabric facade fault
    feature fertiliser fertilizer filling finding finish fit flavor flavour focus foot form format frame
    frequency fuel genre glaze goal grade habit habitat hand hazard highlight history illness impact import
    incident industry ingredient injury instrument intensity issue job kind level light lining livestock
    market material matrix mechanic medication medicine metal method milestone mineral mode mood need nest
    nose objective occasion occupation offence offense organ orientation outcome package pattern payment
    personality phase position preference priority problem procedure process propulsion purpose quality rating
    reason requirement resolution response responsibility restriction result risk rock role roof route sauce
    scent scope season sentiment setting severity shape size skill smell soil specialty sport stage stance
    status stone strategy strength structure style subject surface symptom task taste technique temperament
    terrain texture therapy threat tone tool topping toy trait treatment trend type urgency use verdict
    weakness weather wildlife wood
""")
# Only a thing has one of these, or has one of these done to it.
OF_THINGS = words_of("""
    architect area assembled bottled brewed built capacity circumference commissioned constructed depth
    designed diameter dimensions elevation established founded headquarters ingredient installed invented
    manufactured material printed published renovated serviced thickness tonnage voltage wattage width
""")
QUOTED = words_of("""
    answer bio biography blurb caption catchphrase comment definition description excerpt explanation feedback
    headline inscription instruction message motto note question quotation quote remark review slogan
    statement summary synopsis testimonial text tip title warning
""")
# Plural in form, but one value gives them all.
WHOLES = words_of("""
    coordinates credentials data dates details dimensions directions headquarters hours initials instructions
    measurements odds premises terms times years
""")
UNCOUNTED = words_of("""
    access accessibility accommodation advice aid alcohol approval assembly assistance breakfast caffeine
    calcium cancellation carbohydrate cash clearance completion concentration connectivity consent contact
    coverage data daylight delivery electricity equipment experience expiry fat fiber fibre food fuel
    furniture gas gluten GPS ice information insulation insurance internet iron irrigation leave light
    maintenance maturity meat membership milk money music navigation oak permission power protection protein
    repair salt sanitation security service shade sodium software stabilisation stabilization staff stock
    storage sugar sunlight supervision support takeaway tax time transport ventilation water wheat work wrap
""")
AREAS = words_of("""
    borough canton city continent country county district location municipality neighborhood neighbourhood
    parish prefecture province region state suburb territory town township village
""")
# A thing has one of each, so "the" and not "a".
SOLE_ROLES = words_of("""
    author birthplace capital captain CEO chair chairman composer creator designer director discoverer father
    head headquarters heir husband inventor leader manager mayor mother opposite owner predecessor president
    seat site soundtrack source spouse successor wife winner
""")
# Roles that an organisation or a thing fills as often as a person.
OPEN_ROLES = words_of("""
    agent associate author candidate champion character child client contact count customer delegate developer
    forward general guard guide head host investor lead leader major master member native owner parent
    participant partner patron people performer pilot player principal recipient representative resident staff
    user winner
""")
# One is these, where one has a freezer or a shower.
HABITS = words_of("""
    aider bestseller classic default donor draft driver edition favorite favourite franchise homeowner
    landmark smoker subscriber swimmer voter
""")
PAST_MODIFIERS = words_of("former original past previous prior")
FORECASTS = words_of("budget due estimated expected forecast goal next planned projected scheduled target")

# Verbs

AUXILIARIES = {"is": "is", "are": "is", "was": "was", "were": "was", "has": "has", "have": "has", "had": "had"}
MODALS = words_of("can could may might must should will would")
# What is done to a thing once, and is then in the past.
DEEDS = words_of("""
    abolish accept accredit acquire admit adopt amend appoint approve assemble assess baptise bottle brew
    build bury calibrate cancel certify close collect commission complete compose consecrate construct convict
    create decommission dedicate demolish deploy design destroy develop diagnose discharge discover dissolve
    donate edit elect enact engrave enrol establish excavate film form found harvest hire identify illustrate
    inaugurate incorporate induct inspect install introduce invent invoice issue launch make manufacture
    modify narrate nominate open order paint photograph pick plant print produce promote publish purchase
    ratify rebuild receive record refurbish register release remodel renovate repair restore revise scrap
    sculpt sell service ship sign submit test translate update upload vaccinate verify write
""")
# What goes on being done to it.
STATES = words_of("""
    accept activate administer advise affiliate allow assign associate attach audit base berth block border
    call categorise categorize cause chair characterise characterize classify coach color colour connect
    control cover curate dedicate distribute dock employ equip express feed flavour fund govern grow guarantee
    head hold host house include inhabit inhibit insure keep know lead lease license link list locate maintain
    manage mentor moderate monitor moor mount need offer operate organise organize own pair park pollinate
    power practice practise prefer protect provide rank rate reach recommend regulate relate represent require
    run serve situate speak sponsor stock store suit supervise supply support surround teach train treat tune
    use value worship
""")
# Their past is active: "worked for", never "was worked for".
INTRANSITIVES = words_of("""
    agree appear apply arrive attend begin belong cease churn collaborate commence compete consent contribute
    debut depart die dissipate emigrate end enlist enrol enroll erupt escape expire fail fight finish graduate
    happen hatch immigrate join lapse last leave live migrate move occur opt originate participate pass
    premiere qualify reopen reply reside resign respond retire return settle sink star start stay study
    subscribe succeed survive travel volunteer vote work
""")
# As likely to be plural nouns by the dictionary, but verbs where they name a relation.
RELATING = words_of("""
    accept affect allow attack audit block border cause chair cite close coach contain control cover cross
    depend dislike drive drop duplicate eat employ export feature feed fix follow fund guard hate head hold
    host house hunt import include influence inhibit know lead like love manage measure mention mentor monitor
    need offer orbit own play power precede produce regulate rent replace represent require rule run sell
    serve share speak sponsor star stock store study supply support take teach train treat trigger trust use
    visit want
""")
# Their passive takes an object: "is called Orla".
NAMING = words_of("age award call name nickname price rank rate title value")
PARTICLES = words_of("down off out up")
# With a number, these count something and do not give a year.
TALLIES = words_of("""
    attend book draw enrol enroll injure invite kill lose miss order play produce reject reserve score sell
    serve ship win
""")

# Adjectives

COMPOUND_ENDS = words_of("""
    accessible aged approved based bound certified coated compatible compliant controlled cooled dried enabled
    fed fired free friendly funded grown hardy heated insulated intolerant lined made only owned plated
    powered proof rated ready resistant safe sealed tested tolerant trained
""")
COMPOUND_STARTS = words_of("""
    air all double family full hand high home long low non open part peer self short well
""")
ADJECTIVES = words_of("""
    active complete decaf due evergreen halal hybrid independent kosher late offline online open organic
    overdue perennial private public read remote responsible toxic vegan vegetarian waterproof wireless
""")

# The words that put a guessed predicate in a class. The first class with one of its words wins.
CLASS_WORDS = {
    "end": words_of("""
        abolished burial buried closed closing closure death decommissioned defunct demolished demolition
        destroyed died discontinued dissolution dissolved end ended expiration expires expiry retired
        retirement scrapped
    """),
    "reference": CODES - {"number"} | words_of("doi email homepage isbn issn link sku url website"),
    "origin": words_of("""
        architect author birth born builder built completed completion composer construction created creation
        creator designed designer developed developer discovered discoverer discovery established formation
        formed foundation founded founder founding inventor launch launched made maker manufacturer opened
        opening origin producer publication published publisher release released start started writer written
    """),
    "distinction": words_of("award champion honour honor medal nominated prize rank ranking rating won"),
    "life": words_of("""
        age child citizenship degree education father graduated married mother nationality religion residence
        sibling spouse studied
    """),
    "work": words_of("career club department employer hire hired job joined office position role team work"),
    "place": AREAS | words_of("address based headquarters located near place site venue"),
    "identity": words_of("category class genre kind occupation species status style type"),
    "naming": words_of("abbreviation alias called motto name named nickname title"),
    "structure": words_of("colour color component contain feature include ingredient material part shape"),
}
