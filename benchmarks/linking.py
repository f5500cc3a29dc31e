"""The links that factflow finds in plain text, against a corpus's own coreference.

    python benchmarks/linking.py corpora/gum corpora/pcc

The parser gets each sentence's text and nothing else. A mention is matched with the annotated one that overlaps it
most. A link, from a mention to its entity's last one, is right if both are matched with mentions of one entity.
"""

import argparse
import re
import time
from collections import Counter
from functools import partial
from itertools import pairwise

from ordering import Document, Item
from ordering.corpora.text import parse_items
from realize import Profile, read_documents
from realize.options import ENGLISH
from realize.readers.pronouns import link_pronouns
from realize.salience import load_profile

PROFILES = {"salience": load_profile(), "nearest that agrees": Profile(hearer_weights={})}


def characters(item, mention):
    """Where a mention stands in its sentence."""
    found = [match.span() for match in re.finditer(rf"(?<!\w){re.escape(mention.text)}(?!\w)", item.text)]
    words = partial(re.findall, r"\w+")
    start, end = min(found, key=lambda span: abs(len(words(item.text[: span[0]])) - mention.position), default=(0, 0))
    return set(range(start, end))


def matched(item, gold):
    """Each mention, with the annotated entity that it stands for, if any."""
    annotated = [(characters(gold, each), each.entity) for each in gold.mentions]
    for mention in item.mentions:
        own = characters(item, mention)
        overlaps = [(len(own & span) / len(own | span), entity) for span, entity in annotated if own & span]
        yield mention, max(overlaps, default=(0, None))[1]


def kind(mention):
    if mention.form == "pronoun":
        return "third-person pronouns" if mention.third_person else "I, we and you"
    return "names" if mention.form in ("name", "short") else "nouns"


def count_links(items, gold, counts):
    last, seen = {}, set()
    for item, annotated in zip(items, gold.items, strict=True):
        for mention, entity in matched(item, annotated):
            if mention.entity in last:
                counts[kind(mention), "found"] += 1
                counts[kind(mention), "right"] += entity is not None and entity == last[mention.entity]
            last[mention.entity] = entity
        for mention in annotated.mentions:
            counts[kind(mention), "gold"] += mention.entity in seen and mention.form != "reflexive"
            seen.add(mention.entity)


def count_threads(name, items, gold, counts):
    """Neighbouring sentences that share an entity, which is all that `nocb` asks."""
    for ours, theirs in zip(pairwise(items), pairwise(gold.items), strict=True):
        found, wanted = (not set(a.cf).isdisjoint(b.cf) for a, b in (ours, theirs))
        counts.update({(name, "found"): found, (name, "gold"): wanted, (name, "right"): found and wanted})


def measure(documents, profile):
    counts = Counter()
    for gold in documents:
        bare = Document(gold.id, tuple(Item(item.id, (), item.text, bare=True) for item in gold.items))
        found = parse_items(bare, linker=partial(link_pronouns, profile=profile, english=ENGLISH))
        count_links(found.parse.items, gold, counts)
        count_threads("neighbours, without pronouns", found.items, gold, counts)
        count_threads("neighbours, with pronouns", found.parse.items, gold, counts)
    return counts


def show(counts, rows):
    for row in rows:
        right, found, gold = (counts[row, key] for key in ("right", "found", "gold"))
        print(f"  {row:30}{gold:6} P {right / found:.3f} R {right / gold:.3f} F1 {2 * right / (found + gold):.3f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--half", choices=["dev", "test"], default="test", help="the rules were chosen on dev")
    arguments = parser.parse_args()
    for corpus in arguments.corpora:
        documents = [each for each in read_documents(corpus) if isinstance(each, Document)]
        documents = documents[arguments.half == "test" :: 2]
        sentences = sum(len(each.items) for each in documents)
        for name, profile in PROFILES.items():
            start = time.process_time()
            counts = measure(documents, profile)
            rate = sentences / (time.process_time() - start)
            print(f"{corpus}, {name}: {len(documents)} texts, {sentences} sentences, {rate:.0f} a second")
            show(counts, sorted({row for row, _ in counts}))


if __name__ == "__main__":
    main()
