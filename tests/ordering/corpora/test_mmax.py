from ordering import corpora
from ordering.discourse import Document


def only(path, **settings):
    [result] = corpora.read(path, "mmax2", corpora.Settings(**settings))
    return result


def test_chains_cross_layers_and_two_antecedents_make_a_new_entity(german):
    document = only(german)
    assert (document.id, document.items[0].text) == ("berg", "Anna Berg baut eine Brücke.")
    assert [item.cf for item in document.items] == [
        ("Anna Berg", "Brücke"),
        ("Anna Berg", "Brücke", "Stadt"),
        ("Beide",),
    ]


def test_mentions_have_their_role_form_and_place(german):
    mentions = only(german).items[1].mentions
    assert [(m.text, m.role, m.form, m.clause, m.position, m.embedded, m.complex) for m in mentions] == [
        ("Sie", "subject", "pronoun", 0, 0, False, False),
        ("ihre Stadt", "object", "definite", 0, 2, False, False),
        ("ihre", "possessor", "pronoun", 0, 2, False, False),
        ("die Brücke der Stadt", "subject", "definite", 1, 5, True, True),
        ("der Stadt", "possessor", "definite", 1, 7, True, False),
    ]


def test_clauses_are_cut_at_commas(german):
    texts = [item.text for item in only(german, utterance="clause").items]
    assert texts[1:3] == ["Sie lobt ihre Stadt,", "weil die Brücke der Stadt hält."]


def test_a_project_file_leads_to_its_words(german, tmp_path):
    (tmp_path / "berg.mmax").write_text("<mmax_project><words>berg_words.xml</words></mmax_project>")
    assert only(tmp_path / "berg.mmax") == only(german)


def test_faults_name_their_file(german, tmp_path):
    layer = tmp_path / "markables/berg_primmark_level.xml"
    layer.write_text(layer.read_text().replace('"w19"', '"w99"'))
    assert str(only(german)) == f"{layer}: m7: its span has 'w99', which is not a word of berg_words.xml"
    layer.unlink()
    assert str(only(german)) == f"{german}: no berg_primmark_level.xml beside it or in ../markables"


def test_all_of_the_potsdam_corpus_is_read(shared):
    documents = [only(path) for path in (shared / "corpora/pcc/basedata").glob("*.xml")]
    assert sum(isinstance(document, Document) for document in documents) == 176
