// A deck's choices live in its game file, so that the program builds the folder to the same cards.
import type { Files } from "../engine";
import { PRINTER, type Printer } from "../making/printer";
import { latest, utf8 } from "../making/files";
import { edited, fieldsOf, read, textsOf, type Change, type Fields, type Value } from "../making/yaml";
import type { Project } from "../store";

export const GAME = "game.yaml";

export interface Settings extends Printer {
  product: string;
  /** Empty for the deck's own way. */
  backs: "" | "duplex" | "fold" | "none";
  flip: "long-edge" | "short-edge";
  bleed: boolean;
  distinct: boolean;
  baseUrl: string;
  /** Of the last deal. */
  seed: string;
}

export const SETTINGS: Settings = {
  ...PRINTER,
  product: "sheets",
  backs: "",
  flip: "long-edge",
  bleed: false,
  distinct: false,
  baseUrl: "",
  seed: "first",
};

export type Cards = Project<Settings>;

/** The first deck of a game file. */
export interface Deck {
  id: string;
  game: Fields;
  keys: Fields;
  /** The spreadsheet with a card in each row, if its cards come from one. */
  sheet: string | undefined;
}

const isSpreadsheet = (path: string) => /\.(csv|tsv|txt|xlsx|xlsm|xls|ods)$/i.test(path);

/** The likeliest to hold cards: a text file may be a note. */
export function spreadsheetAmong(files: Files): string | undefined {
  const paths = [...files.keys()].filter(isSpreadsheet);
  return paths.find((path) => !/\.txt$/i.test(path)) ?? paths[0];
}

export function deckOf(text: string | undefined): Deck | undefined {
  const game = (text !== undefined && read(text)) || {};
  const materials = Object.entries(fieldsOf(game.materials)).map(([id, keys]) => ({ id, keys: fieldsOf(keys) }));
  const found = materials.find(({ keys }) => "deck" in keys);
  if (!found) return undefined;
  const { cards, pattern } = found.keys;
  return { ...found, game, sheet: typeof cards === "string" && !pattern ? cards.replace(/^\.\//, "") : undefined };
}

export function newGame(title: string, sheet: string): string {
  return edited("", [
    [["title"], title],
    [["materials"], { cards: { deck: title, cards: sheet } }],
  ]);
}

/** The game file with other values for some of the deck's keys, and any further changes. */
export function withKeys(project: Cards, deck: Deck, keys: Fields, more: Change[] = []): string {
  const changes = Object.entries(keys).map(([key, value]): Change => [["materials", deck.id, key], value]);
  return edited(utf8(latest(project).get(GAME)) ?? "", [...changes, ...more]);
}

export function setKeys(project: Cards, deck: Deck, keys: Fields, more?: Change[]): void {
  project.write(GAME, withKeys(project, deck, keys, more));
}

export type Match = readonly [key: string, header: string];

export function matchesOf({ keys }: Deck): Match[] {
  const pairs = Object.entries(fieldsOf(keys.columns));
  return pairs.flatMap(([key, headers]) => textsOf(headers).map((header) => [key, header] as const));
}

/** As the value of `columns`. */
export function columnsOf(matches: readonly Match[]): Value | undefined {
  const headers = (key: string) => matches.filter(([each]) => each === key).map(([, header]) => header);
  const pairs = matches.map(([key, header]) => [key, headers(key).length > 1 ? headers(key) : header] as const);
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}
