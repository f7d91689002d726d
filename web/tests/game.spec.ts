import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import {
  deckle,
  downloaded,
  expect,
  expectAccessible,
  pagesReady,
  PHONE,
  PROJECT,
  readPdf,
  test,
  tool,
  withoutEngine,
} from "./harness";
import { button, editor, give, press, projectFolder, rewrite, SHEET } from "./steps";

const LOOP = "#for a in range(9999) { for b in range(9999) { for c in range(9999) { let d = c } } }";

const activeLine = (page: Page) => page.locator(".cm-activeLine");

async function openGame(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  await page.goto("?make=game");
  await give(page, files);
}

test("the starter becomes a pack, by keyboard alone", async ({ page }) => {
  await page.goto("?make=game");
  await button(page, "Open the starter").waitFor();
  await expectAccessible(page);
  await press(page, "Open the starter");
  await pagesReady(page);
  await expectAccessible(page);
  const before = await page.locator(".viewer-page").first().getAttribute("data-shown");

  await press(page, "Add a block");
  await expect(page.getByRole("dialog").locator("img")).toHaveCount(20);
  await expectAccessible(page);
  await press(page, /^rating /);
  await expect(activeLine(page)).toContainText("- rating:");
  await page.keyboard.type("Grit");
  await page.keyboard.press("Enter");
  await page.keyboard.type("hi");
  await expect(page.getByRole("option", { name: "hint", selected: true })).toBeVisible();
  await expect(page.locator(".cm-completionInfo")).toContainText("explanation");
  // For a moment after the list opens, the editor takes Enter for a new line.
  await page.waitForTimeout(100);
  await page.keyboard.press("Enter");
  await page.keyboard.type("Spend it to walk on.");
  await expect(activeLine(page)).toHaveText(/^ {8}hint: Spend it to walk on\.$/);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("End");
  await page.keyboard.type("\n- field: Oath");
  await expect(activeLine(page)).toHaveText(/^ {6}- field: Oath$/);
  await pagesReady(page);
  await expect(page.locator(".viewer-page").first()).not.toHaveAttribute("data-shown", before ?? "");

  // Tab indents, unless Escape comes first.
  await page.keyboard.press("Escape");
  const pack = await downloaded(page, () => press(page, "Download the pack"));
  expect(pack).toMatch(/my-game-pack\.pdf$/);
  expect(readPdf(pack).text).toMatch(/The Last Caravan.*Grit.*Spend it to walk on\..*Oath.*The mirage/);

  await page.reload();
  await pagesReady(page);
  const folder = await projectFolder(page);
  deckle("build", folder, "--seed", "preview", "-o", `${folder}-built`);
  expect(readFileSync(`${folder}-built/my-game/pack.pdf`).equals(readFileSync(pack))).toBe(true);
});

test("a fault and its line lead to each other, on a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const cards = `title,text\nShort,Fits.\nLong,${"word ".repeat(300)}\n`;
  const game = `${SHEET}      - text: Tide \uE000\n  omens:\n    deck: Omens\n    cards: cards.csv\n`;
  await openGame(page, { "game.yaml": game, "cards.csv": cards });
  const mark = page.locator(".viewer-mark[data-severity=error]");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("\uE000");
  await expectAccessible(page);
  await page.locator(".cm-fault-error").click();
  await expect(mark).toBeFocused();
  await expect(mark).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await mark.click();
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press("Delete");
  await expect(activeLine(page)).toHaveText("      - text: Tide ");
  await pagesReady(page);

  // The pack has a fault that the sheet did not show, and it is in another file.
  await button(page, "Download the pack").click();
  await expect(page.getByLabel("Pages to show")).toHaveValue("pack");
  await page.locator(".finding[data-severity=error]").getByRole("button", { name: "cards.csv, line 3" }).click();
  await expect(page.getByLabel("File", { exact: true })).toHaveValue("cards.csv");
  await expect(activeLine(page)).toContainText("Long,word");
});

test("files are added, renamed, deleted and dropped", async ({ page }) => {
  await openGame(page, { "game.yaml": SHEET, "old.csv": "title\nOne\n" });
  await button(page, "Files").click();
  // As when the file chooser is left without a choice.
  await page.locator("input[multiple]").dispatchEvent("cancel", { bubbles: true });
  await give(page, { "cut.zip": "PK" });
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("cut.zip cannot be opened");
  await button(page, "Dismiss").click();
  await button(page, "Rename old.csv").click();
  await page.getByLabel("New name for old.csv").fill("GAME.yaml");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("That name is taken by game.yaml.");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "Rename old.csv").click();
  await page.getByLabel("New name for old.csv").fill("decks/new");
  await page.keyboard.press("Enter");
  await button(page, "Delete decks/new.csv").click();
  await expect(button(page, "decks/new.csv")).toBeHidden();
  await button(page, "Undo").click();
  await page.getByLabel("A new file").fill("map.png");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("A picture cannot be typed.");
  await page.getByLabel("A new file").fill("notes.md");
  await page.keyboard.press("Enter");
  await expect(editor(page)).toBeFocused();
  await expect(editor(page)).toHaveAccessibleName("Text of notes.md");
  await rewrite(page, "Ideas.");

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], "sea chart.png"));
      return transfer;
    },
    [...readFileSync(`${PROJECT}/docs/images/reference/blocks/figure.png`)],
  );
  await editor(page).dispatchEvent("drop", { dataTransfer });
  await button(page, "Put it on a page").click();
  await expect(editor(page)).toContainText('file: "sea chart.png"');
  await pagesReady(page);
  const pdf = await downloaded(page, () => button(page, "Download the PDF").click());
  expect(tool("pdfimages", "-list", pdf)).toMatch(/ image /);
  const zip = await downloaded(page, () => button(page, "Download the project as a zip").click());
  expect(tool("unzip", "-p", zip, "*/decks/new.csv", "*/notes.md")).toBe("title\nOne\nIdeas.");
  expect(tool("unzip", "-Z1", zip)).not.toContain("old.csv");
});

test("a template that loops ends the worker, and neither the page nor the work", async ({ page }) => {
  const game = "title: Tides\nmaterials:\n  omens:\n    deck: Omens\n    template: card.typ.tera\n    cards: [Ebb]\n";
  await openGame(page, { "game.yaml": game, "card.typ.tera": "#align(center + horizon)[{{ card.text }}]" });
  await pagesReady(page);
  await page.getByLabel("File", { exact: true }).selectOption("card.typ.tera");
  await rewrite(page, LOOP);
  await expect(page.locator(".finding[data-severity=error]")).toContainText(/card\.typ\.tera ran for over/);
  await expect(page.locator(".viewer-stale img").first()).toBeVisible();
  await expect(editor(page)).toHaveText(LOOP);
  await rewrite(page, "#align(center + horizon)[Mended {{ card.text }}]");
  await pagesReady(page);
  expect(readPdf(await downloaded(page, () => button(page, "Download the PDF").click())).text).toContain("Mended Ebb");
});

test("a link starts from a built-in game", async ({ page }) => {
  await page.goto("?make=game&from=the-lodger");
  await expect(page.getByLabel("Project name")).toHaveValue("The Lodger");
  await page.getByLabel("Pages to show").selectOption("rules");
  await button(page, "More files").click();
  await expectAccessible(page);
  const rules = await downloaded(page, () => button(page, "These pages").click());
  expect(rules).toMatch(/the-lodger-rules\.pdf$/);
  expect(readPdf(rules).text).toContain("The Lodger");
  await button(page, "More files").click();
  const all = await downloaded(page, () => button(page, "Every PDF").click());
  expect(all).toMatch(/the-lodger-pdfs\.zip$/);
  expect(tool("unzip", "-Z1", all)).toMatch(/^pack\.pdf$/m);
});

test("the pages turn to a new block, wherever it lands", async ({ page }) => {
  const add = async () => {
    await button(page, "Add a block").click();
    await button(page, /^rating /).click();
  };
  const sheet = page.locator(".viewer-page");
  const inView = async (down: number) => {
    const [box, desk] = [await sheet.boundingBox(), await page.locator(".viewer-desk").boundingBox()];
    const at = box && desk ? (box.y + down * box.height - desk.y) / desk.height : NaN;
    return at >= 0 && at <= 1;
  };
  await openGame(page, { "game.yaml": `${SHEET}      - field: Journal\n        fill: true\n` });
  await pagesReady(page);
  expect(await inView(0.9)).toBe(false);
  await add();
  await expect.poll(() => inView(0.9), "the foot of the sheet").toBe(true);
  expect(await inView(0.15)).toBe(false);
  await editor(page).getByText("Name").click();
  await add();
  await expect.poll(() => inView(0.15), "under the first field").toBe(true);

  await rewrite(page, "title: Tides\nmaterials:\n  omens: {deck: Omens, cards: [Ebb]}\n");
  await page.getByLabel("Pages to show").selectOption("omens");
  await add();
  await expect(page.getByLabel("Pages to show")).toHaveValue("sheet");
});

test("a block is not written over a game file that is not UTF-8", async ({ page }) => {
  const game = Buffer.from(SHEET.replace("Tides", "Marée"), "latin1");
  await withoutEngine(page.context());
  await openGame(page, { "game.yaml": game });
  await button(page, "Add a block").click();
  await button(page, /^rating /).click();
  await expect(editor(page), "the hidden editor has had the block").toContainText("rating");
  await expect(page.getByText("Only UTF-8 text can be changed here")).toBeVisible();
  expect(readFileSync(`${await projectFolder(page)}/game.yaml`)).toEqual(game);
});
