"""Write every text of some inputs, a line each, so that `diff` shows what a change does to the output.

    python benchmarks/snapshot.py data corpora/webnlg/dev corpora/tables > before.txt

A change that only moves code leaves the file as it was.
"""

import sys
import warnings

import realize
from ordering import Document, InputError


def main():
    warnings.simplefilter("ignore")
    for source in realize.read(sys.argv[1:]):
        if isinstance(source, InputError):
            print("error:", source)
        elif not isinstance(source, Document):
            text = realize.generate(source)
            print(text.id, repr(text.text), [each.fact for each in text.unspoken], sep="\t")


if __name__ == "__main__":
    main()
