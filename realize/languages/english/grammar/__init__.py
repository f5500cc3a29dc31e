"""From a planned sentence to its words."""
