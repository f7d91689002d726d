// What a user does, as the tests of several screens need it.
import type { Locator, Page } from "@playwright/test";
import { dirname } from "node:path";
import { downloaded, expect, tabTo, tool } from "./harness";

export const SHEET = "title: Tides\nmaterials:\n  log:\n    sheet: Log\n    blocks:\n      - field: Name\n";

/** Text that would run or show as an element, if it were taken for markup. */
export const MARKUP = `<img src=x onerror="document.title='ran'">`;
export const SCRIPTED_SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60" onload="top.document.title='ran'">
  <script>top.document.title = "ran"</script><rect width="60" height="60" fill="teal"/></svg>`;

export async function expectNothingRan(page: Page): Promise<void> {
  expect(await page.title()).not.toBe("ran");
  await expect(page.locator("main :is(script, [onerror], [onload])")).toHaveCount(0);
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const editor = (page: Page) => page.locator(".cm-content");
export const openTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
export const saved = (page: Page) => expect(page.getByText("Saved", { exact: true })).toBeVisible();

/** Presses a button by keyboard. */
export async function press(page: Page, name: string | RegExp): Promise<void> {
  await tabTo(button(page, name));
  await page.keyboard.press("Enter");
}

type Given = Record<string, string | Buffer>;

const listed = (files: Given) =>
  Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) }));

/** Gives files to a screen that has one place for them. */
export const give = (page: Page, files: Given) => page.locator("input[multiple]").setInputFiles(listed(files));

/** Gives files to the file chooser behind a button. */
export async function choose(opener: Locator, files: Given): Promise<void> {
  const [chooser] = await Promise.all([opener.page().waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles(listed(files));
}

export async function startZine(page: Page, text = "# Tide\n\n"): Promise<void> {
  await page.goto("./");
  await give(page, { "tide.md": text });
  await saved(page);
}

export async function typeAtEnd(page: Page, text: string): Promise<void> {
  await editor(page).press("Control+End");
  await page.keyboard.type(text);
}

export async function rewrite(page: Page, text: string): Promise<void> {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function product(page: Page, name: string): Promise<string> {
  await button(page, "Download…").click();
  await page.getByRole("radio", { name, exact: true }).check();
  const path = await downloaded(page, () => button(page, "Make and download").click());
  await button(page, "Close").click();
  return path;
}

/** Downloads the open project, and gives the folder that unzip makes of it. The zip lies beside that. */
export async function projectFolder(page: Page): Promise<string> {
  const zip = await downloaded(page, () => button(page, "Download the project as a zip").click());
  tool("env", "LC_ALL=C.UTF-8", "unzip", "-o", zip, "-d", dirname(zip));
  return zip.replace(/\.zip$/, "");
}
