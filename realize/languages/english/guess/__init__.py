"""Wordings made from a heading's own words."""
