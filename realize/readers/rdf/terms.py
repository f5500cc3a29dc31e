"""What the terms of well-known vocabularies mean, where their names mislead."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

# By a class's key, its everyday noun.
CLASS_NOUNS = {
    "aggregateoffer": "offer",
    "audioobject": "recording",
    "blogposting": "blog post",
    "breadcrumblist": "breadcrumb trail",
    "datacatalog": "data catalogue",
    "datadownload": "download",
    "dataset": "dataset",
    "educationevent": "educational event",
    "exhibitionevent": "exhibition",
    "foodestablishment": "place to eat",
    "formalorganization": "organization",
    "howto": "set of instructions",
    "howtodirection": "direction",
    "howtosection": "section",
    "howtostep": "step",
    "howtosupply": "supply",
    "howtotip": "tip",
    "howtotool": "tool",
    "humanmadeobject": "artefact",
    "imageobject": "image",
    "individualproduct": "product",
    "itemlist": "list",
    "jobposting": "vacancy",
    "landmarksorhistoricalbuildings": "landmark",
    "manmadeobject": "artefact",
    "mediaobject": "media file",
    "mobileapplication": "mobile app",
    "musicalbum": "album",
    "musiccomposition": "composition",
    "musicevent": "musical event",
    "musicgroup": "musical act",
    "musicrecording": "recording",
    "newsmediaorganization": "news outlet",
    "organizationalunit": "unit",
    "performingartstheater": "theatre",
    "periodoftime": "period",
    "screeningevent": "screening",
    "softwareapplication": "application",
    "softwaresourcecode": "software project",
    "sportsevent": "sporting event",
    "theaterevent": "theatrical performance",
    "videoobject": "video",
    "visualartwork": "artwork",
    "webapplication": "web app",
    "website": "website",
}
VACUOUS_CLASSES = frozenset(
    """thing resource namedindividual agent entity item spatialthing physicalentity abstraction whole
    yagopermanentlylocatedentity yagogeoentity yagolegalactor yagolegalactorgeo""".split()
)
# Classes at the top of a hierarchy that dumps leave out: any other class of the node says more.
UPPER_CLASSES = frozenset(
    """architecturalstructure artifact causalagent civicstructure eukaryote infrastructure livingthing localbusiness
    meanoftransportation naturalplace object routeoftransportation socialperson writtenwork""".split()
)
# Classes that mean nothing in their own vocabulary, though the word does elsewhere.
VACUOUS_IRIS = (
    "http://www.w3.org/2006/vcard/ns#Kind",
    "http://www.w3.org/2006/vcard/ns#VCard",
)
PERSON_IRIS = ("http://www.w3.org/2006/vcard/ns#Individual",)
# Nodes of these classes have an IRI only so that a page can point at them.
NAMELESS_CLASSES = frozenset(
    """aggregaterating contactpoint dimension distribution geocoordinates howtostep imageobject
    listitem membership offer openinghoursspecification postaladdress quantitativevalue review""".split()
)

# By the end of its IRI, a predicate whose local name has another sense in the lexicon.
PREDICATES = {
    "purl.org/dc/terms/language": "contentLanguage",
    "purl.org/dc/elements/1.1/language": "contentLanguage",
    "purl.org/dc/terms/temporal": "temporalCoverage",
    "purl.org/dc/terms/spatial": "spatialCoverage",
    "purl.org/ontology/bibo/authorList": "author",
    "purl.org/ontology/bibo/editorList": "editor",
    "usefulinc.com/ns/doap#location": "url",
    "schema.org/baseSalary": "basePay",
    "schema.org/tool": "requiredTool",
    "schema.org/supply": "requiredTool",
    "www.w3.org/2006/vcard/ns#country-name": "addressCountry",
    "www.w3.org/2006/vcard/ns#organization-name": "affiliation",
    "www.w3.org/2006/vcard/ns#bday": "birthDate",
    "www.w3.org/ns/org#hasUnit": "hasPart",
    "www.w3.org/ns/org#unitOf": "isPartOf",
    "www.cidoc-crm.org/cidoc-crm/P1_is_identified_by": "identifier",
    "www.cidoc-crm.org/cidoc-crm/P45_consists_of": "material",
    "www.cidoc-crm.org/cidoc-crm/P82_at_some_time_within": "within",
}

# Members of schema.org's enumerations, as what their subject is.
STATES = {
    "BackOrder": "on back order",
    "Discontinued": "discontinued",
    "InStock": "in stock",
    "InStoreOnly": "available in store only",
    "LimitedAvailability": "in limited supply",
    "MadeToOrder": "made to order",
    "OnlineOnly": "available online only",
    "OutOfStock": "out of stock",
    "PreOrder": "available to pre-order",
    "PreSale": "on presale",
    "SoldOut": "sold out",
    "DamagedCondition": "damaged",
    "NewCondition": "new",
    "RefurbishedCondition": "refurbished",
    "UsedCondition": "second-hand",
    "EventCancelled": "cancelled",
    "EventMovedOnline": "now online",
    "EventPostponed": "postponed",
    "EventRescheduled": "rescheduled",
    "EventScheduled": "scheduled",
    "MixedEventAttendanceMode": "both in person and online",
    "OfflineEventAttendanceMode": "in person",
    "OnlineEventAttendanceMode": "online",
    "TELECOMMUTE": "remote",
    "MerchantReturnFiniteReturnWindow": "returnable for a limited time",
    "MerchantReturnUnlimitedWindow": "returnable at any time",
    "MerchantReturnNotPermitted": "not returnable",
    "FreeReturn": "free to return",
    "ReturnByMail": "returnable by mail",
    "ReturnInStore": "returnable in store",
    "ItemListOrderAscending": "in ascending order",
    "ItemListOrderDescending": "in descending order",
    "ItemListUnordered": "unordered",
}
STATE_KEYS = frozenset(
    """availability eventattendancemode eventstatus itemcondition itemlistorder joblocationtype returnfees returnmethod
    returnpolicycategory""".split()
)
# Predicates whose object is a time of day, and not a duration that looks like one.
TIME_KEYS = frozenset({"opens", "closes", "checkintime", "checkouttime", "doortime", "starttime", "endtime"})


@cache
def known() -> Mapping[str, Any]:
    return tomllib.loads(Path(__file__).with_name("vocabularies.toml").read_text("utf-8"))


@cache
def listed(vocabulary: str, name: str) -> frozenset[str]:
    return frozenset(known()[vocabulary][name].split())


def table(vocabulary: str, name: str) -> Mapping[str, str]:
    found: Mapping[str, str] = known()[vocabulary][name]
    return found
