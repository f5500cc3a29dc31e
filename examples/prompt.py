"""A plan as a prompt: factflow decides what is said where, and a language model only finds the words.

python examples/prompt.py [FACTS]
"""

import sys
from pathlib import Path

import realize
from ordering import InputError
from realize import read

INSTRUCTIONS = """\
Write a short text from this plan, one sentence for each numbered step, in this order.
State every fact, add none, and refer to each entity as the step says."""

FORMS = {
    "pronoun": "a pronoun",
    "reflexive": "a reflexive pronoun",
    "demonstrative": '"this" and a noun',
    "short": "its short name",
    "definite": '"the" and a noun',
    "name": "its full name",
    "indefinite": '"a" and a noun',
}


def prompt(source):
    facts = {fact.id: fact for fact in source.facts}

    def name(thing):
        if not isinstance(thing, str):
            return f"{thing.text} {thing.unit}".strip()
        declared = source.entities.get(thing)
        return (declared and declared.name) or thing.replace("_", " ")

    lines = [INSTRUCTIONS]
    for number, sentence in enumerate(realize.plan(source).sentences, 1):
        lines.append(f"\n{number}. Facts:")
        for fact in map(facts.get, sentence.facts):
            scope = "".join(f" | {key}: {value}" for key, value in fact.scope.to_json().items())
            lines.append(f"   - {name(fact.subject)} | {fact.predicate} | {name(fact.object)}{scope}")
        lines.append("   References:")
        for mention in sentence.mentions:
            if mention.form != "value":
                lines.append(f"   - {name(mention.entity)} as {mention.role}, by {FORMS[mention.form]}")
    lines += [
        f'\n{entity.name or entity.id} is "{entity.pronoun}".' for entity in source.entities.values() if entity.pronoun
    ]
    return "\n".join(lines)


for source in read(sys.argv[1:] or Path(__file__).parents[1] / "data" / "biography.json"):
    if isinstance(source, InputError):
        sys.exit(str(source))
    print(prompt(source))
