// What a release stored still opens whole, and means what it meant.
import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { downloaded, expect, PROJECT, readPdf, test, tool } from "./harness";
import { projectFolder } from "./steps";
import { PROGRAM } from "./setup";

const RELEASED = `${PROJECT}/tests/released/browser-1`;
const STORE = JSON.parse(readFileSync(`${RELEASED}/store.json`, "utf8")) as {
  projects: { id: string; kind: string; name: string; settings: object }[];
  files: { project: string; path: string; text: string }[];
};

/** The buttons that download each kind, and the command that its stored settings stand for. */
const MEANINGS: Record<string, { buttons: string[]; command: string; file: string }> = {
  cards: {
    buttons: ["Download…", "Make and download"],
    command: "deck game.yaml --paper letter --ink mono --backs none --bleed 3mm",
    file: "cards.pdf",
  },
  zine: {
    buttons: ["Download…", "Make and download"],
    command: "zine zine.md --paper letter --ink light --binding none --spreads",
    file: "zine.pdf",
  },
  game: {
    buttons: ["Download the pack"],
    command: "build game.yaml --paper letter --ink mono --players 2 --seed storm",
    file: "pack.pdf",
  },
};

/** Writes the database as version 1 did, with none of today's code. */
async function storeAsReleased(page: Page): Promise<void> {
  await page.goto("mark.svg");
  await page.evaluate(async ({ projects, files }) => {
    const opening = indexedDB.open("deckle", 1);
    opening.onupgradeneeded = () => {
      const entries = opening.result.createObjectStore("projects", { keyPath: "id" });
      const contents = opening.result.createObjectStore("files", { keyPath: ["project", "path"] });
      for (const project of projects) entries.put(project);
      for (const { text, ...key } of files) contents.put({ ...key, bytes: new TextEncoder().encode(text) });
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, STORE);
}

async function expectAsStored(page: Page, { id, kind, name, settings }: (typeof STORE.projects)[0]): Promise<string> {
  await expect(page.getByLabel("Project name")).toHaveValue(name);
  const folder = await projectFolder(page);
  for (const { path, text } of STORE.files.filter(({ project }) => project === id)) {
    expect(readFileSync(`${folder}/${path}`, "utf8")).toBe(text);
  }
  expect(JSON.parse(readFileSync(`${folder}/deckle-project.json`, "utf8"))).toMatchObject({ kind, name, settings });
  return folder;
}

test("a released store opens, and each project prints as the program does with its settings", async ({ page }) => {
  await storeAsReleased(page);
  await page.goto("./");
  for (const project of STORE.projects) {
    await page.getByRole("link", { name: project.name }).click();
    const folder = await expectAsStored(page, project);
    const { buttons = [], command = "", file } = MEANINGS[project.kind] ?? {};
    const pdf = await downloaded(page, async () => {
      for (const name of buttons) await page.getByRole("button", { name }).click();
    });
    // In the folder, because a pre-roll prints the path that it was made from.
    const words = ["-C", folder, "DECKLE_SETTINGS=", PROGRAM, ...command.split(" "), "--json", "-o", `${folder}-built`];
    const report = JSON.parse(tool("env", ...words)) as { files: { path: string }[] };
    const built = report.files.find(({ path }) => path.endsWith(`/${file ?? ""}`))?.path ?? "";
    expect(readPdf(pdf), project.name).toEqual(readPdf(built));
    await page.goBack();
  }
});

test("a released zip opens", async ({ page }) => {
  await page.goto("./");
  await page.locator("input[multiple]").setInputFiles(`${RELEASED}/tolls.zip`);
  for (const project of STORE.projects.filter(({ name }) => name === "Tolls")) await expectAsStored(page, project);
  await expect(page.getByLabel("Project name")).toHaveValue("Tolls");
});
