// What crosses between the page and the engine. The Rust side is `web/engine`.

/** Files by their paths, with forward slashes. A file that changes gets new bytes: none is changed in place. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** Those of the library's `Options` that the app uses. Their values are spelled as on the command line. */
export interface Options {
  paper?: string;
  ink?: "color" | "mono" | "light";
  large_print?: boolean;
  copies?: [id: string, count: number][];
  format?: "pdf" | "png" | "xlsx" | "epub" | "html";
  dpi?: number;
  flip?: "long-edge" | "short-edge";
  seed?: string;
  theme?: string;
  players?: number;
  only?: string[];
  two_sided?: boolean;
  prefilled?: boolean;
  binding?: "saddle" | "mini" | "perfect" | "none";
  spine?: string;
  spreads?: boolean;
  backs?: "duplex" | "fold" | "none";
  layout?: string;
  bleed?: string;
  keep?: string;
  template?: string;
  worksheet?: string;
  /** Each as `KEY=HEADER`. */
  columns?: string[];
  all_columns?: boolean;
  distinct?: boolean;
  tuck_box?: boolean;
  preset?: string;
  base_url?: string;
}

/** The library's `Job`. A source is a path in the files, or a built-in id. */
export type Job =
  | { job: "build" | "zine"; sources: string[] }
  | { job: "deck"; source: string }
  | { job: "list" }
  | { job: "new"; name: string; from?: string };

export interface Diagnostic {
  severity: "error" | "warning" | "note";
  code: string;
  message: string;
  file: string | null;
  line: number | null;
  column: number | null;
}

export interface OutputFile {
  path: string;
  role: string;
  game: string;
  material: string | null;
  pages: number | null;
}

interface GameInfo {
  id: string;
  title: string;
  tagline: string | null;
  players: string | null;
  gm: string | null;
  tools: string | null;
}

/** What `--json` prints. */
export interface Report {
  seed: string | null;
  files: OutputFile[];
  diagnostics: Diagnostic[];
  games?: GameInfo[];
}

/** A job's report, and its files under the paths that the report lists. After an error there are none. */
export interface Made {
  report: Report;
  files: Map<string, Uint8Array<ArrayBuffer>>;
}

/** A game, spreadsheet, manuscript or zine file to look at. */
export interface Subject {
  files: Files;
  source: string;
  options: Options;
}
