"""How many texts the salience scores decide: those that change under another profile, or with one score for all.

python benchmarks/salience_effect.py corpora/webnlg/dev
"""

import sys
from dataclasses import replace

import realize
from realize.evaluation.form_choice import constants
from realize.salience.profiles import DEFAULT, load_profile, shipped_names


def texts(sources, profile):
    options = realize.Options(profile=profile)
    return [realize.generate(source, options).text for source in sources]


def main():
    sources = [each for each in realize.read(sys.argv[1:]) if len(each.facts) > 1]
    usual = texts(sources, DEFAULT)
    profile = load_profile()
    others = {}
    for level, constant in zip(("low", "middling", "high"), constants(profile), strict=True):
        others[f"constant, {level}"] = constant
        others[f"  for forms only, {level}"] = replace(profile, thresholds=constant.thresholds)
    others |= {name: name for name in shipped_names() if name != DEFAULT}
    print(f"{len(sources)} texts of two facts or more")
    for name, other in others.items():
        changed = sum(one != other for one, other in zip(usual, texts(sources, other), strict=True))
        print(f"{name:28}{changed:5} change")


if __name__ == "__main__":
    main()
