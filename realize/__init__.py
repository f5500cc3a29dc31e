"""How it is said: facts in, a plan and an English text out."""
