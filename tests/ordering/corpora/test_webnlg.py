from io import BytesIO

import pytest

from ordering.corpora.webnlg import Reference, Triple, read_entries

ENTRY = '<entry eid="Id1"><modifiedtripleset><otriple>{}</otriple></modifiedtripleset>{}</entry>'


def entries(xml, name="a.xml"):
    return list(read_entries(BytesIO(xml.encode()), name))


def test_texts_have_their_sentences_and_only_complete_orders_are_originals(webnlg):
    [entry] = entries(webnlg)
    assert entry.triples[1] == Triple("Ada_Venn", "motto", "\"'Try' | again\"")
    assert [text.sentences for text in entry.texts] == [(("2",), ("1",)), (("1",),)]
    assert entry.originals == (("2", "1"),)
    assert entry.texts[0].wording == "Try again, says Ada Venn. She was born in Leeds."
    assert entry.texts[0].references == (Reference("Ada_Venn", "pronoun", "She", "AGENT-1"),)


def test_later_releases_have_bare_texts_in_several_languages():
    texts = '<lex lang="en">A is in B.</lex><lex lang="ru">А в Б.</lex><lex/>'
    [entry] = entries(f"<benchmark>{ENTRY.format('A | in | B', texts)}</benchmark>")
    assert ([text.wording for text in entry.texts], entry.originals) == (["A is in B."], ())


def test_ids_are_unique_within_a_file_and_across_the_corpus():
    xml = f"<benchmark>{ENTRY.format('A | in | B', '') * 2}</benchmark>"
    assert [entry.id for entry in entries(xml, "x/dev/2triples/Food.xml")] == [
        "dev/2triples/Food:Id1",
        "dev/2triples/Food:Id1.2",
    ]


def test_a_bad_entry_spares_the_next_and_a_cut_file_keeps_what_came_before():
    bad, good, cut = entries(f"<benchmark>{ENTRY.format('A in B', '')}{ENTRY.format('A|in|B', '')}<entry")
    assert str(bad) == "a.xml: entry Id1: 'A in B' is not 'subject | predicate | object'"
    assert good.triples == (("A", "in", "B"),)
    assert str(cut) == "a.xml: line 1: invalid XML: unclosed token"


@pytest.mark.parametrize("value", ['"text"', 'SYSTEM "{}"'])
def test_entities_are_never_loaded(tmp_path, value):
    (tmp_path / "other.txt").write_text("text")
    doctype = f"<!DOCTYPE benchmark [<!ENTITY e {value.format((tmp_path / 'other.txt').as_uri())}>]>"
    [error] = entries(f"{doctype}<benchmark>{ENTRY.format('A | in | &e;', '')}</benchmark>")
    assert "entity declarations are not read" in str(error)


def test_other_xml_is_refused():
    assert str(entries("<html/>")[0]) == "a.xml: the root element is <html>, not <benchmark>"
