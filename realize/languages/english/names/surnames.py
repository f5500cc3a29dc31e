"""The names of people.

>>> surname("Vincent van Gogh"), surname("Zhang Wei"), is_personal(["Dr", "Ketter"])
('van Gogh', '', True)
"""

import re
from collections.abc import Sequence

from realize.languages.english.names import gazetteer
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import pos

_PARTICLES = frozenset(
    "van von de der den del della di da du la le al bin ibn ter ten dos das st st. mac ap ben el abu".split()
)
_SUFFIXES = re.compile(r"(?:,? (?:[JS]n?r|II|III|IV|PhD|MD|[CKMOD]BE|MS?P|[KQ]C|FRS|Esq|RN|CPA)\.?)+$")
_SPANISH = re.compile(r"\w+(?:[eia]z|ía|ero|illo|ado|ales|eno)|Garcia|Torres|Flores|Ramos|Reyes|Cruz|Silva|Santos")
_TITLES = frozenset("The Saint St St. King Queen Prince Princess Pope Lord Lady Emperor Captain Mother DJ MC".split())
_ADDRESSES = frozenset("Mr Mrs Ms Miss Dr Prof Professor Rev Sir Dame".split())
# Where the family name comes first.
_FAMILY_FIRST = frozenset(
    """Wang Li Zhang Liu Chen Yang Huang Zhao Wu Zhou Xu Sun Ma Zhu Hu Guo He Lin Gao Luo Xi Mao Deng Tu Mo Ai
    Kim Park Choi Ban Moon Nguyen Nguyễn Tran Le Ho Aung Cheng Zheng Liang Xie Tang Feng Cao Peng Zeng Xiao Tian Jiang
    Cai Yuan Pham Phạm Trần Huynh Vu Dang Bui Jeong Kang Yoon""".split()
)
_PRONOUNS = ("He", "She", "You", "It")  # surnames too


def is_a_couple(words: Sequence[str]) -> bool:
    """Whether the words are two people's names: "Ida and Tom Roe"."""
    at = words.index("and") if "and" in words[1:-1] else 0
    return bool(at) and all(map(dictionary.is_given_name, (words[0], words[at + 1])))


def is_personal(words: list[str]) -> bool:
    """Whether the words are a given name or a form of address, and then a surname."""
    opens = words[0].rstrip(".") in _ADDRESSES or dictionary.is_given_name(words[0])
    royal = words[1:] and gazetteer.is_listed(words[-1], "forename")  # Maria Theresa has no surname
    return opens and len(words) < 5 and bool(surname(" ".join(words)) or words[0] in _ADDRESSES or royal)


def surname(name: str) -> str:
    """The family name in a person's name, or nothing where its shape leaves that in doubt."""
    words = _SUFFIXES.sub("", name).split()
    if len(words) < 2 or "," in "".join(words) or words[0] in _TITLES or name.endswith(("I", "V", "X")):
        return ""
    if _may_open_with_family(words) or gazetteer.is_listed(words[-1], "forename") or words[-1].endswith("dóttir"):
        return ""
    particles = (at for at in range(1, len(words) - 1) if words[at].lower() in _PARTICLES and words[at] != "Ben")
    start = next(particles, len(words) - 1)
    if start > 1 and _SPANISH.fullmatch(words[start - 1]) and not dictionary.is_given_name(words[start - 1]):
        return ""  # García Márquez is never Márquez
    plain = all(word[0].isupper() and not any(map(str.isdigit, word)) for word in (*words[:start], words[-1]))
    return " ".join(words[start:]) if plain and len(words[-1].rstrip(".")) > 1 and words[-1] not in _PRONOUNS else ""


def _may_open_with_family(words: list[str]) -> bool:
    """Park Ji-sung and Zhang Wei do, but not Kim Vale."""
    english = len(words[-1]) > 3 and words[0] == "Kim" and bool(pos(words[-1].lower()))
    return bool(re.fullmatch("[A-Z][a-z]+-[a-z]+", words[-1])) or (words[0] in _FAMILY_FIRST and not english)
