import { readFileSync, writeFileSync } from "node:fs";
import { deckle, expect, pagesReady, readPdf, test } from "./harness";
import { button, choose, editor, give, openTab, product, saved, SCRIPTED_SVG, startZine } from "./steps";

test("a file that is dropped anywhere on the first screen opens", async ({ page }) => {
  await page.goto("./");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["# Tide"], "tide.md"));
    return transfer;
  });
  await page.getByRole("heading", { level: 1 }).dispatchEvent("drop", { dataTransfer });
  await expect(editor(page)).toHaveText("# Tide");
});

test("a newer copy of a zine keeps its cover, and the offer to undo that stays with the zine", async ({ page }) => {
  await startZine(page);
  await openTab(page, "Cover");
  await page.getByLabel("Author").fill("A. Writer");
  await openTab(page, "Text");
  await choose(button(page, "Add files"), { "tide.md": "# Flood\n" });
  await expect(editor(page)).toContainText(/author: A. Writer.*# Flood/);
  await expect(button(page, "Undo")).toBeVisible();
  await page.getByRole("link", { name: "Print a game" }).click();
  await expect(button(page, "Undo")).toBeHidden();
  await page.goBack();
  await button(page, "Undo").click();
  await expect(editor(page)).toContainText("# Tide");
});

test("a picture that was missing is not put in a second time", async ({ page }) => {
  await startZine(page, "# Tide\n\n![A buoy](big%20buoy.svg)\n");
  await choose(button(page, "Add files"), { "big buoy.svg": SCRIPTED_SVG, "buoy.svg": SCRIPTED_SVG });
  await expect(editor(page)).toHaveText("# Tide![A buoy](big%20buoy.svg)![buoy](buoy.svg)");
});

test("a deck follows its workbook, after a copy was edited and under a new name", async ({ page }) => {
  const workbook = (title: string) => {
    const out = test.info().outputPath(title);
    writeFileSync(`${out}.csv`, `title\n${title}\n`);
    deckle("deck", `${out}.csv`, "--format", "xlsx", "-o", out);
    return readFileSync(`${out}/${title}/cards.xlsx`);
  };
  await page.goto("./");
  await give(page, { "beasts.xlsx": workbook("Wolf") });
  await saved(page);
  const address = page.url();
  await button(page, "Edit a copy here").click();
  await choose(button(page, "Open a spreadsheet"), { "beasts.xlsx": workbook("Otter") });
  await expect(button(page, "Undo")).toBeVisible();
  expect(page.url()).toBe(address);
  await openTab(page, "Files");
  await button(page, "Rename beasts.xlsx").click();
  await page.getByLabel("New name for beasts.xlsx").fill("animals");
  await page.keyboard.press("Enter");
  await pagesReady(page);
  expect(readPdf(await product(page, "Pages to cut")).text).toContain("Otter");
});
