"""Spells a plan out in English, and tells the planner what English can say. Decides nothing about discourse."""
