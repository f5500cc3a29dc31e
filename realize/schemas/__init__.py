"""JSON Schemas (draft 2020-12) of the input, and of the lines that `plan` and `generate --json` write.

>>> load_schema("input")["title"]
'factflow input'
"""

import json
from importlib.resources import files
from typing import Any

from ordering.errors import OptionError

NAMES = ("input", "plan")


def load_schema(name: str) -> dict[str, Any]:
    """The schema `input` or `plan`."""
    if name not in NAMES:
        raise OptionError(f"unknown schema {name!r}; choose from {', '.join(NAMES)}")
    schema: dict[str, Any] = json.loads(files(__name__).joinpath(f"{name}.schema.json").read_bytes())
    return schema
