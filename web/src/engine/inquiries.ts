// The answers of `src/jobs/inquiry.rs`.
import type { Diagnostic } from "./types";

/** The header first. */
export type Rows = readonly (readonly string[])[];

export interface Survey {
  worksheets: string[];
  worksheet: string | null;
  rows: Rows;
  /** Where each of the rows stands in the file. */
  lines: number[];
  /** What each column is on a card. */
  matches: (string | null)[];
  keys: { key: string; single: boolean }[];
}

/** Something that a pack can hold copies of. */
export interface Piece {
  id: string;
  title: string | null;
  copies: number;
  lacks_seed: boolean;
}

export interface Answers {
  sheet: Survey;
  deal: { rows: Rows; possible: string | null };
  chapters: string[];
  pack: { pieces: Piece[] };
}

export interface Answered<Question extends keyof Answers> {
  diagnostics: Diagnostic[];
  answer?: Answers[Question] | null;
}
