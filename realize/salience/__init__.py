"""How present an entity is to the hearer, and how much the speaker will make of it (Chiarcos 2011)."""

from realize.salience.factors import Factor
from realize.salience.profiles import load_profile
from realize.salience.scores import Cumulation, Profile, Thresholds
from realize.salience.situation import Occurrence, Situation, situations

__all__ = ["Cumulation", "Factor", "Occurrence", "Profile", "Situation", "Thresholds", "load_profile", "situations"]
