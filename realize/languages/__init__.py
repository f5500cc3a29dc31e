"""A folder for each language, behind the protocols that the earlier stages declare."""
