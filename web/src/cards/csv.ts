// Writes the spreadsheets that are edited here. Reading any spreadsheet is the engine's work.
import type { Rows } from "../engine";

const tidy = (cell: string) => cell.trim().normalize();

export const isBlank = (row: readonly string[]) => row.every((cell) => tidy(cell) === "");

function field(cell: string): string {
  const text = tidy(cell);
  // With a space before it, a spreadsheet program sees no formula. Deckle passes over the space.
  const isFormula = /^[=+\-@]/.test(text) && !/^[+-]?[\d.]*$/.test(text);
  return isFormula || /[",;\t\r\n]/.test(text) ? `"${isFormula ? " " : ""}${text.replaceAll('"', '""')}"` : text;
}

export function csv(rows: Rows): Uint8Array {
  const text = rows.map((row) => (isBlank(row) ? "" : `${row.map(field).join(",")}\n`)).join("");
  // Without the mark, Excel takes UTF-8 for an older encoding.
  return new TextEncoder().encode(/\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text);
}

/** The rows behind the files that this tab wrote, with the blank rows and spaces that are still being typed. */
const written = new WeakMap<Uint8Array, Rows>();

export const rowsBehind = (bytes: Uint8Array | undefined) => bytes && written.get(bytes);

/** A file that `rowsBehind` knows again. */
export function remembered(rows: Rows): Uint8Array {
  const bytes = csv(rows);
  written.set(bytes, rows);
  return bytes;
}

/** Whether the file holds these rows and nothing else, so that writing it again loses nothing. */
export function holdsOnly(bytes: Uint8Array, rows: Rows): boolean {
  const again = csv(rows);
  return again.length === bytes.length && again.every((byte, index) => byte === bytes[index]);
}
