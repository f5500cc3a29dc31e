from io import BytesIO

import pytest

from ordering import corpora
from ordering.corpora import EmptyDocumentError
from ordering.errors import InputError


def ref(words, form="name", role="np-subj"):
    others = '<ALT-REFEX>\n<REFEX REG08-TYPE="common">the other</REFEX>\n</ALT-REFEX>'
    chosen = f'<REFEX REG08-TYPE="{form}">{words}</REFEX>'
    return f'\n<REF ID="7.1" SEMCAT="mountain" SYNCAT="{role}">\n{chosen}\n{others}\n</REF>\n'


def read(*paragraphs):
    body = "".join(f"<PARAGRAPH>{each}</PARAGRAPH>" for each in paragraphs)
    xml = f'<?xml version="1.0"?>\n<!DOCTYPE TEXT SYSTEM "absent.dtd">\n<TEXT><TITLE>Orla</TITLE>{body}</TEXT>'
    [result] = corpora.read("Orla.xml", "grec", stream=BytesIO(xml.encode()))
    return result


def test_sentences_paragraphs_and_mentions():
    document = read(
        f"{ref('Orla')}, at 912.5 m, faces Mt. Brill. J. R. Venn climbed {ref('it', 'pronoun', 'np-obj')}. Snow lies.",
        f"{ref('The peak', 'common')} is steep and {ref('_', 'empty')} hides {ref('its', 'pronoun', 'subj-det')} top.",
    )
    assert (document.id, document.topic) == ("Orla", "Orla")
    assert [(item.text, item.paragraph, item.cf) for item in document.items] == [
        ("Orla, at 912.5 m, faces Mt. Brill.", 0, ("Orla",)),
        ("J. R. Venn climbed it.", 0, ("Orla",)),
        ("Snow lies.", 0, ()),
        ("The peak is steep and hides its top.", 1, ("Orla",)),
    ]
    assert [(each.role, each.form, each.position) for item in document.items for each in item.mentions] == [
        ("subject", "name", 0),
        ("object", "pronoun", 4),
        ("subject", "definite", 0),
        ("possessor", "pronoun", 5),
    ]


def test_nothing_else_tells_the_form_of_a_mention():
    def blind(words, form):
        items = read(f"{ref('Orla')} is high. {ref(words, form)} is cold when {ref(words, form)} is wet.").items
        return [(item.words, [each._replace(form="", text="") for each in item.mentions]) for item in items]

    assert blind("it", "pronoun") == blind("Mt. Orla. The Great", "name")


@pytest.mark.parametrize(
    ("reference", "message"),
    [
        (ref("Orla", form="proper"), "REG08-TYPE is 'proper', not one of name, common, pronoun, empty"),
        (ref("Orla", role=""), "SYNCAT is ''"),
        ('<REF ID="7.1" SYNCAT="np-subj"><ALT-REFEX><REFEX/></ALT-REFEX></REF>', "no <REFEX> of its own"),
    ],
)
def test_a_bad_reference_is_named(reference, message):
    error = read(f"{reference} is high.")
    assert isinstance(error, InputError)
    assert all(part in str(error) for part in ("Orla.xml", "REF 7.1", message))


def test_a_text_with_no_words_is_empty():
    assert isinstance(read(" "), EmptyDocumentError)
