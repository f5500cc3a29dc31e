"""A text from a set of facts, and where in it each fact and each mention is."""

import realize

text = realize.generate(
    {
        "topic": "ada",
        "entities": {"ada": {"name": "Ada Venn", "short": "Venn", "pronoun": "she"}},
        "facts": [
            ["Brill_Optics", "founder", "ada"],
            ["ada", "birthDate", "1962-03-04"],
            ["Brill_Optics", "location", "Dover"],
            ["ada", "occupation", "chemist"],
            ["ada", "birthPlace", "Leeds"],
        ],
    }
)
print(text)

for sentence in text.sentences:
    print(f"\nFacts {', '.join(sentence.facts)}:")
    for mention in sentence.mentions:
        print(f"  {mention.start}-{mention.end} {mention.text!r}: {mention.entity}, {mention.form}")
