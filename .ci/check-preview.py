#!/usr/bin/env python3
"""Uses `deckle preview` in real Chromium.

Usage: check-preview.py DECKLE [FOLDER FOR SCREENSHOTS]. Needs Playwright for Python, and `chromium` on the PATH.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

DECKLE = str(Path(sys.argv[1]).resolve())
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Resolves to the time at which a page's picture is replaced.
WATCH = """box => { window.replaced = new Promise((resolve, reject) => {
    setTimeout(reject, 120000);
    new MutationObserver(() => resolve(Date.now())).observe(box, {attributeFilter: ["data-shown"]}) }) }"""


@contextmanager
def previewing(page: Page, source: Path) -> Iterator[None]:
    command = [DECKLE, "preview", str(source), "--port", "0", "--no-open", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            page.goto(json.loads(server.stdout.readline())["url"])
            settled(page)
            yield
        finally:
            server.terminate()


def settled(page: Page) -> None:
    expect(page.locator("#status")).to_have_text("Up to date")


def save(path: Path, text: str) -> None:
    """As editors do that write a new file and rename it over the old."""
    scratch = path.with_name(f".{path.name}.new")
    scratch.write_text(text, encoding="utf-8")
    scratch.replace(path)


@contextmanager
def redrawing(page: Page, index: int = 0) -> Iterator[None]:
    box = page.locator(".page").nth(index)
    before = box.get_attribute("data-shown")
    yield
    expect(page.locator(f".page[data-index='{index}'][data-shown]:not([data-shown='{before}'])")).to_be_attached()


def photograph(page: Page, name: str) -> None:
    if len(sys.argv) > 2:
        page.screenshot(path=Path(sys.argv[2], f"{name}.png"))


def edit_a_game(page: Page, folder: Path) -> None:
    subprocess.run([DECKLE, "new", str(folder)], check=True, capture_output=True)
    game, cards = folder / "game.yaml", folder / "cards.csv"
    text = game.read_text(encoding="utf-8")
    with previewing(page, folder):
        expect(page.locator(".page img")).to_be_visible()
        page.evaluate("scrollTo(0, 300)")
        with redrawing(page):
            save(game, text.replace("Journal", "Diary"))
        with redrawing(page):
            game.rename(folder / "game.yaml~")
            game.write_text(text.replace("Journal", "Logbook"), encoding="utf-8")
        assert page.evaluate("scrollY") == 300

        markup = "<img src=x onerror=alert(1)>"
        save(game, text.replace("boxes: 6", f"boxes: {markup}"))
        expect(page.locator("#findings")).to_contain_text(f"boxes: {markup}")
        expect(page.locator(".stale .page img")).to_be_visible()
        assert page.locator("#findings img").count() == 0
        assert page.evaluate("scrollY") == 300
        photograph(page, "error")
        page.reload()
        expect(page.locator(".stale .page img")).to_be_visible()
        with redrawing(page):
            save(game, text.replace("title: The Last Caravan", "title: <b>Dunes</b>"))
        expect(page.locator("#title")).to_have_text("<b>Dunes</b>")
        expect(page.locator("#findings .error")).to_have_count(0)

        for control, value in [("#paper", "letter"), ("#ink", "mono")]:
            with redrawing(page):
                page.select_option(control, value)
        expect(page.locator(".safe")).to_be_hidden()
        page.check("#guides")
        expect(page.locator(".safe")).to_be_visible()
        photograph(page, "sheet")
        pdf = page.request.get(page.locator("#pdf").evaluate("link => link.href"))
        assert pdf.body().startswith(b"%PDF")

        page.select_option("#material", "pack")
        settled(page)
        for_four = page.locator(".page").count()
        page.fill("#players", "2")
        page.press("#players", "Enter")
        expect(page.locator(".page")).to_have_count(for_four - 2)

        page.select_option("#ink", "color")
        page.select_option("#material", "encounters")
        save(cards, cards.read_text(encoding="utf-8") + f"Too long,{'word ' * 220},sun,1\n")
        expect(page.locator(".page[data-index='5'] .mark.error").first).to_be_attached()
        expect(page.locator(".page[data-index='5'] img")).to_be_visible()
        expect(page.locator(".page[data-index='4'] .mark")).to_have_count(0)
        photograph(page, "overflow")

        save(game, text + "  book:\n    preroll: Book\n    from: road\n    count: 12\n")
        page.select_option("#material", "book")
        settled(page)
        expect(page.locator(".page img").first).to_be_visible()
        with redrawing(page):
            page.fill("#seed", "otter")
            page.press("#seed", "Enter")


def change_one_card_of_a_thousand(page: Page, folder: Path) -> None:
    (folder / "output").mkdir(parents=True)
    deck = folder / "deck.csv"
    rows = [f"Card {n},You find **{n} coins** under the floor. Who hid them there and why?" for n in range(1000)]
    save(deck, "\n".join(["title,text", *rows]))
    with previewing(page, deck):
        box = page.locator(".page").nth(500)
        box.scroll_into_view_if_needed()
        expect(box.locator("img")).to_be_visible()
        assert page.locator(".page img").count() < 60, "only the cards in view are drawn"
        settled(page)
        rows[500] = "Card 500,Changed."
        box.evaluate(WATCH)
        save(deck, "\n".join(["title,text", *rows]))
        assert page.evaluate("window.replaced"), "the changed card is drawn again"


def main() -> None:
    expect.set_options(timeout=120_000)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(viewport={"width": 1100, "height": 800})
        page.set_default_timeout(120_000)
        faults: list[str] = []
        page.on("pageerror", lambda error: faults.append(str(error)))
        edit_a_game(page, Path(folder, "game"))
        change_one_card_of_a_thousand(page, Path(folder, "deck"))
        assert not faults, faults


if __name__ == "__main__":
    main()
