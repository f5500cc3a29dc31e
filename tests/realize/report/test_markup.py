import random
from html import escape

import pytest
from markdown_it import MarkdownIt

from realize.report.markup import html, markdown

TRICKY = [
    "*NSYNC is a <b>band</b> from AT&T; see [this](http://example.org) or ![that](x.png).",
    "1. FC Köln has `code`, ~~rules~~, &amp; &#42; and a back\\slash.",
    *("# 1 is a hit #", "> Ada", "- Ada", "+ Ada", "---", "___", "12) Ada", "```", "<!-- Ada -->", "[a]: b"),
]
PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def shown(text):
    return escape(text, quote=False)


@pytest.mark.parametrize("text", TRICKY)
def test_markdown_shows_as_the_text_itself(text):
    assert PARSER.render(markdown(text, text)) == f"<h2>{shown(text)}</h2>\n<p>{shown(text)}</p>\n"


def test_random_punctuation_stays_text_in_markdown():
    draw = random.Random(0)
    for _ in range(2000):
        text = "".join(draw.choices("a1 .)(*_`#<>[]!&;\\|~+-=:", k=draw.randint(1, 8))).strip() or "a"
        assert PARSER.render(markdown(text)) == f"<p>{shown(text)}</p>\n"


def test_ordinary_prose_needs_no_escapes():
    text = "Ada Venn (born 1962) runs Brill & Sons, a well-known firm.\n\n3.5 tonnes is its limit."
    assert markdown(text) == text


def test_html_escapes_heading_and_text():
    assert html("<script>", "<i>") == "<article>\n<h2>&lt;i&gt;</h2>\n<p>&lt;script&gt;</p>\n</article>"
