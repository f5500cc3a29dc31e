"""The classes of word that tell a predicate's shape."""


def words_of(text: str) -> frozenset[str]:
    return frozenset(text.split())


def phrases_of(text: str) -> frozenset[tuple[str, ...]]:
    """Runs of words, each typed as "lose_to"."""
    return frozenset(tuple(phrase.split("_")) for phrase in text.split())


def pairs_of(text: str) -> dict[str, str]:
    return {short: long.replace("_", " ") for short, long in (pair.split("=") for pair in text.split())}


ABBREVIATIONS = pairs_of("""
    &=and acct=account addr=address amt=amount approx=approximate avg=average cnt=count ctry=country
    conc=concentration bal=balance bldg=building capy=capacity circ=circumference cust=customer cty=county
    curr=current dest=destination dist=distance empl=employee hgt=height lvl=level mgmt=management mth=month
    natl=national nbr=number orig=original pmt=payment popn=population prov=province qtr=quarter rcvd=received
    reqd=required req'd=required sched=scheduled pts=points jan=january feb=february aug=august sept=september
    oct=october nov=november excl=excluding incl=including std=standard svc=service txn=transaction wgt=weight wk=week
    yoy=year-on-year ytd=year-to-date dept=department desc=description descr=description dia=diameter diam=diameter
    dob=date_of_birth dt=date elev=elevation freq=frequency govt=government ht=height info=information
    intl=international lang=language lat=latitude len=length lng=longitude loc=location lon=longitude mfr=manufacturer
    mgr=manager org=organisation pkg=package prev=previous pos=position qty=quantity ref=reference sq=square
    amnt=amount ver=version attn=attention appt=appointment asst=assistant bday=birthday
    chg=change coeff=coefficient ctgy=category cntry=country educ=education
    eqpt=equipment hosp=hospital lbl=label mfg=manufacturing mkt=market mktg=marketing
    mnth=month orgn=organisation pax=passengers pctl=percentile precip=precipitation prcp=precipitation
    pymt=payment pymnt=payment rcpt=receipt recd=received seq=sequence src=source stn=station subj=subject
    tmax=maximum_temperature tmin=minimum_temperature tavg=average_temperature veh=vehicle whse=warehouse
    shortdesc=short_description longdesc=long_description accel=acceleration ctn=carton msg=message pcs=pieces
    tel=telephone temp=temperature tot=total wt=weight yr=year
""")
# These are words too, and abbreviations only with their full stop.
STOPPED = pairs_of("""
    app=application cap=capacity cat=catalogue col=colour dist=distance ed=edition exp=expiry inc=including
    pop=population pos=position prod=product pub=publication rec=recommended reg=registration req=required vol=volume
""")
ORDINALS = pairs_of("""
    1st=first 2nd=second 3rd=third 4th=fourth 5th=fifth 6th=sixth 7th=seventh 8th=eighth 9th=ninth 10th=tenth
""")
ACRONYMS = {
    acronym.lower(): acronym
    for acronym in words_of("""
        ABV API ASIN BMI BPM CEO CFO CO2 CODEN COO CPU CTO DOI EAN EISSN EPC EU FAA GDP GPA GPS GPU GTIN HDI HR HTTP
        IATA IBAN IBU ICAO ID IMDb IP ISBN ISO ISSN
        LCCN MIDI MOT MSRP NASA OCLC ORCID OS PDF pH PhD RAM RRP SKU TV UK
        COGS EBITDA EBIT CAGR ROAS NDVI IELTS TOEFL NAICS GCSE WLTP HVAC VRAM HDMI IMEI IUCN xG HbA1c
        UNESCO UPC URI URL USB UTC UUID UV VAT VIN Wi-Fi
    """)
} | {"wifi": "Wi-Fi", "kwh": "kWh", "mwh": "MWh", "gwh": "GWh"}
CAPITALISED = words_of("""
    african amazon american april arabic asian august bluetooth british celtic chinese december emmy emmys
    english european facebook february french friday github fridays german google grammy grammys greek instagram
    italian january japanese july june latin metacritic michelin monday mondays nobel november october ofsted
    olympic oscar oscars roman russian saturday saturdays september spanish spotify sunday sundays thursday
    thursdays tripadvisor tuesday tuesdays twitter wednesday wednesdays wikipedia yelp
""")

PERIODS = words_of("""
    annum capita day game head hour hr minute mo month night person portion quarter second serving unit week wk year yr
""")
DIMENSIONS = words_of("length width height depth breadth thickness diameter radius size span wingspan")
DURATIONS = words_of("""
    age delay downtime duration experience interval length life lifespan notice period runtime tenure term
    time uptime warranty
""")
# Measures in a heading, though the dictionary has another sense first.
MEASURES = words_of("""
    audience electorate fleet flock herd half-life life streak subtotal waitlist
    abundance area biomass bounty ceiling climb commission completeness content count damage descent effort excess
    factor force handicap intensity level occupancy pH par peak period retreat return reward spend sum swing target
    tenure term time traffic wait
""")

# Nouns

AMOUNTS = words_of("""
    arrears assets costs damage damages debts earnings emissions expenses fees growth liabilities proceeds
    sales savings traffic
""")
CODES = words_of("""
    IMO MMSI NAICS NPI PO SIC barcode code extension fax id identifier key number phone pin postcode reference serial
    telephone version zip
""")
# The object is a common noun or an adjective, whatever capital it has in a sheet.
ATTRIBUTES = words_of("""
    access activity alert assessment audience benefit cabin call cargo channel closure collateral contact content cover
    decision defect economy effect environment exit export facade fault feature finding frame frequency goal
    government habitat hazard highlight import incident instrument issue job light lining listing market matrix
    mechanic milestone need nest occasion offence offense organ package payment problem procedure process race
    rating requirement resolution response responsibility restriction roof route season sign size skill state step
    strength structure supply task threat tool toy weakness
""")
# Only a thing has one of these, or has one of these done to it.
OF_THINGS = words_of("""
    architect area assembled bottled brewed built capacity circumference commissioned constructed depth
    designed diameter dimensions elevation established founded headquarters ingredient installed invented
    manufactured material printed published renovated serviced thickness tonnage voltage wattage width
""")
HERDS = words_of("""
    aircraft cattle crew deer fish livestock offspring personnel sheep species staff
""")  # plural as they are
QUOTED = words_of("bio biography review tip title")
# Plural in form, but one value gives them all.
WHOLES = words_of("""
    coordinates credentials data dates details dimensions directions headquarters hours initials instructions
    lyrics measurements odds premises terms times years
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
# One is these, where one has a freezer or a shower.
HABITS = words_of("""
    aider bestseller classic default donor draft driver edition favorite favourite franchise homeowner
    landmark member monument smoker species subscriber swimmer voter winner wreck
""")
PAST_MODIFIERS = words_of("former original past previous prior")
FORECASTS = words_of("budget due estimated expected forecast goal next planned projected scheduled target")

# Verbs

AUXILIARIES = {"is": "is", "are": "is", "was": "was", "were": "was", "has": "has", "have": "has", "had": "had"}
MODALS = words_of("can could may might must should will would")
# What is done to a thing once, so that its noun dates the thing and its agent made it so: "inspection", "designer".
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
# What a subject does itself, and whose noun dates it: "retirement".
INTRANSITIVES = words_of("""
    agree appear apply arrive attend begin belong cease churn collaborate commence compete consent contribute
    debut depart die dissipate emigrate end enlist enrol enroll erupt escape expire fail fight finish graduate
    happen hatch immigrate join lapse last leave live migrate move occur opt originate participate pass
    premiere qualify reopen reply reside resign respond retire return settle sink star start stay study
    subscribe succeed survive travel volunteer vote work
""")
# Their passive takes an object: "is called Orla".
NAMING = words_of("age award call name nickname price rank rate title value")
PARTICLES = words_of("down off out up")
# With a number, these count something and do not give a year.
TALLIES = words_of("""
    attend book draw enrol enroll injure invite kill lose miss order play produce reject reserve score sell
    serve ship win
""")
# What these are done to is then in hand: "has 12 seats booked".
RESULTS = words_of("""
    allocate assign book budget commit complete confirm enrol enroll estimate expect fit install invest log occupy order
    plan plant pledge quote record register reserve schedule store
""")
# Time is what these are done to, and not how long they go on: "hours billed", but "hours incubated".
TIME_SPENT = words_of("""
    accrue agree allocate allow approve assign bill book budget charge claim complete contract deliver donate earn
    estimate give log lose miss need offer owe plan pledge promise quote request record require save schedule spend take
    use work
""")

# Adjectives

COMPOUND_ENDS = words_of("""
    accessible aged approved based bound certified checked coated compatible compliant controlled cooled covered
    dried enabled
    fed fired free friendly funded grown hardy heated insulated intolerant lined made only owned plated
    powered proof rated ready registered resistant safe sealed sensitive tested tolerant trained
""")
COMPOUND_STARTS = words_of("""
    air all double family full hand high home long low non open part peer self short well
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
