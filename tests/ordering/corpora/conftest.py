"""Small invented texts in each format."""

import pytest

from ordering import corpora

# Columns: id, form, lemma, UPOS, features, head, relation, MISC. An empty node's head and relation go to DEPS.
ENGLISH = """
# newdoc id = venn
# global.Entity = eid-etype-infstat-identity
# text = Ada Venn, a chemist, founded the club that won.
1 Ada Ada PROPN Number=Sing 7 nsubj Entity=(e1-person-new-a=b
2 Venn Venn PROPN Number=Sing 1 flat Entity=e1)|SpaceAfter=No
3 , , PUNCT _ 5 punct _
4 a a DET Definite=Ind 5 det Entity=(e1-person-giv
5 chemist chemist NOUN Number=Sing 1 appos Entity=e1)|SpaceAfter=No
6 , , PUNCT _ 5 punct _
7 founded found VERB VerbForm=Fin 0 root _
8 the the DET Definite=Def 9 det Entity=(e2-organization-acc
9 club club NOUN Number=Sing 7 obj _
10 that that PRON PronType=Rel 11 nsubj _
11 won win VERB VerbForm=Fin 9 acl:relcl Entity=e2)|SpaceAfter=No
12 . . PUNCT _ 7 punct _

1 In in ADP _ 2 case _
2 Leeds Leeds PROPN Number=Sing 6 obl Entity=(e3-place-new)
3 her her PRON Poss=Yes|PronType=Prs 4 nmod:poss Entity=(e2-organization-giv(e1-person-giv)
4 team team NOUN Number=Sing 6 nsubj:pass Entity=e2)
5 was be AUX VerbForm=Fin 6 aux:pass _
6 praised praise VERB VerbForm=Part 0 root _
7 by by ADP _ 8 case _
8 us we PRON Person=1|PronType=Prs 6 obl:agent Entity=(e4-person-acc)
9 when when SCONJ _ 11 mark _
10 Venn Venn PROPN Number=Sing 11 nsubj Entity=(e1-person-giv)
11 left leave VERB VerbForm=Fin 6 advcl _
"""

SPANISH = """
1 Ana Ana PROPN _ 2 nsubj Entity=(e1--1)
2 habló hablar VERB VerbForm=Fin 0 root _
3-4 del _ _ _ _ _ _
3 de de ADP _ 5 case _
4 el el DET Definite=Def 5 det Entity=(e2[1/2]--2
5 faro faro NOUN Gender=Masc|Number=Sing 2 obl Entity=e2[1/2])
6 ayer ayer ADV _ 2 advmod _
7 blanco blanco ADJ _ 5 amod Entity=(e2[2/2]--2)

0.1 _ _ PRON _ 2 nsubj Entity=(e1--1)
1 Lo él PRON PronType=Prs 2 obj Entity=(e2--1)
2 pintó pintar VERB Person=3|VerbForm=Fin 0 root _
"""

WORDS = "Anna Berg baut eine Brücke . Sie lobt ihre Stadt , weil die Brücke der Stadt hält . Beide bleiben ."
LAYERS = {
    "sentence": ['id="s2" span="w7..w18"', 'id="s1" span="w1..w6"', 'id="s3" span="w19..w21"'],
    "secmark": ['id="m1" span="w4,w5a" np_form="indefnp" grammatical_role="dir-obj"'],
    "primmark": [
        'id="m2" span="w7" np_form="pper" grammatical_role="SBJ" anaphor_antecedent="m1"',
        'id="m1" span="w1..w2" np_form="NE" grammatical_role="sbj" anaphor_antecedent="empty"',
        'id="m3" span="w9" np_form="ppos" grammatical_role="other" anaphor_antecedent="m2"',
        'id="m4" span="w9..w10" np_form="defNP" grammatical_role="dir-obj"',
        'id="m5" span="w13..w16" np_form="defnp" grammatical_role="sbj" complex_np="yes" '
        'anaphor_antecedent="secmark:m1"',
        'id="m6" span="w15..w16" np_form="defnp" phrase_type="np" anaphor_antecedent="m4"',
        'id="m7" span="w19" np_form="pper" grammatical_role="sbj" anaphor_antecedent="m4;m5"',
    ],
}


def _ten_columns(table):
    lines = []
    for line in table.strip().splitlines():
        if not line or line.startswith("#"):
            lines.append(line)
            continue
        name, form, lemma, upos, feats, head, relation, misc = line.split()
        syntax = ["_", "_", f"{head}:{relation}"] if "." in name else [head, relation, "_"]
        lines.append("\t".join([name, form, lemma, upos, "_", feats, *syntax, misc]))
    return "\n".join(lines) + "\n\n"


@pytest.fixture
def english():
    return _ten_columns(ENGLISH)


@pytest.fixture
def spanish():
    return _ten_columns(SPANISH)


@pytest.fixture
def german(tmp_path):
    """The file of words of an MMAX2 document."""
    for folder in "basedata", "markables":
        (tmp_path / folder).mkdir()
    for layer, markables in LAYERS.items():
        body = "".join(f"<markable {each}/>" for each in markables)
        xml = f'<!DOCTYPE markables SYSTEM "markables.dtd"><markables xmlns="x/{layer}">{body}</markables>'
        (tmp_path / "markables" / f"berg_{layer}_level.xml").write_text(xml)
    words = "".join(f'<word id="w{n}{"a" * (n == 5)}">{word}</word>' for n, word in enumerate(WORDS.split(), 1))
    path = tmp_path / "basedata" / "berg_words.xml"
    path.write_text(f'<?xml version="1.0" encoding="windows-1250"?><words>{words}</words>', encoding="cp1250")
    return path


@pytest.fixture
def webnlg():
    return """<benchmark><entries><entry category="Scientist" eid="Id1">
      <modifiedtripleset>
        <mtriple>Ada_Venn | birthPlace | Leeds</mtriple><mtriple>Ada_Venn | motto | "'Try' | again"</mtriple>
      </modifiedtripleset>
      <lex comment="good">
        <sortedtripleset>
          <sentence><striple>Ada_Venn  | motto | "Try | again"</striple></sentence><sentence/>
          <sentence><striple>Ada_Venn | birthPlace | Leeds</striple></sentence>
        </sortedtripleset>
        <references><reference entity="Ada_Venn" tag="AGENT-1" type="pronoun">She</reference></references>
        <text>Try again, says Ada Venn.
          She was born in Leeds.</text>
      </lex>
      <lex>
        <sortedtripleset><sentence><striple>Ada_Venn | birthPlace | Leeds</striple></sentence></sortedtripleset>
        <text>Ada Venn is from Leeds.</text>
      </lex>
    </entry></entries></benchmark>"""


@pytest.fixture
def read(tmp_path):
    """Saves a text or bytes, and reads it under some settings."""

    def save_and_read(content, format="conllu", encoding=None, **settings):
        path = tmp_path / f"text.{format}"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(corpora.read(path, format, corpora.Settings(**settings), encoding))

    return save_and_read
