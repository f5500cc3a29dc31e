"""The build's one step: derive the tables of word forms."""

import runpy
from pathlib import Path
from typing import Any, get_args

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WordForms(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        forms = runpy.run_path(str(Path(self.root, "realize/languages/english/words/forms.py")))
        for table in get_args(forms["Table"]):
            forms["save"](table, forms["derive"](table))
