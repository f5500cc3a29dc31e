"""Getting a table's description written: a survey of its columns, a draft, a check, and an assistant's help."""

from realize.authoring.assistant import Answer, ask, vet
from realize.authoring.chat import Assistant
from realize.authoring.checking import Report, check
from realize.authoring.drafts import draft
from realize.authoring.findings import Finding
from realize.authoring.profiles import Data, Survey, survey
from realize.authoring.prompts import matter, prompt

__all__ = [
    "Answer",
    "Assistant",
    "Data",
    "Finding",
    "Report",
    "Survey",
    "ask",
    "check",
    "draft",
    "matter",
    "prompt",
    "survey",
    "vet",
]
