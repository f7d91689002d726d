import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { deckle, downloaded, expect, expectAccessible, pagesReady, PHONE, readPdf, tabTo, test, tool } from "./harness";
import {
  button,
  choose,
  expectNothingRan,
  MARKUP,
  openTab,
  press,
  product,
  projectFolder,
  SCRIPTED_SVG,
} from "./steps";

const menu = (page: Page, column: string) => page.getByLabel(`What “${column}” is on a card`);
const cell = (page: Page, column: string, card: number) => page.getByLabel(`${column}, card ${card}`, { exact: true });

async function texts(page: Page): Promise<string[]> {
  const cells = await page.getByLabel(/^text, card/).all();
  return Promise.all(cells.map((each) => each.inputValue()));
}

test("the example is typed over, restyled and downloaded, and its folder builds to the same sheets", async ({
  page,
}) => {
  await page.goto("?make=cards");
  await pagesReady(page);
  await expect(menu(page, "Effect")).toHaveValue("text");
  await cell(page, "Name", 1).fill('=Lamp, "lit"');
  await button(page, "Add a card").click();
  await expect(cell(page, "Name", 7)).toBeFocused();
  await page.keyboard.type("Spare Key");
  await expectAccessible(page);
  await openTab(page, "Design");
  await page.getByRole("radio", { name: "Noir" }).check();
  await page.getByRole("radio", { name: "Full art" }).check();
  await expectAccessible(page);

  const sheets = await product(page, "Pages to cut");
  const { pages, text } = readPdf(sheets);
  expect(pages).toBe(4);
  expect(text).toMatch(/=Lamp, .lit./i);
  expect(text).toMatch(/Spare Key/i);

  const folder = await projectFolder(page);
  expect(readFileSync(`${folder}/night-market.csv`, "utf8")).toContain('" =Lamp, ""lit"""');
  expect(readFileSync(`${folder}/game.yaml`, "utf8")).toMatch(/layout: full-art[^]*theme: noir/);
  deckle("deck", folder, "-o", `${folder}/out`);
  expect(readFileSync(sheets).equals(readFileSync(`${folder}/out/night-market/cards.pdf`))).toBe(true);

  await page.getByRole("link", { name: "All projects" }).click();
  await expectAccessible(page);
  await choose(button(page, "Choose files"), { "again.zip": readFileSync(`${folder}.zip`) });
  await expect(cell(page, "Name", 7)).toHaveValue("Spare Key");
  await expect(cell(page, "Name", 7)).toBeEditable();
});

test("a spreadsheet's columns are matched from menus, and its text and SVG stay harmless", async ({ page }) => {
  await page.goto("?make=cards");
  const sheet = `Playtest 3\n\nName;Does;Text;Image;${MARKUP.replaceAll('"', "")}\nToll;<script>x</script>;Secret;art/Gate.svg;a\n`;
  await choose(button(page, "Open a spreadsheet"), { "Toll Road.csv": sheet, "gate.svg": SCRIPTED_SVG });
  await expect(menu(page, "Does")).toHaveValue("none");
  await expect(menu(page, "Image")).toHaveValue("art");
  await expect(cell(page, "Name", 1)).not.toBeEditable();
  await menu(page, "Does").selectOption("Text");
  await expect(menu(page, "Text")).toHaveValue("none");
  await pagesReady(page);
  const { text } = readPdf(await product(page, "Pages to cut"));
  expect(text).toContain("<script>x</script>");
  expect(text).not.toContain("Secret");

  // A newer copy keeps the matches, though it has lost a column.
  await choose(button(page, "Choose files"), { "Toll Road.csv": "Name,Does,Text\nBridge,Cross.,Secret\n" });
  await expect(cell(page, "Name", 1)).toHaveValue("Bridge");
  await expect(menu(page, "Does")).toHaveValue("text");
  await pagesReady(page);
  await button(page, "Undo").click();
  await expect(cell(page, "Name", 1)).toHaveValue("Toll");

  await button(page, "Edit a copy here").click();
  await cell(page, "Name", 1).fill("Tollgate");
  await openTab(page, "Files");
  await expect(page.locator(".thumbnail img")).toHaveAttribute("src", /^data:/);
  await expectNothingRan(page);
  await expectAccessible(page);
  const folder = await projectFolder(page);
  expect(readFileSync(`${folder}/Toll Road.csv`, "utf8")).toBe(sheet);
  expect(readFileSync(`${folder}/art/Gate.svg`, "utf8")).toBe(SCRIPTED_SVG);
});

test("pasted cells become a box, images and vendors' files, once a fault is mended at its row", async ({ page }) => {
  await page.goto("?make=cards");
  await button(page, "Paste cells").click();
  await page.getByLabel("Cells", { exact: true }).fill('Title\tText\tQty\nEbb\t"Two\nlines"\t2\nFlow\tRise.\tmany\n');
  await button(page, "Start a new deck").click();
  await expect(cell(page, "Text", 1)).toHaveValue("Two\nlines");
  await page.locator(".finding[data-severity=error]").getByRole("button", { name: "cards.csv, line 4" }).click();
  await expect(cell(page, "Title", 2)).toBeFocused();
  await button(page, "Download…").click();
  await button(page, "Make and download").click();
  await expect(page.getByRole("dialog")).toContainText(/Nothing was made.*many/);
  await expectAccessible(page);
  await button(page, "Close").click();
  await cell(page, "Qty", 2).fill("1");
  await pagesReady(page);

  expect(readPdf(await product(page, "A box")).text).toContain("My cards");
  for (const [name, size] of [
    ["Images", [750, 1050]],
    ["The Game Crafter", [825, 1125]],
    ["MakePlayingCards", [822, 1122]],
  ] as const) {
    const [zip, place] = [await product(page, name), test.info().outputPath(name)];
    const images = tool("unzip", "-Z1", zip).trim().split("\n");
    tool("unzip", zip, "-d", place);
    const sizes = images.map((image) => [16, 20].map((at) => readFileSync(`${place}/${image}`).readUInt32BE(at)));
    expect(sizes).toEqual([size, size, size]);
  }
  expect(readPdf(await product(page, "DriveThruCards")).pages).toBe(6);
  expect(tool("unzip", "-p", await product(page, "Spreadsheet"), "xl/sharedStrings.xml")).toContain("Rise.");
  await button(page, "Download…").click();
  await page.getByRole("radio", { name: "Tabletop Simulator" }).check();
  await button(page, "Make and download").click();
  await expect(page.getByRole("dialog")).toContainText("First say where you will put the files.");
  await page.getByLabel("Where you will put the files").fill("https://example.org/tide");
  const table = await downloaded(page, () => button(page, "Make and download").click());
  expect(tool("unzip", "-p", table, "*.json")).toContain("https://example.org/tide/cards-tts/faces-1-");
});

test("kept cards outlast a new deal, new words and a reload, on a phone and by keyboard", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("?make=cards");
  await pagesReady(page);
  await press(page, "Edit");
  await press(page, "New deck from word lists");
  await expect(page.getByText(/can make (up to )?[\d,]+ different cards/)).toBeVisible();
  await expectAccessible(page);
  await tabTo(page.getByRole("tab", { name: "Words" }));
  await page.keyboard.press("ArrowRight");
  await expect(cell(page, "text", 9)).toBeVisible();
  const first = await texts(page);

  await press(page, "See the cards");
  await press(page, "Keep card 2");
  await expect(button(page, "Keep card 2")).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await press(page, "Deal the rest again");
  await expect(cell(page, "text", 1)).not.toHaveValue(first[0] ?? "");
  expect((await texts(page))[1]).toBe(first[1]);

  await press(page, "Edit");
  await openTab(page, "Words");
  await page.getByLabel("{thing}").fill("owl\n\nheron\n");
  await expect(page.getByLabel("{thing}")).toHaveValue("owl\n\nheron\n");
  await page.getByRole("group", { name: "Pattern 1" }).getByLabel("Text").fill("{nobody}");
  await expect(page.locator(".message.error")).toContainText("nobody");
  await page.getByRole("group", { name: "Pattern 1" }).getByLabel("Text").fill("The {who} feeds {thing.a}.");
  await expect(page.locator(".message.error")).toHaveCount(0);
  await expect(page.getByText("Saved", { exact: true })).toBeAttached();
  await page.reload();
  await openTab(page, "Cards");
  await expect(page.getByLabel("Keep row 2")).toBeChecked();
  const last = await texts(page);
  expect(last[1]).toBe(first[1]);
  expect(last.filter((text) => /an owl|a heron/.test(text))).toHaveLength(8);

  await press(page, "Download…");
  const sheets = await downloaded(page, () => press(page, "Make and download"));
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  const folder = await projectFolder(page);
  deckle("deck", folder, "-o", `${folder}/out`);
  expect(readFileSync(sheets).equals(readFileSync(`${folder}/out/harbor-rumors/cards.pdf`))).toBe(true);
  expect(tool("pdftotext", "-raw", sheets, "-").replace(/\s+/g, " ").replaceAll("’", "'")).toContain(first[1]);
});
