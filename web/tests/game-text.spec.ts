// What the game editor works out from a game file's text. It needs no browser.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { blocksOf } from "../src/game/blocks";
import { insertion } from "../src/game/places";
import { type Schema, suggestions } from "../src/game/suggestions";
import { deckle, expect, PROJECT, test } from "./harness";
import { SHEET } from "./steps";

const read = (path: string) => readFileSync(join(PROJECT, path));

test("every block of the menu builds where it is put", () => {
  const reference = read("docs/reference/blocks.md").toString();
  const blocks = blocksOf(reference).flatMap(([, blocks]) => blocks);
  const kinds = suggestions(JSON.parse(deckle("schema")) as Schema, "title: A\nrules:\n  - ", [20, 20]);
  expect(blocks.map(({ kind }) => kind).sort()).toEqual(kinds.map(({ label }) => label).sort());
  let [text, cursor] = ["title: Tides\nblocks:\n  weather: {table: Weather, roll: d2, rows: [Fog., Storm.]}\n", 0];
  for (const { example } of blocks) {
    const { from, insert, title } = insertion(text, cursor, "", example);
    [text, cursor] = [text.slice(0, from) + insert + text.slice(from), title.head];
  }
  const folder = test.info().outputPath("game");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "game.yaml"), text);
  writeFileSync(join(folder, "lighthouse.svg"), read("docs/reference/samples/lighthouse.svg"));
  deckle("check", folder);
  expect(text.match(/^ {6}- \w+/gm)).toEqual(blocks.map(({ kind }) => `      - ${kind}`));
});

// ‸ is the cursor, and + where the block belongs.
for (const marked of [
  "materials:\n  a:\n    blocks:\n    - field: O‸ne # first+\n\n    # second\n    - field: Two\n",
  "‸materials:\n  a:\n    blocks:\n    - text: |\n        One\n\n        Two+\n\n  # next\n  b: {deck: B}\n",
  "materials:\n  a:\n    blocks:\n    - field: One\n  b:\n    blocks:\n    - {field: Two}+\n    ‸\n",
  "materials:\n a:\n  blocks:‸+\n b: {deck: B}\n",
  "rules:\n- group: G\n  blocks:\n    - field: O‸ne+\n    - field: Two\n",
]) {
  test(`a block finds its place in ${JSON.stringify(marked)}`, () => {
    const [text, cursor] = [marked.replace(/[‸+]/g, ""), marked.replace("+", "").indexOf("‸")];
    const wanted = { from: marked.replace("‸", "").indexOf("+"), insert: "\n    - clock: C\n      segments: 4" };
    expect(insertion(text, cursor, "a", "- clock: C\n  segments: 4\n")).toMatchObject(wanted);
  });
}

test("completion offers what the schema allows at the cursor", () => {
  const schema = JSON.parse(deckle("schema")) as Schema;
  const at = (marked: string) => {
    const cursor = marked.indexOf("‸");
    return suggestions(schema, marked.replace("‸", ""), [cursor, cursor]).map(({ label }) => label);
  };
  expect(at(`${SHEET}‸`)).toEqual(expect.arrayContaining(["players", "theme"]));
  expect(at(`${SHEET}‸`)).not.toContain("title");
  expect(at(`${SHEET}        ‸`)).toContain("lines");
  expect(at(`${SHEET}        ‸`)).not.toContain("segments");
  expect(at(`${SHEET}      - {clock: Dusk, ‸}`)).toContain("segments");
  expect(at(`${SHEET}    orientation: ‸`)).toEqual(["portrait", "landscape"]);
  expect(at(`${SHEET}        fill: ‸`)).toEqual(["true", "false"]);
  expect(at(`${SHEET}  other:\n    ‸`)).toEqual(expect.arrayContaining(["sheet", "deck"]));
  expect(at(`${SHEET}      - use: ‸\nblocks:\n  road: {list: Roads}`)).toEqual(["road"]);
  expect(at(`${SHEET}      - text: |\n          ‸\n`)).toEqual([]);
});
