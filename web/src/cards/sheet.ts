import { useEffect, useState } from "preact/hooks";
import { inquire, type Options, type Rows, type Survey } from "../engine";
import { isOn, textOf } from "../making/yaml";
import { holdsOnly, remembered, rowsBehind } from "./csv";
import { matchesOf, type Cards, type Deck } from "./deck";

/** Shorter than the pages wait, since they take longer. */
const REST_MS = 80;

/** A deck's spreadsheet, as far as it has been read. */
export interface Sheet {
  path: string;
  survey: Survey | undefined;
  rows: Rows;
  /** Whether the survey is of the file as it is now. */
  isCurrent: boolean;
  /** Only a file that holds nothing but its cells is written again. */
  write: ((rows: Rows) => void) | undefined;
}

export function readingOptions(deck: Deck): Options {
  const { worksheet, template } = deck.keys;
  return {
    columns: matchesOf(deck).map((match) => match.join("=")),
    all_columns: isOn(deck.keys["all-columns"]),
    worksheet: textOf(worksheet) || undefined,
    template: textOf(template) || undefined,
  };
}

export function useSheet(project: Cards, deck: Deck | undefined): Sheet | undefined {
  const { files } = project;
  const path = deck?.sheet;
  const [read, setRead] = useState<{ path: string; bytes?: Uint8Array; survey?: Survey; isPlain: boolean }>();

  useEffect(() => {
    if (!deck || path === undefined) return;
    let wanted = true;
    const look = async () => {
      const survey = (await inquire("sheet", path, files, readingOptions(deck))).answer ?? undefined;
      const bytes = files.get(path);
      const isPlain = Boolean(bytes && survey?.rows[0] && /\.csv$/i.test(path) && holdsOnly(bytes, survey.rows));
      if (wanted) setRead({ path, bytes, survey, isPlain });
    };
    const timer = setTimeout(() => void look(), REST_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [deck, path, files]);

  if (path === undefined) return undefined;
  const bytes = files.get(path);
  const survey = read?.path === path ? read.survey : undefined;
  const isCurrent = read?.path === path && read.bytes === bytes;
  const typed = rowsBehind(bytes);
  const write = (rows: Rows) => project.write(path, remembered(rows));
  return {
    path,
    survey,
    rows: typed ?? survey?.rows ?? [],
    isCurrent,
    write: typed || (isCurrent && read.isPlain) ? write : undefined,
  };
}
