// What becomes of dropped files.
import type { Files } from "../engine";
import { addFiles, baseName, below, folderOf, isMarkdown, stemOf } from "../making/files";
import type { Example } from "../making/Start";
import { openFiles, withoutFolder } from "../store";
import { withKeysOf, zineFileAmong, type Zine } from "./book";

const texts = import.meta.glob<string>("./example/*.*", { query: "?raw", import: "default", eager: true });

export const TRAM: Example = { name: "The Last Tram", files: below("./example/", texts) };
export const BLANK: Example = {
  name: "My zine",
  files: [["zine.md", "---\ntitle: My zine\n---\n\n# First chapter\n\nWrite here.\n"]],
};

const isWhole = (given: Files) =>
  zineFileAmong(withoutFolder(given).files) !== undefined ||
  [...given.keys()].some((path) => baseName(path) === "deckle-project.json");

export function openZine(given: Files, name: string): void {
  const first = [...given.keys()].find(isMarkdown);
  if (first === undefined && !isWhole(given)) {
    throw new Error("There is no Markdown among these. Its files’ names end in .md.");
  }
  openFiles(given, first === undefined ? name : stemOf(first), "zine");
}

/** Markdown joins the book. Where the book is only an example still, it starts one of its own. Says if they joined. */
export function receive(project: Zine, given: Files, name: string): boolean {
  const isAsItCame = ({ files }: Example) => files.every(([path, text]) => project.text(path) === text);
  const isAnother = isWhole(given) || ([...given.keys()].some(isMarkdown) && [TRAM, BLANK].some(isAsItCame));
  const keyed = (path: string, bytes: Uint8Array) =>
    isMarkdown(path) ? withKeysOf(project.files.get(path), bytes) : bytes;
  if (isAnother) openZine(given, name);
  else addFiles(project, new Map([...given].map(([path, bytes]) => [path, keyed(path, bytes)])));
  return !isAnother;
}

/** The Markdown in the file at `from` that shows a picture. */
export function pictureLink(picture: string, from: string): string {
  const folder = folderOf(from);
  const path = picture.startsWith(folder) ? picture.slice(folder.length) : folder.replace(/[^/]+/g, "..") + picture;
  const words = stemOf(picture)
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();
  const address = path.replace(/[\s%()<>#?&\\]/g, (sign) =>
    /[()]/.test(sign) ? `%${sign.charCodeAt(0).toString(16)}` : encodeURIComponent(sign),
  );
  return `![${words}](${address})`;
}

/** Whether a text has a file's name as a link or a key would, and not as the end of a longer name. */
export function isNamedIn(text: string, path: string): boolean {
  const names = [baseName(path), encodeURIComponent(baseName(path))];
  return names.some((name) => ["(", "/", "<", "[", '"', ": "].some((before) => text.includes(before + name)));
}
