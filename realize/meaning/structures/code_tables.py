"""What the codes of standards stand for."""


def _table(rows: str) -> dict[str, str]:
    """Rows of a code, or several with slashes between them, and its words."""
    pairs = (row.split(maxsplit=1) for row in " ".join(rows.split()).split("; "))
    return {code: words for codes, words in pairs for code in codes.split("/")}


# ISO 639-1, and both forms of 639-2
LANGUAGES = _table("""af/afr Afrikaans; ar/ara Arabic; bg/bul Bulgarian; bn/ben Bengali; ca/cat Catalan;
    cs/ces/cze Czech; cy/cym/wel Welsh; da/dan Danish; de/deu/ger German; el/ell/gre Greek; en/eng English;
    es/spa Spanish; et/est Estonian; eu/eus/baq Basque; fa/fas/per Persian; fi/fin Finnish; fr/fra/fre French;
    ga/gle Irish; gd/gla Scottish Gaelic; grc Ancient Greek; he/heb Hebrew; hi/hin Hindi; hr/hrv Croatian;
    hu/hun Hungarian; id/ind Indonesian; is/isl/ice Icelandic; it/ita Italian; ja/jpn Japanese; ko/kor Korean;
    la/lat Latin; lt/lit Lithuanian; lv/lav Latvian; ms/msa Malay; mt/mlt Maltese; nl/nld/dut Dutch; no/nor Norwegian;
    pl/pol Polish; pt/por Portuguese; ro/ron/rum Romanian; ru/rus Russian; sk/slk/slo Slovak; sl/slv Slovenian;
    sr/srp Serbian; sv/swe Swedish; sw/swa Swahili; ta/tam Tamil; th/tha Thai; tr/tur Turkish; uk/ukr Ukrainian;
    ur/urd Urdu; vi/vie Vietnamese; zh/zho/chi Chinese""")

# ISO 3166-1. US, UK and USA are English as they stand.
COUNTRIES = _table("""AE/ARE the United Arab Emirates; AR/ARG Argentina; AT/AUT Austria; AU/AUS Australia;
    BD/BGD Bangladesh; BE/BEL Belgium; BG/BGR Bulgaria; BR/BRA Brazil; CA/CAN Canada; CH/CHE Switzerland; CL/CHL Chile;
    CN/CHN China; CO/COL Colombia; CY/CYP Cyprus; CZ/CZE Czechia; DE/DEU Germany; DK/DNK Denmark; EE/EST Estonia;
    EG/EGY Egypt; ES/ESP Spain; ET/ETH Ethiopia; FI/FIN Finland; FR/FRA France; GB/GBR the United Kingdom; GH/GHA Ghana;
    GR/GRC Greece; HK/HKG Hong Kong; HR/HRV Croatia; HU/HUN Hungary; ID/IDN Indonesia; IE/IRL Ireland; IL/ISR Israel;
    IN/IND India; IR/IRN Iran; IS/ISL Iceland; IT/ITA Italy; JP/JPN Japan; KE/KEN Kenya; KR/KOR South Korea;
    LT/LTU Lithuania; LU/LUX Luxembourg; LV/LVA Latvia; MA/MAR Morocco; MT/MLT Malta; MX/MEX Mexico; MY/MYS Malaysia;
    NG/NGA Nigeria; NL/NLD the Netherlands; NO/NOR Norway; NZ/NZL New Zealand; PE/PER Peru; PH/PHL the Philippines;
    PK/PAK Pakistan; PL/POL Poland; PT/PRT Portugal; RO/ROU Romania; RS/SRB Serbia; RU/RUS Russia; SA/SAU Saudi Arabia;
    SE/SWE Sweden; SG/SGP Singapore; SI/SVN Slovenia; SK/SVK Slovakia; TH/THA Thailand; TR/TUR Turkey; TW/TWN Taiwan;
    TZ/TZA Tanzania; UA/UKR Ukraine; US the United States; VN/VNM Vietnam; ZA/ZAF South Africa""")

# UN/CEFACT's common codes, then QUDT's names
UNITS = _table("""KGM/KiloGM kg; GRM/GM g; MGM/MilliGM mg; TNE/TONNE tonnes; LBR/LB lb; ONZ/OZ oz; MTR/M m;
    CMT/CentiM cm; MMT/MilliM mm; KMT/KiloM km; INH/IN inches; FOT/FT feet; YRD/YD yards; SMI/MI miles; MTK/M2 m²;
    KMK/KiloM2 km²; FTK/FT2 square feet; HAR/HA hectares; ACR/AC acres; LTR/L litres; MLT/MilliL ml; MTQ/M3 m³;
    CMQ/CentiM3 cm³; SEC seconds; MIN minutes; HUR/HR/HOUR hours; DAY days; WEE/WK/WEEK weeks; MON/MO/MONTH months;
    ANN/YR/YEAR years; CEL/DEG_C °C; FAH/DEG_F °F; KEL kelvin; KMH km/h; HM mph; MTS m/s; KNT/KN knots; WTT/W W;
    KWT/KiloW kW; KWH/KiloW-HR kWh; BHP bhp; VLT/V V; AMP A; HTZ/HZ Hz; BAR bar; PAL/PA Pa; NU Nm; P1/PERCENT %;
    E34 GB; 4L MB; E14/KiloCAL kcal""")
COUNTED = ("C62", "H87", "EA", "NUM", "UNITLESS")  # the units of a mere count

MEDIA_TYPES = {
    "application/epub+zip": "EPUB",
    "application/geo+json": "GeoJSON",
    "application/ld+json": "JSON-LD",
    "application/msword": "Word",
    "application/rdf+xml": "RDF/XML",
    "application/vnd.ms-excel": "Excel",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": "XLSX",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "DOCX",
    "audio/mpeg": "MP3",
    "image/svg+xml": "SVG",
    "text/markdown": "Markdown",
    "text/plain": "plain text",
    "text/tab-separated-values": "TSV",
    "text/turtle": "Turtle",
}
