"""A host system that has its own sentences, and asks only for their order."""

import ordering

# Each sentence with the entities that it mentions, the most prominent first.
SENTENCES = {
    "what": ("This torc is a gold neck ring.", ["torc", "ring"]),
    "museum": ("The museum opened in 1894.", ["museum"]),
    "found": ("The torc was dug up by Edith Marsh.", ["torc", "marsh"]),
    "gift": ("Marsh left her finds to the Orla Museum.", ["marsh", "finds", "museum"]),
    "weight": ("The torc weighs 740 grams.", ["torc"]),
    "finder": ("Marsh was an archaeologist.", ["marsh"]),
}

items = [{"id": key, "cf": entities} for key, (_, entities) in SENTENCES.items()]
result = ordering.order({"items": items}, metric="nocb", first="what")

print(" ".join(SENTENCES[key][0] for key in result.order))
print(f"{result.metric} {result.score}, {result.status}")
