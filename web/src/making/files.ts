import type { Files } from "../engine/types";
import { dismiss, notify, type Notice } from "../shell/notices";
import type { Content, Project } from "../store";

const names = new Intl.Collator("en", { numeric: true });

export const isPicture = (path: string) => /\.(png|jpe?g|svg|webp|gif)$/i.test(path);
export const isMarkdown = (path: string) => /\.(md|markdown)$/i.test(path);

export const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);
export const stemOf = (path: string) => baseName(path).replace(/\.[^.]*$/, "");

/** A file's text, if it can be changed and written back without harm. */
export function utf8(bytes: Uint8Array | undefined): string | undefined {
  if (bytes?.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The files as they are now, which after an `await` may be newer than `project.files`. */
export const latest = (project: Project): Files => project.draft.content.value.files;

/** A name that is not taken: `cards.csv`, or else `cards-2.csv`. */
export function freePath(files: Files, stem: string, ending: string): string {
  for (let number = 1; ; number++) {
    const path = `${stem}${number > 1 ? `-${number}` : ""}${ending}`;
    if (!files.has(path)) return path;
  }
}

/** The main file first, and pictures last. */
export function inOrder(paths: Iterable<string>, main?: string): string[] {
  const rank = (path: string) => (path === main ? 0 : isPicture(path) ? 3 : path.includes("/") ? 2 : 1);
  return [...new Set(paths)].sort((a, b) => rank(a) - rank(b) || names.compare(a, b));
}

/** Changes files, says so, and offers to take it back until that would undo later work too. */
export function changeWithUndo(
  project: Project,
  changes: [string, Content | null][],
  text: string,
  onChange?: () => void,
): void {
  const apply = (contents: typeof changes) => {
    onChange?.();
    project.change(contents);
  };
  const before = latest(project);
  apply(changes);
  const after = latest(project);
  const run = () => apply(changes.map(([path]) => [path, before.get(path) ?? null]));
  const notice = { text, project: project.id, action: { label: "Undo", run } };
  notify(notice);
  const stop = project.draft.content.watch(() => {
    const now = latest(project);
    if (changes.every(([path]) => !now.has(path) || now.get(path) === after.get(path))) return;
    dismiss(notice);
    stop();
  });
}

/** Adds files, and says so. Where that replaces some it can be undone, and otherwise `action` is offered. */
export function addFiles(project: Project, given: Files, action?: Notice["action"]): void {
  if (given.size === 0) return;
  // Fonts are found only in their own folder.
  const files = new Map([...given].map(([path, bytes]) => [path.replace(/^[^/]*\.[ot]t[fc]$/i, "fonts/$&"), bytes]));
  const named = (paths: string[]) => (paths.length > 3 ? `${paths.length} files` : paths.join(", "));
  const replaced = [...files.keys()].filter((path) => latest(project).has(path));
  if (replaced.length > 0) changeWithUndo(project, [...files], `Replaced ${named(replaced)}.`);
  else {
    project.change(files);
    notify({ text: `Added ${named([...files.keys()])}.`, project: project.id, action });
  }
}

/** The files of an `import.meta.glob`, by their paths below a folder. */
export function below(folder: string, texts: Record<string, string>): [string, string][] {
  const own = Object.entries(texts).filter(([path]) => path.startsWith(folder));
  return own.map(([path, text]) => [path.slice(folder.length), text]);
}
