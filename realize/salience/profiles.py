"""Finding a profile: one that ships with the package, or a user's file.

>>> load_profile("centering").hearer_weights
{'gr_cl': 1.0}
"""

import os
from functools import cache
from pathlib import Path

from ordering.errors import OptionError, suggestion
from realize.salience.profile_file import read_profile
from realize.salience.scores import Profile

__all__ = ["DEFAULT", "Profile", "load_profile", "shipped_names"]

DEFAULT = "english"
_SHIPPED = Path(__file__).parent.parent / "defaults" / "profiles"


@cache
def shipped_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _SHIPPED.glob("*.toml")))


def load_profile(profile: str | os.PathLike[str] | Profile | None = None) -> Profile:
    """A shipped profile by its name, a user's by its path, or the default."""
    if isinstance(profile, Profile):
        return profile
    if profile is None:
        return _shipped(DEFAULT)
    if isinstance(profile, str) and profile.casefold() in shipped_names():
        return _shipped(profile.casefold())
    path = Path(profile)
    if not path.suffix and not path.exists():
        hint = suggestion(str(profile), shipped_names()) or f"; give a file or one of {', '.join(shipped_names())}"
        raise OptionError(f"unknown profile {str(profile)!r}{hint}")
    return read_profile(path)


@cache
def _shipped(name: str) -> Profile:
    return read_profile(_SHIPPED / f"{name}.toml")
