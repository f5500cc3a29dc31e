"""How present an entity is to the hearer, and how much the speaker will make of it (Chiarcos 2011)."""

from realize.salience.factors import Factor
from realize.salience.profiles import Cumulation, Profile, Thresholds, load_profile
from realize.salience.situation import Occurrence, Situation, situations

__all__ = [
    "Cumulation",
    "Factor",
    "Occurrence",
    "Profile",
    "Situation",
    "Thresholds",
    "load_profile",
    "situations",
]
