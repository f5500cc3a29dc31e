"""Proper names, and the labels that only look like them."""
