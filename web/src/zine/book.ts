// A zine's choices live in its front matter or its zine file, so that the program builds the folder to the same book.
import { useEffect, useMemo, useState } from "preact/hooks";
import { inquire, type Files } from "../engine";
import { PRINTER, type Printer } from "../making/printer";
import { folderOf, isMarkdown, utf8 } from "../making/files";
import { edited, read, type Change, type Fields } from "../making/yaml";
import type { Project } from "../store";

export interface Settings extends Printer {
  product: string;
  /** How the pages on the screen are bound. */
  binding: "saddle" | "mini" | "perfect";
  /** Empty for the way that suits the shop. */
  shopBinding: "" | "saddle" | "perfect";
  spreads: boolean;
  /** Empty for what the pages come to. */
  spine: string;
}

export const SETTINGS: Settings = {
  ...PRINTER,
  product: "reading",
  binding: "saddle",
  shopBinding: "",
  spreads: false,
  spine: "",
};

export type Zine = Project<Settings>;

export interface Book {
  /** What the program is given: a zine file, the only Markdown file, or the folder. */
  source: string;
  /** The files to write in, in the book's order once that is known. */
  texts: string[];
  /** The file that holds the book's keys, once that is known. */
  front: string | undefined;
}

/** Where the book's keys go if no chapter can hold them. */
const OWN_FRONT = "00-book.md";
const FRONT_MATTER = /^(\s*---[ \t]*\r?\n)((?:[^\n]*\n)*?)((?:---|\.\.\.)[ \t]*(?:\r?\n|$))/;
/** Hugo's and the Homebrewery's. */
const FOREIGN_FRONT_MATTER = /^\s*(\+\+\+|```metadata)/;

export function zineFileAmong(files: Files): string | undefined {
  const isZine = (path: string) => /^[^/]+\.ya?ml$/i.test(path) && /^zine\s*:/m.test(utf8(files.get(path)) ?? "");
  return files.has("zine.yaml") ? "zine.yaml" : [...files.keys()].find(isZine);
}

export function useBook(files: Files): Book {
  const zineFile = useMemo(() => zineFileAmong(files), [files]);
  const markdown = [...files.keys()].filter(isMarkdown).sort();
  const [listed, only] = [markdown.join("\n"), markdown.length === 1 ? markdown[0] : undefined];
  const source = zineFile ?? (only && !folderOf(only) ? only : ".");
  const [order, setOrder] = useState<{ of: string; paths: string[] }>();
  useEffect(() => {
    if (source !== "." || order?.of === listed) return;
    let wanted = true;
    void inquire("chapters", source, files).then(
      ({ answer }) => wanted && setOrder({ of: listed, paths: answer ?? [] }),
    );
    return () => void (wanted = false);
  }, [source, listed, order, files]);

  if (zineFile) return { source, texts: [zineFile, ...markdown], front: zineFile };
  if (source !== ".") return { source, texts: markdown, front: source };
  const chapters = order?.paths.filter((path) => files.has(path)) ?? [];
  const front = files.has(OWN_FRONT) ? OWN_FRONT : order?.of === listed ? chapters[0] : undefined;
  return { source, texts: [...new Set([...chapters, ...markdown])], front };
}

/** A book's keys, and the way to change them. */
export interface Front {
  keys: Fields;
  titleKey: "title" | "zine";
  change: (...changes: Change[]) => void;
}

/** A text's front matter as YAML, what stands after it, and the text with other YAML in its place. */
function split(text: string) {
  const [whole = "", opening = "", yaml = "", closing = ""] = FRONT_MATTER.exec(text) ?? [];
  // A rule at the top of a text is no front matter.
  if (!whole || !/^(\s*(#.*)?\n)*(\s*$|[\w"'-]+\s*:)/.test(yaml)) {
    return { yaml: "", body: text, join: (yaml: string) => `---\n${yaml}---\n\n${text}` };
  }
  const body = text.slice(whole.length);
  return { yaml, body, join: (yaml: string) => opening + yaml + closing + body };
}

/** A newer copy of a file, with the keys of the older one if it has none: the Cover and Design tabs wrote those. */
export function withKeysOf(older: Uint8Array | undefined, newer: Uint8Array): Uint8Array {
  const [{ yaml }, text] = [split(utf8(older) ?? ""), utf8(newer)];
  if (!yaml || text === undefined || FOREIGN_FRONT_MATTER.test(text)) return newer;
  const { body, join } = split(text);
  return body === text ? new TextEncoder().encode(join(yaml)) : newer;
}

/** None while the keys cannot be read, since changing them would then do harm. */
export function frontOf(project: Zine, { front: path, texts }: Book): Front | undefined {
  const text = path === undefined ? undefined : utf8(project.files.get(path));
  if (path === undefined || text === undefined) return undefined;
  if (!isMarkdown(path)) {
    const keys = read(text);
    return keys && { keys, titleKey: "zine", change: (...changes) => project.write(path, edited(text, changes)) };
  }
  const { yaml, body, join } = split(text);
  const keys = read(yaml);
  if (!keys) return undefined;
  const hasTitle = (other: string) => other !== path && read(split(project.text(other)).yaml)?.title !== undefined;
  const isForeign = FOREIGN_FRONT_MATTER.test(text);
  if (!isForeign && !(body.trim() && texts.some(hasTitle))) {
    const change = (...changes: Change[]) => project.write(path, join(edited(yaml, changes).replace(/^\{\}\n$/, "")));
    return { keys, titleKey: "title", change };
  }
  // This file's title and author are its chapter's, or its settings are another tool's.
  const own = edited(yaml, [
    [["title"], project.name],
    [["author"], undefined],
  ]);
  const change = (...changes: Change[]) => project.write(OWN_FRONT, `---\n${edited(own, changes)}---\n`);
  return { keys: read(own) ?? {}, titleKey: "title", change };
}
