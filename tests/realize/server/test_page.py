"""The workbench's jobs, done in a real browser."""

import re

import pytest

expect = pytest.importorskip("playwright.sync_api").expect

SHIPS = "Name,grt,hull,Builder\nTern,412,W,Brill Marine\nSkua,90,S,Orla Yard\n"
MARKUP = "<img src=x onerror=document.title=1>"
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
PATIENCE = 60_000  # milliseconds


@pytest.fixture(scope="module")
def address(serving):
    expect.set_options(timeout=PATIENCE)
    with serving() as address:
        yield address


@pytest.fixture
def page(browser, address):
    """Afterwards checks that the page raised no error, broke no policy and fetched nothing from elsewhere."""
    with browser.new_context(viewport={"width": 1300, "height": 800}) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        page.on("console", lambda each: "Failed to load" in each.text or faults.append(each.text))
        page.on("request", lambda each: each.url.removeprefix("blob:").startswith(address) or faults.append(each.url))
        page.goto(address)
        expect(page.get_by_text("Drop a sheet")).to_be_visible()
        yield page
    assert faults == []


def drop(page, name, text=SHIPS):
    page.evaluate(DROP, [name, text])
    return page.locator(".row .prose").first


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def downloaded(page, name):
    with page.expect_download(timeout=PATIENCE) as download:
        press(page, name)
    return download.value.suggested_filename, download.value.path().read_text(encoding="utf-8")


def test_from_a_dropped_file_to_downloaded_texts(page):
    first = drop(page, "fleet.csv")
    page.get_by_label("Each row is a").fill("ferry")
    press(page, "Checks", "tab")
    page.locator(".findings button", has_text="grt").click()
    page.get_by_role("textbox", name="Wording").fill("{s} displaces ")
    press(page, "this value")
    page.get_by_label("Unit").fill("metres")
    page.get_by_label("Convert to").fill("kg")
    expect(page.locator(".mistake")).to_have_text("'metres' cannot be converted to 'kg'.")
    page.get_by_label("Unit").fill("tonnes")
    expect(first).to_contain_text("displaces 412,000 kg")
    page.get_by_label("Convert to").fill("")
    expect(first).to_contain_text("displaces 412 tonnes")
    first.locator(".clause", has_text="hull").click()
    expect(page.locator(".evidence dd")).to_have_text("W")
    page.get_by_role("textbox", name="Wording").fill("{s} is made of {o}")
    page.get_by_label("Label for W").fill("wood")
    page.get_by_label("Label for S").fill("steel")
    expect(first).to_contain_text("made of wood")
    press(page, "Move hull earlier")
    first.locator(".clause", has_text="Brill").click()
    press(page, "Drop this column")
    expect(first).not_to_contain_text("Brill")
    shown = [each.strip() for each in page.locator(".row .prose").all_inner_texts()]
    assert 0 < shown[1].index("steel") < shown[1].index("90 tonnes")
    press(page, "Download")
    page.get_by_label("Plain text").check()
    assert downloaded(page, "Download 2 texts") == ("fleet-texts.txt", f"Tern\n{shown[0]}\n\nSkua\n{shown[1]}\n")
    expect(page.locator("dialog pre")).to_contain_text("fleet.csv --lexicon fleet.toml --to text --headings")
    name, lexicon = downloaded(page, "Download the lexicon")
    assert (name, 'type = "ferry"' in lexicon) == ("fleet.toml", True)


def test_a_mistake_shows_by_its_field_and_survives_a_reload(page):
    first = drop(page, "mistakes.csv")
    first.locator(".clause", has_text="412").click()
    wording = page.get_by_role("textbox", name="Wording")
    wording.fill("{s} has {o} tons")
    expect(first).to_contain_text("412 tons")
    wording.fill("{s} has {[mast]}")
    for _ in range(2):
        expect(wording).to_have_accessible_description(re.compile("column 'mast'"))
        expect(first).to_contain_text("412 tons")
        page.reload()
    press(page, "Undo")
    expect(wording).to_have_value("{s} has {o} tons")
    press(page, "TOML", "tab")
    toml = page.get_by_label("The lexicon as TOML")
    toml.fill(toml.input_value() + "hull = oops\n")
    expect(page.get_by_role("alert")).to_contain_text("Not valid TOML")
    expect(first).to_contain_text("412 tons")
    press(page, "Undo")
    expect(page.get_by_role("alert")).to_have_count(0)
    press(page, "Undo")
    expect(first).not_to_contain_text("tons")


def test_by_keyboard_in_a_narrow_window(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.get_by_role("button", name="Coastal walks").press("Enter")
    page.get_by_label("Search the cells").press_sequentially("saltpan")
    expect(page.locator(".row")).to_have_count(1)
    for key in ("Tab", "Tab", "Tab", "ArrowRight", "Enter", "End"):
        page.keyboard.press(key)
    page.keyboard.type(" in all")
    expect(page.locator(".row .prose")).to_contain_text("covers 4.2 km in all")
    page.keyboard.press("Escape")
    expect(page.locator(":focus")).to_contain_text("covers 4.2 km")
    assert (
        page.evaluate("[...document.querySelectorAll('html, .scroller, #panel > *')].map(it => it.scrollWidth)")
        == [360] * 3
    )
    page.keyboard.press("Control+z")
    expect(page.locator(".row .prose")).not_to_contain_text("in all")


def test_markup_stays_text_in_rows_fields_and_tableaux(page):
    first = drop(page, "<b>.csv", f"Name,Builder,{MARKUP}\nTern {MARKUP},Brill {MARKUP},{MARKUP}\nSkua,Orla Yard,b\n")
    first.locator(".clause.literal").click()
    expect(page.locator("#panel h2")).to_contain_text(MARKUP)
    press(page, "Why", "tab")
    first.locator(".mention").first.click()
    expect(page.locator("#why h3").first).to_contain_text(MARKUP)
    expect(page.locator("#why .tableau").first).to_contain_text("decided by")
    assert page.locator("main img, aside img").count() == 0


def test_an_edit_waits_for_a_server_that_does_not_answer(page):
    first = drop(page, "away.csv")
    expect(page.locator("#tab-checks .sign")).to_be_visible()  # a check still to come would send the edit itself
    first.locator(".clause", has_text="412").click()
    page.route("**/api/**", lambda route: route.abort())
    page.get_by_role("textbox", name="Wording").fill("{s} has {o} tons")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    page.unroute("**/api/**")
    press(page, "Try again")
    expect(first).to_contain_text("412 tons")


def test_a_bad_file_a_lexicon_and_a_pasted_answer(page):
    drop(page, "empty.csv", "")
    expect(page.get_by_role("alert")).to_have_text("The file is empty.")
    first = drop(page, "pasted.csv")
    expect(first).to_contain_text("grt")
    drop(page, "own.toml", '[predicates]\ngrt = "{s} has {o} tons"')
    expect(first).to_contain_text("412 tons")
    press(page, "Assistant", "tab")
    press(page, "Copy the request")
    assert "Brill Marine" in page.get_by_label("The request").input_value()
    page.get_by_label("Its answer").fill('```toml\n[predicates]\ngrt = "{s} measures {o}"\n```')
    press(page, "Check and use it")
    expect(first).to_contain_text("measures 412")


def test_sentences_stand_beside_their_best_order(page):
    pytest.importorskip("en_core_web_sm")
    press(page, "Sentences", "link")
    page.get_by_role("textbox").fill("One is too few.")
    press(page, "Find the best order")
    expect(page.get_by_role("alert")).to_contain_text("Paste from 2 to 200")
    page.get_by_role("textbox").fill("The torc lay in a marsh. The farmer owns a dog. A farmer found the torc.")
    press(page, "Find the best order")
    expect(page.locator(".orders tbody th")).to_have_text([*"123132"])
    expect(page.locator(".orders h2")).to_have_text(["Original nocb 1", "Best order nocb 0"])
