"""The page that explains a text, in a real browser where there is one."""

import json
import re
from html import unescape

import pytest

import realize
from realize.report.text_page import page
from realize.report.text_view import view_of

MARKUP = '</script><img src=x onerror="document.title=1">'
HOSTILE = {
    "id": MARKUP,
    "entities": {MARKUP: {"name": MARKUP, "pronoun": "it"}},
    "facts": [{"id": MARKUP, "subject": MARKUP, "predicate": "<i>likes</i>", "object": "<b>tea"}],
}


@pytest.fixture(scope="module")
def text(root):
    return realize.generate(json.loads((root / "data/biography.json").read_bytes()))


@pytest.fixture
def show(browser, tmp_path):
    """Opens the page of some texts, and afterwards checks that it raised no error and fetched nothing."""
    tab, path = browser.new_page(), tmp_path / "page.html"
    events = []
    tab.on("console", lambda message: events.append(message.text))
    tab.on("pageerror", events.append)
    tab.on("request", lambda request: events.append(request.url))

    def open_page(*texts):
        path.write_text(page([view_of(each) for each in texts]), encoding="utf-8")
        tab.goto(path.as_uri())
        return tab

    yield open_page
    tab.close()
    assert events == [path.as_uri()]


def mentions(text, entity):
    return [each for sentence in text.sentences for each in sentence.mentions if each.entity == entity]


def test_hover_and_focus_light_every_mention_of_one_entity(show, text):
    tab = show(text)
    assert " ".join(tab.inner_text(".text .prose").split()) == text.text
    tab.locator(".mention", has_text="Ada Venn").first.hover()
    assert tab.locator(".mention.lit").all_inner_texts() == [each.text for each in mentions(text, "ada")]
    assert tab.locator(".node.lit text").all_text_contents() == ["Ada Venn"]
    tab.hover("h1")
    assert tab.locator(".lit").count() == 0
    tab.locator(".mention", has_text="Brill").first.focus()
    assert tab.locator(".mention.lit").all_inner_texts() == [each.text for each in mentions(text, "brill")]


def test_a_clicked_mention_shows_its_salience_and_its_tableau(show, text):
    tab = show(text, text)
    pronoun = next(each for each in mentions(text, "ada") if each.form == "pronoun")
    tab.locator("#t2").get_by_role("button", name=pronoun.text, exact=True).first.click()
    panel = tab.locator("#t2 .panel:visible")
    assert panel.locator("dd").first.inner_text() == f"{pronoun.hsal:.2f}"
    assert panel.locator("th.winner").inner_text().endswith("pronoun")
    assert panel.locator(".deciding th").inner_text() == pronoun.reference.tableau.decided_by
    assert "Sentence 1" in tab.locator("#t1 .panel:visible").text_content()


def test_the_keyboard_reaches_a_sentences_facts(show, text):
    tab = show(text)
    tab.get_by_label("Explain sentence 2").press("Enter")
    listed = [each.get_attribute("title") for each in tab.locator(".panel:visible li").all()]
    assert sorted(listed) == sorted(f"Fact {fact}" for fact in text.sentences[1].facts)
    assert tab.locator(".branch.current").count() == len(listed)
    assert tab.locator(".centering .current th").inner_text() == "2"
    tab.keyboard.press("Tab")
    tab.keyboard.press("Space")
    assert "Mention in sentence 2" in tab.locator(".panel:visible").text_content()


def test_users_text_stays_text(show):
    tab = show(realize.generate(HOSTILE))
    assert tab.inner_text("h1") == MARKUP
    assert (tab.locator("img").count(), tab.locator("script").count()) == (0, 1)


def test_a_narrow_screen_does_not_scroll_sideways(show, text):
    tab = show(text)
    tab.set_viewport_size({"width": 380, "height": 700})
    assert tab.evaluate("document.documentElement.scrollWidth") <= 380


def test_a_text_with_nothing_to_say_lists_its_unspoken_facts():
    text = realize.generate([("Ada", "sameAs", "Q1")])
    assert text.text == ""
    assert text.unspoken[0].reason in unescape(page([view_of(text)]))


def test_a_notebook_shows_the_text_itself(text):
    for each in text, realize.generate(HOSTILE):
        html = each._repr_html_()
        assert unescape(re.sub(r"<[^>]*>", "", html)).strip() == each.text
        assert "hsal" in html


def test_an_entity_that_a_label_renames_has_a_name_in_the_view(tmp_path):
    (tmp_path / "own.toml").write_text('[predicates]\nport = { say = "{s} calls at {o}", labels = { D = "Dunmere" } }')
    view = view_of(realize.generate({"name": "Tern", "port": "D"}, lexicon=tmp_path / "own.toml"))
    assert [view.names[each.entity] for each in view.sentences[0].mentions] == ["Tern", "Dunmere"]
