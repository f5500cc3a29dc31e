"""Records: JSON objects, Python's own, and the rows of data frames and databases. Each is a row of a wide sheet."""
