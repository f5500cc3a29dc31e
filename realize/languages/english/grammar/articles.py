"""The indefinite article by sound.

>>> [indefinite(each) for each in ("hour", "union", "8-lane road", "MRI scanner", "NATO base")]
['an', 'a', 'an', 'an', 'a']
"""

import re
import unicodedata

from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import pos

_SILENT_H = re.compile(r"h(?:our(?!i)|onest|onou?r|onorar|eir|ors\b)")
_SOUNDS_LIKE_YOU = re.compile(
    r"eu(?!ler)|ewe|on(?:ce|e)\b|oui|uni(?![dmn])|uni(?:di|mo)|unani|u[bfkrstv][aeiou]|unesco|uefa|ukr|ugand|ulu|uy"
)
# Capitals that are said as a word begin like one: a consonant or an onset, a vowel, and more.
_SAID_AS_WORD = re.compile(r"(?:[FHLMNRS]|S[CHKLMNPTW]|F[LR])[AEIOU][A-Z]*[AEIOUY][A-Z]*|[A-Z]{1,3}[AEIOU][A-Z]{2,}")


def indefinite(phrase: str) -> str:
    """ "a" or "an", by how the phrase is pronounced."""
    plain = unicodedata.normalize("NFKD", phrase).encode("ascii", "ignore").decode()
    if number := re.match(r"\W*(\d[\d,]*)", plain):
        return "an" if _number_opens_with_vowel(number[1]) else "a"
    word = next(iter(re.findall(r"[A-Za-z]+", plain)), "")
    if _is_spelt_out(word):
        return "an" if word[0].upper() in "AEFHILMNORSX" else "a"
    word = word.lower()
    vowel = word.startswith(tuple("aeiou")) and not _SOUNDS_LIKE_YOU.match(word)
    return "an" if vowel or _SILENT_H.match(word) or word.startswith(("xb", "ytt")) else "a"


def _number_opens_with_vowel(number: str) -> bool:
    """Eleven and eighteen lead a group of two digits, or a year."""
    digits = number.replace(",", "")
    return digits[0] == "8" or (digits[:2] in ("11", "18") and (len(digits) % 3 == 2 or len(number) == 4))


def _is_spelt_out(word: str) -> bool:
    if letters := re.match(r"[A-Z]+(?![a-z])|[a-z](?![a-z])", word):
        by_shape = letters[0] not in dictionary.listed("grammar", "spelt-out") and _SAID_AS_WORD.fullmatch(letters[0])
        said = by_shape or letters[0] in dictionary.listed("grammar", "said-as-word")
        if not (said or (len(word) > 3 and pos(word.lower()))):
            return True
    return bool(word) and not re.search("[aeiouy]", word.lower())
