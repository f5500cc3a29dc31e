"""Finding the spaCy pipeline for a text. spaCy is an extra, and is imported only here."""

import re
import warnings
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from ordering.corpora.faults import NoParserError
from ordering.errors import OptionError, suggestion

if TYPE_CHECKING:
    from spacy.language import Language

NONE = "none"  # as a parser's name: items keep their words, and get no entities

_LANGUAGES = "en de ca da el es fi fr hr it ja ko lt mk nb nl pl pt ro ru sl sv uk zh".split()  # that have pipelines
_SIZES = ("sm", "md", "lg", "trf")
_WORD = re.compile(r"[\u3040-\u9fff]|(?<!\w )[^\W\d_]{2,}|\b[^\W\d_A-Z]{2,}")  # a capital in mid-sentence is a name's
_TELLING = 300  # characters, in which a language shows
_SURE = 0.3  # the share of English or German function words that no other language's text reaches


def pipeline_for(texts: Sequence[str], name: str | None = None) -> "Language":
    """The pipeline of that name or path, or else the smallest installed one for the language of the texts."""
    language = language_of(texts)
    if name is None:
        if language is None and sum(map(len, texts)) > _TELLING:
            warnings.warn("a text of no known language is parsed as English: choose with --parser", stacklevel=1)
        return _load(_default(language or "en"))
    pipeline = _load(name)
    if language in ("en", "de") and pipeline.lang not in (language, "xx"):
        warnings.warn(f"a text seems to be in {language!r}, and {name} is for {pipeline.lang!r}", stacklevel=1)
    return pipeline


def name_of(meta: dict[str, object]) -> str:
    """A pipeline as a signature names it."""
    return f"{meta['lang']}_{meta['name']}-{meta['version']}"


def language_of(texts: Iterable[str]) -> str | None:
    """The language whose function words the texts have, in whatever order; None if they have too few."""
    words = [word.lower() for text in texts for word in _WORD.findall(text)]

    def share(language: str) -> float:
        return sum(map(_function_words(language).__contains__, words)) / max(len(words), 1)

    # Loading every language's list takes seconds.
    best = max(_LANGUAGES[:2], key=share)
    if share(best) < _SURE:
        # Between kindred languages a short text cannot decide, and the user's pipelines do.
        best = max(_LANGUAGES, key=lambda each: share(each) * (1.5 if _installed(each) else 1))
    own, english = (_function_words(each).intersection(words) for each in (best, "en"))
    if best == "en":
        return best if len(own) > 2 else None
    return best if len(own - english) > max(1, 2 * len(english - own)) else None


@cache
def _function_words(language: str) -> frozenset[str]:
    return frozenset(_spacy().util.get_lang_class(language).Defaults.stop_words)


@cache
def _installed(language: str) -> str | None:
    names = sorted(name for name in _spacy().util.get_installed_models() if name.startswith(f"{language}_"))
    return next((name for size in _SIZES for name in names if name.endswith(f"_{size}")), None)


def _default(language: str) -> str:
    return _installed(language) or f"{language}_core_{'web' if language in ('en', 'zh') else 'news'}_sm"


@cache
def _load(name: str) -> "Language":
    spacy = _spacy()
    if not (spacy.util.is_package(name) or Path(name).exists()):
        if re.fullmatch(rf"[a-z]{{2,3}}_[a-z]+_[a-z]+_({'|'.join(_SIZES)})", name):
            raise NoParserError(
                f"the spaCy pipeline {name} is not installed: run `python -m spacy download {name}`,"
                " or name another with --parser"
            )
        hint = suggestion(name, spacy.util.get_installed_models()) or f"; give a name such as {_default('en')}"
        raise OptionError(f"no spaCy pipeline or folder {name!r}{hint}")
    try:
        pipeline: Language = spacy.load(name)
    except (OSError, ValueError, TypeError, AttributeError, ImportError) as error:
        raise OptionError(f"{name!r} does not load as a spaCy pipeline: {' '.join(str(error).split())}") from None
    return pipeline


def _spacy() -> ModuleType:
    try:
        import spacy
    except ImportError:
        raise NoParserError(
            'plain text needs spaCy: run `pip install ".[text]"` in factflow\'s folder,'
            " then `python -m spacy download en_core_web_sm` or your language's pipeline"
        ) from None
    return spacy
