"""The words of a heading or a predicate."""
