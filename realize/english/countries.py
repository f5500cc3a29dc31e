"""Countries, and the adjectives for them.

>>> demonym("the Netherlands"), demonym("French people"), demonym("Canadians"), demonym("Leeds")
('Dutch', 'French', 'Canadian', None)
"""

from functools import cache

_COUNTRIES = """Afghanistan Afghan; Albania Albanian; Algeria Algerian; Andorra Andorran; Angola Angolan;
Argentina Argentine; Armenia Armenian; Australia Australian; Austria Austrian; Azerbaijan Azerbaijani;
Bahamas Bahamian; Bahrain Bahraini; Bangladesh Bangladeshi; Barbados Barbadian; Belarus Belarusian; Belgium Belgian;
Belize Belizean; Benin Beninese; Bhutan Bhutanese; Bolivia Bolivian; Bosnia_and_Herzegovina Bosnian;
Botswana Botswanan; Brazil Brazilian; Brunei Bruneian; Bulgaria Bulgarian; Burkina_Faso Burkinabe; Burundi Burundian;
Cambodia Cambodian; Cameroon Cameroonian; Canada Canadian; Chad Chadian; Chile Chilean; China Chinese;
Colombia Colombian; Costa_Rica Costa_Rican; Croatia Croatian; Cuba Cuban; Cyprus Cypriot; Czech_Republic Czech;
Czechia Czech; Czechoslovakia Czechoslovak; Denmark Danish; Dominican_Republic Dominican; Ecuador Ecuadorian;
Egypt Egyptian; El_Salvador Salvadoran; England English; Eritrea Eritrean; Estonia Estonian; Ethiopia Ethiopian;
Fiji Fijian; Finland Finnish; France French; Gabon Gabonese; Gambia Gambian; Georgia Georgian; Germany German;
Ghana Ghanaian; Great_Britain British; Britain British; Greece Greek; Guatemala Guatemalan; Guinea Guinean;
Guyana Guyanese; Haiti Haitian; Honduras Honduran; Hungary Hungarian; Iceland Icelandic; India Indian;
Indonesia Indonesian; Iran Iranian; Iraq Iraqi; Ireland Irish; Republic_of_Ireland Irish; Israel Israeli;
Italy Italian; Ivory_Coast Ivorian; Jamaica Jamaican; Japan Japanese; Jordan Jordanian; Kazakhstan Kazakh;
Kenya Kenyan; Kosovo Kosovan; Kuwait Kuwaiti; Kyrgyzstan Kyrgyz; Laos Laotian; Latvia Latvian; Lebanon Lebanese;
Liberia Liberian; Libya Libyan; Lithuania Lithuanian; Luxembourg Luxembourgish; Madagascar Malagasy; Malawi Malawian;
Malaysia Malaysian; Maldives Maldivian; Mali Malian; Malta Maltese; Mauritania Mauritanian; Mauritius Mauritian;
Mexico Mexican; Moldova Moldovan; Monaco Monegasque; Mongolia Mongolian; Montenegro Montenegrin; Morocco Moroccan;
Mozambique Mozambican; Myanmar Burmese; Namibia Namibian; Nepal Nepalese; Netherlands Dutch; Nicaragua Nicaraguan;
Niger Nigerien; Nigeria Nigerian; North_Korea North_Korean; North_Macedonia Macedonian; Northern_Ireland Northern_Irish;
Norway Norwegian; Oman Omani; Pakistan Pakistani; Palestine Palestinian; Panama Panamanian; Paraguay Paraguayan;
Peru Peruvian; Philippines Filipino; Poland Polish; Portugal Portuguese; Qatar Qatari; Romania Romanian;
Russia Russian; Rwanda Rwandan; Samoa Samoan; Saudi_Arabia Saudi; Scotland Scottish; Senegal Senegalese;
Serbia Serbian; Sierra_Leone Sierra_Leonean; Singapore Singaporean; Slovakia Slovak; Slovenia Slovenian;
Somalia Somali; South_Africa South_African; South_Korea South_Korean; Korea Korean; Soviet_Union Soviet; Spain Spanish;
Sri_Lanka Sri_Lankan; Sudan Sudanese; Suriname Surinamese; Sweden Swedish; Switzerland Swiss; Syria Syrian;
Taiwan Taiwanese; Tajikistan Tajik; Tanzania Tanzanian; Thailand Thai; Togo Togolese; Tonga Tongan; Tunisia Tunisian;
Turkey Turkish; Turkmenistan Turkmen; Uganda Ugandan; Ukraine Ukrainian; United_Arab_Emirates Emirati; UAE Emirati;
United_Kingdom British; UK British; U.K. British; United_States American; United_States_of_America American;
USA American; US American; U.S. American; U.S.A. American; Uruguay Uruguayan; Uzbekistan Uzbek; Venezuela Venezuelan;
Vietnam Vietnamese; Wales Welsh; Yemen Yemeni; Yugoslavia Yugoslav; Zambia Zambian; Zimbabwe Zimbabwean;
New_Zealand -; Papua_New_Guinea -; Trinidad_and_Tobago -; Liechtenstein -; San_Marino -; Vatican_City -"""


@cache
def _adjectives() -> dict[str, str]:
    pairs = ([word.replace("_", " ") for word in row.split()] for row in _COUNTRIES.split(";"))
    return {country: adjective.strip("-") for country, adjective in pairs}


@cache
def _demonyms() -> frozenset[str]:
    return frozenset(filter(None, _adjectives().values()))


def is_country(name: str) -> bool:
    return name.removeprefix("the ") in _adjectives()


def is_demonym(word: str) -> bool:
    return word in _demonyms()


def demonym(name: str) -> str | None:
    """The adjective for a country or for its people."""
    people = name.removesuffix(" people")
    known = (each for each in (people, people.removesuffix("s")) if is_demonym(each))
    return _adjectives().get(name.removeprefix("the ")) or next(known, None)
