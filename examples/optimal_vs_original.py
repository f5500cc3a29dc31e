"""How an author's order compares with the optimum, and with every other order, under each metric."""

import ordering

# The CF lists of example 1 in Karamanis, Mellish, Poesio and Oberlander (2009), in the author's order.
ORIGINAL = [
    ["exhibit", "amphora"],
    ["exhibit", "painter"],
    ["painter", "big vases"],
    ["exhibit", "scene"],
    ["exhibit", "museum"],
    ["museum", "Germany"],
]

[trial] = ordering.evaluate([{"items": ORIGINAL}]).documents
for name, outcome in trial.metrics.items():
    print(f"{name}: original {outcome.original}, optimal {outcome.optimal} by {' '.join(outcome.order)}")
    print(f"  {outcome.rates.better:.1f}% of the other orders are better, {outcome.rates.equal:.1f}% equal")
