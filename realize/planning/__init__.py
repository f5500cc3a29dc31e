"""From messages to a plan: order, roles, sentences and referring forms. Knows no language."""
