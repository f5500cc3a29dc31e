"""How soon the workbench's texts follow an edit, in headless Chromium, on a long sheet.

python benchmarks/workbench.py [--table FILE.csv] [--rows 10000] [--edits 40] [--screenshot docs/workbench.png]

The table, by default the sample of walks, is lengthened as in sheets.py. An edit types a new wording for a column.
Its time runs from the input event to the frame in which the last row in view has the new words.
"""

import argparse
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright
from service import megabytes, processor_seconds, serving
from sheets import lengthened

WALKS = Path(__file__).parent.parent / "realize/server/workbench/samples/walks.csv"
TIMED_EDIT = """async (words) => {
  const box = document.querySelector("#panel textarea"), start = performance.now();
  box.value = `{s} ${words} {o}`;
  box.dispatchEvent(new Event("input"));
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(".rows").textContent.includes(words));
  return performance.now() - start;
}"""


def measure(page, server, port, edits):
    start = time.perf_counter()
    page.goto(f"http://127.0.0.1:{port}/")
    page.locator(".row .clause.literal").first.click()
    print(f"opened in {time.perf_counter() - start:.1f} s: {page.locator('.pager span').inner_text()}")
    used = processor_seconds(server)
    times = sorted(page.evaluate(TIMED_EDIT, f"has mark {number} with") for number in range(edits))
    each = (processor_seconds(server) - used) / edits * 1000
    print(f"an edit: median {statistics.median(times):.0f} ms, worst {times[-1]:.0f} ms")
    print(f"the server: {each:.0f} ms of processor time an edit, {megabytes(server)} MB")


def photograph(page, port, path):
    page.goto(f"http://127.0.0.1:{port}/#/")
    page.get_by_role("button", name="Coastal walks").click()
    page.locator(".row .clause", has_text="mins").first.click()
    page.get_by_role("textbox", name="Wording").fill("{s} takes about {o} minutes")
    page.locator(".row .clause", has_text="moderate").first.click()
    page.locator(".sign", has_text="1").wait_for()
    page.mouse.move(0, 0)
    page.screenshot(path=path)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--table", type=Path, default=WALKS)
    parser.add_argument("--rows", type=int, default=10_000)
    parser.add_argument("--edits", type=int, default=40)
    parser.add_argument("--screenshot", help="take the picture for the docs instead")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        if not lengthened(given.table, given.rows, table := Path(folder, "long.csv")):
            parser.error("the table needs three columns and ten rows")
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        page = browser.new_page(viewport={"width": 1360, "height": 800})
        page.set_default_timeout(300_000)
        with serving(table, "--state", Path(folder, "state")) as (server, port):
            if given.screenshot:
                photograph(page, port, given.screenshot)
            else:
                measure(page, server, port, given.edits)


if __name__ == "__main__":
    main()
