"""How predicates are worded: by a user's lexicon, the shipped one, or a guess."""

from realize.lexicon.entry import Entry
from realize.lexicon.lookup import Lexicon, load_lexicon

__all__ = ["Entry", "Lexicon", "load_lexicon"]
