// Word lists and patterns are a game file of their own. The cards that it deals are the deck's spreadsheet.
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { inquire, type Answered, type Rows } from "../engine";
import { latest } from "../making/files";
import { csv, remembered, rowsBehind } from "./csv";
import type { Cards } from "./deck";

export const LISTS = "lists.yaml";
export const KEEP = "keep";
/** Typing has to rest this long before cards are dealt. */
const REST_MS = 250;
const EARLIER = "earlier deal.csv";

export const isKept = (rows: Rows, row: number) => Boolean(rows[row]?.[rows[0]?.indexOf(KEEP) ?? 0]);

export function withMark(rows: Rows, row: number, kept: boolean): Rows {
  const [cells, column] = [rows[row], rows[0]?.indexOf(KEEP) ?? -1];
  return cells && column >= 0 ? rows.with(row, cells.with(column, kept ? "x" : "")) : rows;
}

/** The kept cards, and blanks in the places of the others. */
function onlyKept(rows: Rows): Rows {
  const blank = rows[0]?.map((name) => (name === KEEP ? "no" : "")) ?? [];
  return rows.map((row, index) => (index === 0 || isKept(rows, index) ? row : blank));
}

export interface Dealer {
  reply: Answered<"deal"> | undefined;
  /** Says that this tab is changing the lists, so that it and no other deals from them. */
  touch: () => void;
  again: () => Promise<void>;
}

export function useDealer(project: Cards, sheet: string | undefined): Dealer {
  const lists = project.files.get(LISTS);
  const [reply, setReply] = useState<Answered<"deal">>();
  const now = useRef(project);
  now.current = project;
  const isTouched = useRef(false);

  /** `again` passes over the cards that are not kept. After an edit, the same seed keeps most of them. */
  const deal = useCallback(
    async (how: "look" | "edit" | "again"): Promise<void> => {
      if (sheet === undefined) return;
      const files = latest(now.current);
      const before = files.get(sheet);
      let rows = rowsBehind(before) ?? [];
      if (before && rows.length === 0) {
        const { answer, diagnostics } = await inquire("sheet", sheet, files);
        rows = answer?.rows ?? [];
        // Its kept cards must not be written over.
        if (rows.length === 0) {
          setReply({ diagnostics });
          return;
        }
      }
      const seed = how === "again" ? crypto.getRandomValues(new Uint32Array(1)).join("") : now.current.settings.seed;
      const asked = new Map(files).set(EARLIER, csv(how === "again" ? rows : onlyKept(rows)));
      const dealt = await inquire("deal", LISTS, asked, { seed, keep: rows.length > 1 ? EARLIER : undefined });
      const after = latest(now.current);
      if (after.get(LISTS) !== files.get(LISTS)) return;
      if (after.get(sheet) !== before) return deal(how);
      setReply(dealt);
      if (!dealt.answer || (how === "look" && before)) return;
      isTouched.current = false;
      now.current.write(sheet, remembered(dealt.answer.rows));
      now.current.set({ seed });
    },
    [sheet],
  );

  useEffect(() => {
    if (!lists) return;
    const timer = setTimeout(() => void deal(isTouched.current ? "edit" : "look"), REST_MS);
    return () => clearTimeout(timer);
  }, [lists, deal]);

  return { reply: lists && reply, touch: () => (isTouched.current = true), again: () => deal("again") };
}
