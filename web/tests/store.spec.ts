// Nothing is lost.
import type { Page } from "@playwright/test";
import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { deckle, downloaded, expect, expectAccessible, PROJECT, readPdf, test, tool, withoutEngine } from "./harness";
import { button, choose, editor, give, openTab, projectFolder, saved, startZine, typeAtEnd } from "./steps";

test.beforeEach(({ context }) => withoutEngine(context));

async function secondTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await editor(tab).waitFor();
  return tab;
}

test("what is typed survives a reload and a crash", async ({ page, context }) => {
  await startZine(page);
  await typeAtEnd(page, "Before the reload.");
  await page.getByLabel("Project name").fill("High Tide");
  await saved(page);
  await page.reload();
  await expect(editor(page)).toContainText("Before the reload.");

  await typeAtEnd(page, " Before the crash.");
  await saved(page);
  const session = await context.newCDPSession(page);
  session.send("Page.crash").catch(() => undefined);
  await page.waitForEvent("crash");
  const tab = await context.newPage();
  await tab.goto("./");
  await expect(tab.getByRole("link", { name: "High Tide" })).toBeVisible();
  await expectAccessible(tab);
  await tab.getByRole("link", { name: "High Tide" }).click();
  await expect(editor(tab)).toContainText("Before the reload. Before the crash.");
});

test("two tabs follow each other", async ({ page }) => {
  await startZine(page);
  const tab = await secondTab(page);
  await typeAtEnd(tab, "One.");
  await expect(editor(page)).toContainText("One.");
  await typeAtEnd(page, " Two.");
  await expect(editor(tab)).toContainText("One. Two.");
  await tab.goto("./");
  await expect(tab.locator(".projects a")).toHaveCount(1);
});

test("a tab that has missed a change overwrites nothing, and goes on in a copy", async ({ page }) => {
  await startZine(page);
  const [address, tab] = [page.url(), await secondTab(page)];
  // As if the first tab slept.
  await tab.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => undefined));
  await typeAtEnd(tab, "From the second tab.");
  await saved(tab);
  await typeAtEnd(page, "From the ");
  await expect(page.getByRole("alert")).toContainText("Both are kept");
  await page.keyboard.type("first tab.");
  await saved(page);

  await page.reload();
  await expect(page.getByLabel("Project name")).toHaveValue("tide (copy)");
  await expect(editor(page)).toContainText("From the first tab.");
  await page.goto(address);
  await expect(editor(page)).toContainText("From the second tab.");
  await expect(editor(page)).not.toContainText("first tab");
});

test("a full store says so, and the work can still be taken out or saved later", async ({ page, context, baseURL }) => {
  const session = await context.newCDPSession(page);
  const { origin } = new URL(baseURL ?? "");
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  await page.goto("./");
  const picture = randomBytes(2e6);
  await give(page, { "tide.md": "# Tide\n\n", "sea.png": picture });
  await expect(page.getByRole("alert")).toContainText("This browser’s storage is full.");
  await typeAtEnd(page, "Still here.");
  await expect(page.getByText("Not saved", { exact: true })).toBeVisible();

  const folder = await projectFolder(page);
  expect(readFileSync(`${folder}/tide.md`, "utf8")).toContain("Still here.");
  expect(readFileSync(`${folder}/sea.png`).equals(picture)).toBe(true);

  const warned = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await warned).type()).toBe("beforeunload");
  await (await warned).dismiss();

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await page.getByRole("button", { name: "Try again" }).click();
  await saved(page);
  await page.reload();
  await expect(editor(page)).toContainText("Still here.");
});

test("a folder goes in, and comes out as a zip that the program builds and the app opens", async ({ page }) => {
  const original = `${PROJECT}/examples/high-water`;
  await page.goto("./");
  await page.locator("input[webkitdirectory]").setInputFiles(original);
  await page.getByLabel("Project name").fill("Höhe Water");
  const folder = await projectFolder(page);
  expect(tool("diff", "-r", "-x", "deckle-project.json", original, folder)).toBe("");
  const out = test.info().outputPath("built");
  deckle("build", folder, "--out", out);
  expect(readPdf(tool("find", out, "-name", "pack.pdf").trim()).text).toContain("High Water");

  await page.goto("./");
  await page.locator("input[multiple]").setInputFiles(`${folder}.zip`);
  await expect(page.getByLabel("Project name")).toHaveValue("Höhe Water");
  expect(page.url()).toContain("make=game");
});

test("a zip from a file manager keeps its names, and loses its clutter", async ({ page }) => {
  const top = test.info().outputPath("given");
  mkdirSync(`${top}/Marée/__MACOSX`, { recursive: true });
  for (const name of ["été.md", ".DS_Store", "__MACOSX/été.md"]) writeFileSync(`${top}/Marée/${name}`, "# Été\n");
  tool("env", "-C", top, "LC_ALL=C", "zip", "-r", "given.zip", "Marée");
  await page.goto("./");
  await page.locator("input[multiple]").setInputFiles(`${top}/given.zip`);
  await expect(page.getByLabel("Project name")).toHaveValue("Marée");
  expect(tool("ls", "-A", await projectFolder(page))).toBe("deckle-project.json\nété.md\n");
});

test("files that make no project get a message", async ({ page }) => {
  await page.goto("./");
  const cases: [Record<string, string>, string][] = [
    [{ "cut.zip": "PK" }, "cut.zip cannot be opened as a zip"],
    [{ "photo.png": "" }, "no game file, spreadsheet or Markdown"],
    [{ "a.md": "", "deckle-project.json": "{" }, "deckle-project.json is damaged"],
    [{ "a.md": "", "deckle-project.json": '{"format": 2}' }, "saved by a newer version"],
  ];
  for (const [files, message] of cases) {
    await give(page, files);
    await expect(page.getByRole("alert").last()).toContainText(message);
  }
  await expect(page.locator(".projects")).toHaveCount(0);
});

test("settings of the wrong type give way to the usual ones, and stay stored", async ({ page }) => {
  const settings = { product: "tts", baseUrl: 7, bleed: "no", paper: null, later: [1] };
  const manifest = JSON.stringify({ format: 1, kind: "cards", name: "Tolls", settings });
  await page.goto("./");
  await give(page, { "cards.csv": "title\nBridge\n", "deckle-project.json": manifest });
  await button(page, "Download…").click();
  await expect(page.getByLabel("Where you will put the files")).toHaveValue("");
  await page.getByRole("radio", { name: "Pages to cut" }).check();
  await expect(page.getByLabel("Bleed")).not.toBeChecked();
  await expect(page.getByLabel("Paper", { exact: true })).toHaveValue("a4");
  await button(page, "Close").click();
  const stored: unknown = JSON.parse(readFileSync(`${await projectFolder(page)}/deckle-project.json`, "utf8"));
  expect(stored).toMatchObject({ settings: { ...settings, product: "sheets" } });
});

test("an offer to undo ends when it would undo later work too", async ({ page }) => {
  await startZine(page);
  await choose(button(page, "Add files"), { "tide.md": "# Flood\n\n" });
  await expect(button(page, "Undo")).toBeVisible();
  await typeAtEnd(page, "Written since.");
  await expect(button(page, "Undo")).toBeHidden();
});

test("an edited spreadsheet keeps the mark by which Excel reads it", async ({ page }) => {
  await page.goto("./");
  await give(page, { "cards.csv": "\uFEFFtitle\nFähre\n" });
  await openTab(page, "Files");
  await button(page, "cards.csv").click();
  await typeAtEnd(page, "Brücke");
  await button(page, "Close").click();
  expect(readFileSync(`${await projectFolder(page)}/cards.csv`, "utf8")).toBe("\uFEFFtitle\nFähre\nBrücke");
});

test("a deleted project can be brought back", async ({ page }) => {
  await startZine(page);
  await page.goto("./");
  const erase = page.getByRole("button", { name: "Delete tide" });
  await erase.click();
  await expect(erase).toHaveCount(0);
  await page.getByRole("button", { name: "Undo" }).click();
  await erase.waitFor();
  await page.reload();
  const zip = await downloaded(page, () => page.getByRole("button", { name: "Download tide" }).click());
  expect(tool("unzip", "-p", zip, "tide/tide.md")).toContain("# Tide");
});
