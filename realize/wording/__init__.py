"""How each fact is worded."""
