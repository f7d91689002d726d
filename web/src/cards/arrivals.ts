// What becomes of dropped files and pasted cells.
import { useEffect, useRef } from "preact/hooks";
import { inquire, type Files, type Rows } from "../engine";
import { addFiles, baseName, changeWithUndo, folderOf, freePath, isPicture, latest } from "../making/files";
import { openFiles, startProject, withoutFolder } from "../store";
import { remembered } from "./csv";
import { columnsOf, GAME, matchesOf, newGame, spreadsheetAmong, withKeys, type Cards, type Deck } from "./deck";
import { readingOptions, type Sheet } from "./sheet";

export function openCards(given: Files, name: string): void {
  const sheet = spreadsheetAmong(given);
  const isProject = [...given.keys()].some((path) => /^(game\.yaml|deckle-project\.json)$/.test(baseName(path)));
  if (sheet === undefined && !isProject) {
    throw new Error("There is no spreadsheet among these. Deckle reads XLSX, ODS, CSV and TSV.");
  }
  openFiles(given, sheet === undefined ? name : baseName(sheet).replace(/\.\w+$/, ""), "cards");
}

/** A newer copy of the deck's spreadsheet takes its place, and any other starts a deck of its own. */
export async function receive(project: Cards, deck: Deck | undefined, given: Files, name: string): Promise<void> {
  const { files } = withoutFolder(given);
  const sheet = spreadsheetAmong(files);
  // The deck may be on the copy that was made of it for editing.
  const isOwn = (path: string) =>
    path === deck?.sheet || (project.files.has(path) && path.replace(/\.\w+$/, ".csv") === deck?.sheet);
  if (files.has(GAME) || (sheet !== undefined && !isOwn(sheet) && !/\.txt$/i.test(sheet))) {
    openCards(given, name);
  } else if (deck && sheet !== undefined && isOwn(sheet)) await replace(project, deck, sheet, files);
  else if (sheet !== undefined && files.size === 1) openCards(given, name);
  else {
    // A newer copy of a picture comes without its folder too.
    const pathFor = (path: string) => {
      const [old, ...others] = [...project.files.keys()].filter((each) => each.endsWith(`/${path}`));
      return old === undefined || others.length > 0 || project.files.has(path) ? path : old;
    };
    addFiles(project, new Map([...given].map(([path, bytes]) => [pathFor(path), bytes])));
  }
}

/** Columns keep their matches, as far as they are still there. */
async function replace(project: Cards, deck: Deck, path: string, given: Files): Promise<void> {
  const isSame = path === deck.sheet;
  const options = isSame ? readingOptions(deck) : { columns: readingOptions(deck).columns };
  const { answer } = await inquire("sheet", path, new Map([...latest(project), ...given]), options);
  const header = answer?.rows[0];
  const columns = columnsOf(matchesOf(deck).filter(([, name]) => header?.includes(name) ?? true));
  const worksheet = isSame && answer?.worksheet ? deck.keys.worksheet : undefined;
  const game = withKeys(project, deck, { cards: path, columns, worksheet });
  changeWithUndo(project, [...given, [GAME, game]], "Replaced the cards.");
}

/** Cells as a file that can be edited here, or else as they came, so that the messages about them hold. */
async function fileOf(cells: string): Promise<[ending: string, bytes: Uint8Array]> {
  const bytes = new TextEncoder().encode(cells);
  const { answer, diagnostics } = await inquire("sheet", "pasted.txt", new Map([["pasted.txt", bytes]]));
  return answer?.rows[0] && diagnostics.length === 0 ? [".csv", remembered(answer.rows)] : [".txt", bytes];
}

export async function startPasted(cells: string): Promise<void> {
  const [ending, bytes] = await fileOf(cells);
  startProject("cards", "My cards", [[`cards${ending}`, bytes]]);
}

export async function replacePasted(project: Cards, deck: Deck, cells: string): Promise<void> {
  const [ending, bytes] = await fileOf(cells);
  const own = deck.sheet ?? "";
  const path = own.endsWith(ending) ? own : freePath(latest(project), `${folderOf(own)}cards`, ending);
  await replace(project, deck, path, new Map([[path, bytes]]));
}

/**
 * Pictures that came without their folder, each at the path where a cell looks for it. A file chooser gives
 * `wolf.png`, where the spreadsheet says `art/wolf.png`.
 */
function strayPictures(files: Files, sheet: string, rows: Rows): [from: string, to: string][] {
  const cells = new Set(rows.flat().filter((cell) => isPicture(cell) && !/^\/|\.\.|[:\n\\]/.test(cell)));
  const named = new Set([...cells].map((cell) => folderOf(sheet) + cell.trim().replace(/^\.\//, "")));
  const key = (path: string) => baseName(path).toLowerCase();
  const spare = [...files.keys()].filter((path) => isPicture(path) && !named.has(path));
  return [...named].flatMap((to) => {
    const [from, ...others] = files.has(to) ? [] : spare.filter((path) => key(path) === key(to));
    return from !== undefined && others.length === 0 ? [[from, to] as [string, string]] : [];
  });
}

/** Gives a spreadsheet that came alone its game file, and pictures their places. */
export function useTidyFolder(project: Cards, sheet: Sheet | undefined): void {
  const tidied = useRef("");
  useEffect(() => {
    const { files, name } = project;
    const alone = files.has(GAME) ? undefined : spreadsheetAmong(files);
    if (alone !== undefined) project.write(GAME, newGame(name || "Cards", alone));
    // Only when files have come: a path that is being typed must not move a picture about.
    const paths = [...files.keys()].join("\n");
    if (!sheet?.isCurrent || tidied.current === paths) return;
    tidied.current = paths;
    const strays = strayPictures(files, sheet.path, sheet.rows);
    if (strays.length === 0) return;
    project.change(strays.flatMap(([from, to]) => [[from, null] as const, [to, files.get(from) ?? null] as const]));
  }, [project, sheet]);
}
