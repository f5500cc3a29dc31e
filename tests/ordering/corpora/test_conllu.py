import re

import pytest

from ordering import analyze, corpora
from ordering.discourse import Mention
from ordering.errors import OptionError


def cfs(document):
    return [item.cf for item in document.items]


def test_mentions_have_their_role_form_and_place(read, english):
    [document] = read(english)
    first, second = document.items
    assert (document.id, first.text, first.words) == (
        "venn",
        "Ada Venn, a chemist, founded the club that won.",
        9,
    )
    assert first.mentions == (  # the apposition is no choice of reference
        Mention("Ada Venn", "subject", "name", agreement="person Sing", text="Ada Venn"),
        Mention("club", "object", "definite", 0, 5, False, True, True, "thing Sing", "the club that won"),
    )
    assert [(m.text, m.role, m.form, m.clause, m.embedded, m.third_person) for m in second.mentions] == [
        ("Leeds", "other", "name", 0, False, True),
        ("her team", "subject", "definite", 0, False, True),
        ("her", "possessor", "pronoun", 0, False, True),
        ("us", "other", "pronoun", 0, False, False),
        ("Venn", "subject", "short", 1, True, True),
    ]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, ("club", "Ada Venn", "Leeds", "we")),
        ({"passives": "underlying"}, ("we", "Ada Venn", "club", "Leeds")),
        ({"ranking": "position"}, ("Leeds", "club", "Ada Venn", "we")),
        ({"ranking": "information"}, ("club", "Ada Venn", "we", "Leeds")),
    ],
)
def test_settings_rank_the_cf_list(read, english, settings, expected):
    assert cfs(read(english, **settings)[0])[1] == expected


def test_an_adverbial_clause_is_an_utterance_and_a_relative_clause_is_not(read, english):
    [document] = read(english, utterance="clause", keep_first=True)
    assert [item.text for item in document.items[1:]] == [
        "In Leeds her team was praised by us",
        "when Venn left",
    ]
    assert cfs(document) == [("Ada Venn", "club"), ("club", "Leeds", "Ada Venn", "we"), ("Ada Venn",)]
    assert document.constraints.first == "1"


def test_contractions_empty_nodes_and_discontinuous_mentions(read, spanish):
    [document] = read(spanish)
    first, second = document.items
    assert first.text == "Ana habló del faro ayer blanco"
    assert [mention.text for mention in first.mentions] == ["Ana", "el faro blanco"]
    assert second.mentions[0] == Mention("Ana", "subject", "pronoun")
    assert cfs(document) == [("Ana", "faro"), ("Ana", "faro")]


def test_the_declared_order_of_fields_is_followed(read, english):
    swapped = re.sub(r"\((e\d)-(\w+)", r"(\2-\1", english).replace("eid-etype", "etype-GRP")
    assert read(swapped) == read(english)


def test_entities_with_one_name_stay_apart(read, english):
    twice = english.replace("Leeds\tLeeds\tPROPN", "clubs\tclub\tNOUN")
    assert cfs(read(twice)[0])[1] == ("club", "Ada Venn", "club#2", "we")


def test_without_coreference_entities_are_noun_lemmas_with_one_warning(read, english):
    with pytest.warns(corpora.CorpusWarning, match="noun lemmas") as caught:
        document, _ = read(re.sub(r"Entity=[^|\n]*", "_", english) * 2)
    assert len(caught) == 1
    assert cfs(document) == [("Ada", "Venn", "chemist", "club"), ("team", "Venn", "Leeds")]


@pytest.mark.parametrize(
    "save",
    [
        lambda s: "\ufeff" + s,
        lambda s: s.replace("\n", "\r\n"),
        lambda s: s.replace("\n", " \n"),
        str.strip,
        lambda s: s.replace(" ", "\xa0"),
    ],
)
def test_the_way_a_file_is_saved_does_not_matter(read, english, save):
    assert read(save(english)) == read(english)


def test_another_encoding_has_to_be_named(read, spanish):
    assert "--encoding" in str(read(spanish.encode("cp1252"))[0])
    assert read(spanish.encode("cp1252"), encoding="cp1252") == read(spanish)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Entity=e1)|", "", "line 4: the mention of 'e1' opens, but never closes"),
        ("(e3-place-new)", "e3)", "line 18: the mention of 'e3' closes, but never opened"),
        ("2\tVenn\t", "2 Venn ", "line 5: expected 10 columns with tabs between, found 8"),
        ("0\troot", "1\troot", "line 10: the heads form a cycle"),
        ("7\tnsubj", "70\tnsubj", "line 4: the head '70' is not a word of the sentence"),
        ("\n\n1\tIn", "\n1\tIn", "line 16: word 1 comes twice: is an empty line missing between sentences?"),
    ],
)
def test_a_fault_is_placed_and_spares_the_next_document(read, english, old, new, message):
    error, document = read(english.replace(old, new, 1) + english)
    assert str(error).endswith(f"text.conllu: {message}")
    assert [document] == read(english)


def test_a_wrong_setting_names_the_nearest():
    with pytest.raises(OptionError, match="did you mean 'clause'"):
        corpora.Settings(utterance="clauses")


def test_nocbs_in_gum_match_its_own_comments(shared):
    marked = counted = 0
    for path in (shared / "corpora/gum").glob("*.conllu"):
        marked += len(re.findall(r"# transition = (zero|null)", path.read_text(encoding="utf-8")))
        counted += sum(analyze(document).scores["nocb"] for document in corpora.read(path, "conllu"))
    assert marked == 1121
    assert counted == pytest.approx(marked, rel=0.01)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "sizes"), [("es_ancora", (131, 1367)), ("en_parcorfull", (2, 48))])
def test_all_of_corefud_is_read(shared, name, sizes):
    documents = list(corpora.read(shared / f"corpora/corefud/{name}-corefud-dev.conllu", "conllu"))
    assert (len(documents), sum(len(document.items) for document in documents)) == sizes


def test_newpar_numbers_the_paragraphs(tmp_path):
    word = "1\tAda\tAda\tPROPN\t_\t_\t0\troot\t_\tEntity=(e1-person)\n\n"
    (path := tmp_path / "a.conllu").write_text(f"# newpar\n{word}{word}# newpar id = p2\n{word}# newpar\n{word}")
    [document] = corpora.read(path, "conllu")
    assert [item.paragraph for item in document.items] == [0, 0, 1, 2]
