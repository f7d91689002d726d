// These tests have a copy of the site and a server of their own, to change the one and stop the other.
import type { Page } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { downloaded, expect, pagesReady, PROJECT, readPdf, test as base, tool } from "./harness";
import { editor, saved, startZine, typeAtEnd } from "./steps";

const test = base.extend<{ site: { folder: string; address: string; stop: () => Promise<unknown> } }>({
  serviceWorkers: "allow",
  baseURL: ({ site }, run) => run(site.address),
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, run, info) => {
    const folder = info.outputPath("served/deckle");
    cpSync(`${PROJECT}/web/dist`, folder, { recursive: true });
    const words = ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", `${folder}/..`];
    const server = spawn("python3", words, { stdio: ["ignore", "pipe", "ignore"] });
    const port = /port (\d+)/.exec(String(await once(server.stdout, "data")))?.[1] ?? "";
    const ended = once(server, "exit");
    const stop = () => (server.kill(), ended);
    await run({ folder, address: `http://127.0.0.1:${port}/deckle/`, stop });
    await stop();
    rmSync(folder, { recursive: true });
  },
});

async function visit(page: Page): Promise<void> {
  await page.goto("./");
  await expect(page.getByText("works offline")).toBeVisible();
}

test("after one visit it works offline, with fonts and icons that it had not used", async ({ page, context, site }) => {
  await visit(page);
  await site.stop();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");

  await page.goto("?game=gotta-get-out&players=2");
  const pack = await downloaded(page, () => page.getByRole("button", { name: "Download the pack" }).click());
  expect(readPdf(pack).text).toContain("Gotta Get Out");
  expect(tool("pdffonts", pack)).toContain("PermanentMarker");

  await startZine(page, "# Tide\n\nЛуна over the <:zigzag-cage> and the <:quill-ink>.\n");
  await pagesReady(page);
  await expect(page.locator(".finding:not([data-severity=note])")).toHaveCount(0);
});

test("a new version waits to be asked, and leaves the work as it was", async ({ page, site }) => {
  await visit(page);
  await startZine(page);
  await typeAtEnd(page, "Typed in the old version.");
  await saved(page);

  // The new version has another title, and another name for one of its screens' scripts.
  const assets = `${site.folder}/assets`;
  const scripts = readdirSync(assets).filter((name) => name.endsWith(".js"));
  const old = scripts.find((name) => readFileSync(`${assets}/${name}`, "utf8").includes("No game fits")) ?? "";
  renameSync(`${assets}/${old}`, `${assets}/new-${old}`);
  const change = (name: string, from: string | RegExp, to: string) =>
    writeFileSync(`${site.folder}/${name}`, readFileSync(`${site.folder}/${name}`, "utf8").replace(from, to));
  change("index.html", "<body>", '<body data-version="new">');
  change("sw.js", /(?<=url:"index\.html",revision:")\w+/, "new");
  change("sw.js", old, `new-${old}`);
  await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => registration.update()).then(Boolean));
  await expect(page.getByText("A new version of Deckle is ready")).toBeVisible();

  await page.getByRole("link", { name: "Print a game" }).click();
  await expect(page.getByRole("heading", { level: 1 }), "the old version is still whole").toHaveText("Print a game");
  await page.goBack();
  await page.getByRole("button", { name: "Use it now" }).click();
  await expect(page.locator("body")).toHaveAttribute("data-version", "new");
  await expect(editor(page)).toContainText("Typed in the old version.");
});
