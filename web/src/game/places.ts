// Where things stand in a game file's text. The file may be half typed, and is never written anew.
import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { SyntaxNode } from "@lezer/common";
import { type Document, isMap, isNode, isPair, isScalar, isSeq, type Pair, parseDocument, visit } from "yaml";

interface Insertion {
  /** The material's id, or `rules`. */
  owner: string;
  from: number;
  insert: string;
  /** The new block's title, in the text as it will be. */
  title: { anchor: number; head: number };
}

/** A list of blocks that one more can join. */
interface List {
  /** The material's id, or `rules`. */
  owner: string;
  start: number;
  indent: number;
  /** Where each of its blocks ends; without any, where its key does. */
  ends: number[];
}

export const parse = (text: string): Document => parseDocument(text, { schema: "failsafe", uniqueKeys: false });

export const keyOf = ({ key }: Pair): string => (isScalar(key) ? String(key.value) : "");

/** The ids under the game's own `blocks`. */
export function namedBlocks(game: Document): string[] {
  const blocks: unknown = isMap(game.contents) && game.get("blocks");
  return isMap(blocks) ? blocks.items.map(keyOf) : [];
}

/** The id of the material that the cursor is in, or `rules`. */
export function materialAt(state: EditorState): string | undefined {
  const keys: string[] = [];
  let node: SyntaxNode | null = syntaxTree(state).resolveInner(state.selection.main.head, -1);
  for (; node; node = node.parent) {
    const key = node.name === "Pair" && node.getChild("Key");
    if (key) keys.unshift(state.sliceDoc(key.from, key.to));
  }
  return keys[0] === "materials" ? keys[1] : keys[0] === "rules" ? "rules" : undefined;
}

const column = (text: string, at: number) => at - text.lastIndexOf("\n", at - 1) - 1;

/** The end of the line on which a node ends. Comments and empty lines below it belong to what follows. */
function lineEnd(text: string, node: unknown): number {
  const [start, end] = isNode(node) && node.range ? node.range : [0, 0];
  if (isMap(node) && !node.flow) {
    const last = node.items.at(-1);
    return Math.max(lineEnd(text, last?.key), lineEnd(text, last?.value));
  }
  if (isSeq(node) && !node.flow) return lineEnd(text, node.items.at(-1));
  const found = text.indexOf("\n", Math.max(start, text.slice(0, end).trimEnd().length));
  return found < 0 ? text.length : found;
}

/** Outer lists come before those in them. */
function listsOf(text: string, game: Document): List[] {
  const lists: List[] = [];
  visit(game, {
    Pair(_, pair, around) {
      const keys = [...around.filter((node) => isPair(node)), pair].map(keyOf);
      const [parent, { key, value }] = [around.at(-1), pair];
      if (!isMap(parent) || parent.flow || parent.has("figure") || !isScalar(key) || !key.range) return;
      const isTop = keys.length === 1;
      if (keyOf(pair) !== (isTop ? "rules" : "blocks") || !["rules", "materials"].includes(keys[0] ?? "")) return;
      const [owner, start] = [(keys[0] === "rules" ? keys[0] : keys[1]) ?? "", key.range[0]];
      if (isSeq(value) && !value.flow && value.range) {
        const ends = value.items.map((item) => lineEnd(text, item));
        lists.push({ owner, start, indent: column(text, value.range[0]), ends });
      } else if (isScalar(value) && !value.value) {
        lists.push({ owner, start, indent: column(text, start) + 2, ends: [lineEnd(text, key)] });
      }
    },
  });
  return lists;
}

/** The start of a sheet, for a game that has no list of blocks. */
function newSheet(text: string, game: Document): { owner: string; from: number; head: string; indent: number } {
  const materials = isMap(game.contents) ? game.contents.items.find((pair) => keyOf(pair) === "materials") : undefined;
  const others = isMap(materials?.value) ? materials.value : undefined;
  const indent = others?.range ? column(text, others.range[0]) : 2;
  let id = "sheet";
  for (let number = 2; others?.has(id); number++) id = `sheet-${number}`;
  const head = `\n${id}:\n  sheet: A new sheet\n  blocks:`.replaceAll("\n", `\n${" ".repeat(indent)}`);
  if (!materials) return { owner: id, from: text.trimEnd().length, head: `\n\nmaterials:${head}`, indent: indent + 4 };
  return { owner: id, from: lineEnd(text, others ?? materials.key), head, indent: indent + 4 };
}

/** Puts an example after the block at the cursor, or else at the end of a material, or of the first sheet. */
export function insertion(text: string, cursor: number, material: string, example: string): Insertion {
  const game = parse(text);
  const lists = listsOf(text, game);
  // An empty line under a list counts as part of it.
  const typed = text.slice(0, cursor).trimEnd().length;
  const holds = ({ start, ends }: List) => start <= cursor && typed <= (ends.at(-1) ?? 0);
  // Where a group ends with its own last block, the group is meant: that is where the cursor is left.
  const around = lists.filter(holds).findLast((list, depth) => depth === 0 || cursor < (list.ends.at(-1) ?? 0));
  const list = around ?? lists.find(({ owner }) => owner === material) ?? lists.find(({ owner }) => owner !== "rules");
  const end = around?.ends.find((end) => typed <= end) ?? list?.ends.at(-1);
  const { owner, from, head, indent } = list ? { ...list, from: end ?? 0, head: "" } : newSheet(text, game);
  const insert = head + `\n${example.trimEnd()}`.replace(/\n(?=.)/g, `\n${" ".repeat(indent)}`);
  const [, kind = "", title = ""] = /^(- [\w-]+: ?)([^|\n]*)/.exec(example) ?? [];
  const anchor = from + head.length + 1 + indent + kind.length;
  return { owner, from, insert, title: { anchor, head: anchor + title.length } };
}
