import type { Files } from "../engine/types";
import { zip } from "../store/zip";

const KEPT_MS = 60_000;

/** A name as files can bear it: "Night Ferry" gives `night-ferry`. */
export function fileName(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["untitled"]).join("-");
}

/** Saves one file. Its type is left vague, so that no browser shows it as a page of this site. */
export function download(name: string, bytes: Uint8Array): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

/**
 * Saves a job's files under a title: one as it is, and several as a zip that is named for `what` they are.
 * Gives the name, if there was anything to save.
 */
export async function downloadAll(title: string, what: string, files: Files): Promise<string | undefined> {
  // The program puts them in `output/ID/`.
  const inside = [...files].map(([path, bytes]) => [path.split("/").slice(2).join("/"), bytes] as const);
  const [first, ...others] = inside;
  if (!first) return undefined;
  const [path, bytes] = others.length > 0 ? [`${what}.zip`, await zip(new Map(inside))] : first;
  const [start, end] = [fileName(title), path.slice(path.lastIndexOf("/") + 1)];
  // "My zine" and `zine.pdf` share a word.
  const [word = ""] = end.split(/[-.]/);
  const name = start.split("-").at(-1) === word ? start + end.slice(word.length) : `${start}-${end}`;
  download(name, bytes);
  return name;
}
