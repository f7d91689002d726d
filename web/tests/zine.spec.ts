import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { deckle, downloaded, expect, expectAccessible, pagesReady, PHONE, readPdf, tabTo, test, tool } from "./harness";
import {
  button,
  choose,
  editor,
  expectNothingRan,
  give,
  MARKUP,
  openTab,
  press,
  product,
  projectFolder,
  rewrite,
  saved,
  SCRIPTED_SVG,
} from "./steps";

const add = (page: Page, files: Record<string, string | Buffer>) => choose(button(page, "Add files"), files);

test("the example is written in and given a cover, and its folder builds to the same booklet", async ({ page }) => {
  await page.goto("?make=zine");
  await pagesReady(page);
  await expect(page.locator(".viewer-book > .viewer-page")).toHaveCount(4);
  await button(page, "Chapter").click();
  await page.keyboard.type("The Depot");
  await button(page, "Box").click();
  await page.keyboard.type("Trams sleep here.");
  await expect(page.locator(".viewer-book > .viewer-page")).toHaveCount(8);
  await expect(page.locator(".viewer-page").nth(3)).toBeInViewport();
  await expectAccessible(page);

  await openTab(page, "Cover");
  await page.getByLabel("Title", { exact: true }).fill("Night Line: #9");
  await choose(button(page, "Choose files"), { "front.svg": SCRIPTED_SVG });
  await page.getByLabel("What it shows").fill(MARKUP);
  await expectAccessible(page);
  await openTab(page, "Design");
  await page.getByRole("radio", { name: "Orbit" }).check();
  await expectAccessible(page);
  await pagesReady(page);
  await expectNothingRan(page);

  const booklet = await product(page, "Booklet");
  expect(readPdf(booklet)).toMatchObject({ pages: 4, text: expect.stringContaining("Trams sleep here.") });
  const folder = await projectFolder(page);
  expect(readFileSync(`${folder}/zine.md`, "utf8")).toMatch(
    /^---\ntitle: "Night Line: #9"[^]*theme: orbit[^]*cover: front.svg/,
  );
  deckle("zine", `${folder}/zine.md`, "-o", `${folder}/out`);
  expect(readFileSync(booklet).equals(readFileSync(`${folder}/out/zine/zine-imposed.pdf`))).toBe(true);

  await page.getByRole("link", { name: "All projects" }).click();
  await expectAccessible(page);
  await choose(button(page, "Choose files"), { "again.zip": readFileSync(`${folder}.zip`) });
  await expect(editor(page)).toContainText("Night Line");
});

test("dropped chapters and a picture become a book in every format, and their markup stays harmless", async ({
  page,
}) => {
  await page.goto("?make=zine");
  await add(page, {
    "10-end.md": "---\ntitle: Ashore\n---\nThe boat is in.\n\n<script>document.title = 'ran'</script>\n",
    "2-start.md": `---\ntitle: Afloat\n---\nThe boat is out. \`${MARKUP}\`\n`,
  });
  await expect(page.getByLabel("File", { exact: true }).locator("option")).toHaveText(["2-start.md", "10-end.md"]);
  await add(page, { "a buoy (red).svg": SCRIPTED_SVG });
  await expect(editor(page)).toContainText("![a buoy red](");
  await openTab(page, "Cover");
  await page.getByLabel("Title", { exact: true }).fill("Two Tides");
  await page.getByLabel("Author").fill("Nobody");
  await pagesReady(page);
  await expectNothingRan(page);

  expect(readPdf(await product(page, "PDF")).text).toMatch(
    /Two Tides.*Afloat.*boat is out.*<img src=x.*Ashore.*boat is in/i,
  );
  expect(readPdf(await product(page, "One sheet")).pages).toBe(1);
  expect(tool("unzip", "-Z1", await product(page, "Fronts and backs"))).toMatch(/fronts\.pdf\n.*backs\.pdf/);
  expect(tool("unzip", "-Z1", await product(page, "Glued book"))).toMatch(/^(zine-(imposed|cover)\.pdf\n){2}$/);
  const epub = await product(page, "EPUB");
  expect(tool("unzip", "-p", epub, "mimetype")).toBe("application/epub+zip");
  for (const text of [tool("unzip", "-p", epub, "*.xhtml"), readFileSync(await product(page, "Web page"), "utf8")]) {
    expect(text).toContain("The boat is in.");
    expect(text).not.toMatch(/<script|<img src=x/);
  }
  expect(tool("unzip", "-Z1", await product(page, "Lulu"))).toMatch(/cover.*\.pdf/);
  expect(readPdf(await product(page, "Mixam")).pages % 4).toBe(0);
  expect(tool("unzip", "-Z1", await product(page, "itch.io"))).toContain(".epub");
});

test("a fault leads to its line, on a phone and by keyboard", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("?make=zine");
  await press(page, "Edit");
  await tabTo(editor(page));
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText("# Fog\n\n![Gone](gone.png)\n\nIt lifts.");
  await expectAccessible(page);
  await press(page, "See the pages");
  await expect(page.locator(".finding[data-severity=error]")).toContainText("gone.png");
  await expectAccessible(page);
  await press(page, "zine.md, line 3");
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press("Shift+End");
  await page.keyboard.type("It is thick.");
  await pagesReady(page);
  await press(page, "Download…");
  expect(readPdf(await downloaded(page, () => press(page, "Make and download"))).text).toContain(
    "It is thick. It lifts.",
  );
  await expectAccessible(page);
});

test("the anthology opens as a zine file that can be cut down", async ({ page }) => {
  await page.goto("?make=zine");
  await page.getByRole("link", { name: "New zine" }).click();
  await page.getByRole("button", { name: /The anthology/ }).click();
  await expect(editor(page)).toContainText("Transmission Burst");
  await expect(editor(page)).not.toContainText("yaml-language-server");
  await expect(page.getByText(/\d+ s so far/)).toBeVisible();
  await rewrite(page, "zine: One Game\ncontents: [game: interment]\n");
  // A reload spares the wait for the whole book, which is still being laid out.
  await saved(page);
  await page.reload();
  await openTab(page, "Cover");
  await page.getByLabel("Title", { exact: true }).fill("Our Evening");
  expect(readPdf(await product(page, "PDF")).text).toMatch(/Our Evening.*Interment/i);
});

test("a download's name says no word twice, and its notes name no flag", async ({ page }) => {
  await page.goto("./");
  await give(page, { "zine.md": "# Tide\n\nIt turns.\n" });
  expect(await product(page, "Booklet")).toMatch(/\/zine-imposed\.pdf$/);
  await page.getByLabel("Project name").fill("Magazine");
  expect(await product(page, "PDF")).toMatch(/\/magazine-zine\.pdf$/);

  await button(page, "Download…").click();
  await page.getByRole("radio", { name: "Glued book" }).check();
  await button(page, "Make and download").click();
  await expect(page.getByRole("dialog")).toContainText("That width is for 80 g paper.");
  await expect(page.getByRole("dialog")).toContainText("Print zine-imposed");
  await expect(page.getByRole("dialog")).not.toContainText(/--|zine-fronts/);
});
