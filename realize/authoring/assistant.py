"""A lexicon from an assistant: asked for, checked, sent back with its errors, and vetted before anyone sees it."""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ordering.errors import InputError
from realize.authoring.chat import Assistant
from realize.authoring.checking import Report, check
from realize.authoring.findings import Finding
from realize.authoring.profiles import Data, Survey
from realize.authoring.prompts import SAMPLE_ROWS, matter, prompt
from realize.authoring.review import added, stated, stated_by_rows, without_slots
from realize.authoring.statements import Key, annotated, as_toml, statements
from realize.options import Options
from realize.wording.entry import Origin

ROUNDS = 3  # requests in all
_FILE = "answer"
_LONGEST_ANSWER = 1500  # lines
_MOST_ERRORS = 40  # that are sent back


class Answer(NamedTuple):
    text: str  # a lexicon that loads
    report: Report  # on that text


def ask(
    assistant: Assistant,
    data: Data,
    survey: Survey,
    options: Options,
    about: str = "",
    rows: int = SAMPLE_ROWS,
    tell: Callable[[str], None] = lambda _: None,
) -> Answer:
    """The answer with the fewest errors, vetted. With no `rows`, no value is sent, not even in an error."""
    messages = [{"role": "user", "content": prompt(survey, options, about, rows)}]
    told = matter(survey, options, about, rows)
    answers: list[tuple[bool, int, int, str]] = []
    for number in range(1, ROUNDS + 1):
        try:
            reply = assistant.answer(messages)
            lexicon = Origin(_FILE, _block(reply))
        except InputError as error:
            if not answers:
                raise
            tell(f"{error}; its earlier answer is used")
            break
        report = check(data, survey, [lexicon], options)
        errors = [*report.errors, *_inventions(report, told)]
        errors += [Finding(True, "", "the answer holds no lexicon")] * (not errors and _is_empty(report))
        tell(f"answer {number} has {len(errors)} error{'s' * (len(errors) != 1)}")
        answers.append((_is_empty(report), len(errors), -number, reply))
        if not errors:
            break
        listed = "\n".join(str(each._replace(example=each.example if rows else "")) for each in errors[:_MOST_ERRORS])
        request = f"The check found these errors. Answer with the whole lexicon, corrected.\n\n{listed}"
        messages[1:] = [{"role": "assistant", "content": reply}, {"role": "user", "content": request}]
    return vet(min(answers)[-1], data, survey, options, told)


def vet(reply: str, data: Data, survey: Survey, options: Options, told: str) -> Answer:
    """The lexicon in a reply, with what fails or states a number that it was not `told` commented out."""
    text = as_toml(_block(reply))
    strays = {key for key, _, _ in statements(text) if key and key[0] not in ("rows", "predicates")}
    text = annotated(text, dict.fromkeys(strays - {("version",)}, "it is under neither [rows] nor [predicates]"), True)
    entries = _entries(text)
    while True:  # leaving out one entry may leave another without its parts
        report = check(data, survey, [Origin(_FILE, text)], options)
        failing = _by_key((each for each in (*report.errors, *_inventions(report, told)) if each.file), text)
        if not failing:
            break
        text = annotated(text, failing, True)
    if _is_empty(report) and "LEFT OUT" not in "".join(text.partition("[predicates")[1:]):
        raise InputError(f"the assistant's answer holds no lexicon: it opens {reply.strip()[:80]!r}")
    if len(entries) > 1 and not _entries(text):  # so what it says of the rows is likely of another table too
        raise InputError(f"none of the assistant's {len(entries)} entries fits this table; try a larger model")
    return Answer(annotated(text, _by_key((it for it in report.findings if not it.error), text), False), report)


def _entries(text: str) -> set[Key]:
    return {key for key, _, _ in statements(text) if key[:1] == ("predicates",) and key[1:]}


def _block(reply: str) -> str:
    """The last block of TOML in a reply, or else its longest block, or else all of it."""
    reply = reply.rpartition("</think>")[2].replace("\r\n", "\n")
    blocks = re.findall(r"^ *``` *(\w*) *\n(.*?)(?:^ *```|\Z)", reply, re.M | re.S)
    whole = [text for _, text in blocks if "[predicates" in text]
    text = whole[-1] if whole else max((text for _, text in blocks), key=len, default=reply)
    if text.count("\n") > _LONGEST_ANSWER:
        raise InputError(f"the assistant's answer has more than {_LONGEST_ANSWER:,} lines")
    return str(text).strip()


def _is_empty(report: Report) -> bool:
    return not any(file.entries or any(file.rows or ()) for file in report.lexicon.files)


def _inventions(report: Report, told: str) -> Iterator[Finding]:
    for file in report.lexicon.files:
        texts = [(entry.name, "", [*stated(entry), entry.spec.unit]) for entry in file.entries]
        if file.rows:
            texts += [("rows", key, [text]) for key, text in stated_by_rows(file.rows).items()]
        for name, key, said in texts:
            terms = added(map(without_slots, said), [told], report.lexicon.language)
            if numbers := [each.text for each in terms if each.kind == "number"]:
                message = f"it states {', '.join(numbers)}, which is nowhere in the request"
                yield Finding(True, name, message).at(file.origin, key)


def _by_key(findings: Iterable[Finding], text: str) -> dict[Key, str]:
    """The messages for each statement that is still live: an entry by its name, anything else by its line."""
    keys = [key for key, lines, _ in statements(text) for _ in lines]
    entries = tomllib.loads(text).get("predicates")
    notes: dict[Key, list[str]] = {}
    for each in findings:
        line = keys[int(each.place[5:]) - 1] if each.place.startswith("line ") else ()
        named = isinstance(entries, dict) and each.name in entries and ("predicates", each.name) in keys
        if key := ("predicates", each.name) if named else line:
            notes.setdefault(key, []).append(each.message)
    return {key: "; ".join(messages) for key, messages in notes.items()}
