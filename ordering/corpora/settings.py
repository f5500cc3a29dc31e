"""How an annotated text becomes items with ranked CF lists."""

from dataclasses import dataclass
from typing import Literal, get_args

from ordering.errors import OptionError, suggestion

Unit = Literal["sentence", "clause"]
Ranking = Literal["role", "position", "information"]
Passives = Literal["surface", "underlying"]
Split = Literal["sentence", "line", "paragraph"]


@dataclass(frozen=True, slots=True)
class Settings:
    """The parameters that centering leaves open."""

    utterance: Unit = "sentence"  # or each finite clause
    ranking: Ranking = "role"  # role then position; position alone; or old before new, then position
    passives: Passives = "surface"  # `underlying` makes the agent the subject and the patient the object
    keep_first: bool = False  # the first item stays first
    bridging: bool = False  # a mention also realizes the entity that the corpus says it bridges to
    split: Split = "sentence"  # what an item of plain text is
    parser: str | None = None  # a spaCy pipeline's name or path, or "none"; by default one for the text's language

    def __post_init__(self) -> None:
        for name, kind in ("utterance", Unit), ("ranking", Ranking), ("passives", Passives), ("split", Split):
            value, valid = getattr(self, name), get_args(kind)
            if value not in valid:
                hint = suggestion(str(value), valid) or f"; choose from {', '.join(valid)}"
                raise OptionError(f"unknown {name} {value!r}{hint}")


DEFAULTS = Settings()
