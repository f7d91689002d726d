import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Finding } from "../../../viewer/types.js";
import { changeWithUndo } from "../making/files";
import { Button } from "../ui";
import { isBlank, remembered } from "./csv";
import type { Cards } from "./deck";
import { isKept, KEEP, withMark } from "./lists";
import type { Sheet } from "./sheet";

const AT_A_TIME = 25;

interface GridProps {
  project: Cards;
  sheet: Sheet;
  findings: readonly Finding[];
  /** The row at this line of the file gets the focus whenever this is a new object. */
  place: { line?: number | null } | undefined;
  /** Dealt cards have a box to keep them by, and none is added or removed by hand. */
  isDealt?: boolean;
  /** Stands under a column's name. */
  menu?: (column: number) => ComponentChildren;
  /** Hears of several cells that were pasted into one. */
  onCells?: (cells: string) => void;
  children?: ComponentChildren;
}

/** A deck's spreadsheet, a card to a row. */
export function Grid({ project, sheet, findings, place, isDealt, menu, onCells, children }: GridProps) {
  const { rows, write } = sheet;
  const [header = [], ...cards] = rows;
  const [from, setFrom] = useState(0);
  const [sought, setSought] = useState<{ row: number }>();
  const table = useRef<HTMLTableElement>(null);
  const first = Math.min(from, Math.max(0, cards.length - 1 - ((cards.length - 1) % AT_A_TIME)));
  const last = Math.min(cards.length, first + AT_A_TIME);

  // The file has no blank rows, and the grid may.
  const filled = rows.flatMap((row, index) => (isBlank(row) ? [] : [index]));
  const rowAt = (line: number | null | undefined) => filled[sheet.survey?.lines.indexOf(line ?? 0) ?? -1];
  const faults = findings.filter(({ file, severity }) => severity === "error" && file === sheet.path);
  const faulty = new Set(faults.map(({ line }) => rowAt(line)));

  const seek = (row: number | undefined) => {
    if (!row) return;
    setFrom(row - 1 - ((row - 1) % AT_A_TIME));
    setSought({ row });
  };
  const seekLine = useRef((line: number | null | undefined) => seek(rowAt(line)));
  seekLine.current = (line) => seek(rowAt(line));
  useLayoutEffect(() => seekLine.current(place?.line), [place]);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => {
      table.current?.querySelector<HTMLElement>(`[data-row="${sought?.row ?? ""}"] textarea`)?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }, [sought]);

  const type = (row: number, column: number, text: string) => {
    const changed = rows.with(row, rows[row]?.with(column, text) ?? []);
    // A card that is not kept would lose the edit with the next deal.
    write?.(isDealt ? withMark(changed, row, true) : changed);
  };
  const remove = (row: number) => {
    changeWithUndo(project, [[sheet.path, remembered(rows.toSpliced(row, 1))]], `Removed card ${row}.`);
    seek(Math.min(row, cards.length - 1));
  };
  const paste = (event: ClipboardEvent) => {
    const cells = event.clipboardData?.getData("text/plain") ?? "";
    if (!onCells || !cells.trim().includes("\t")) return;
    event.preventDefault();
    onCells(cells);
  };
  const widths = header.map((_, column) => {
    const longest = cards.slice(first, last).reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
    return longest > 60 ? "long" : longest > 22 ? "middling" : "short";
  });
  const canRemove = write && !isDealt;

  return (
    <div class="stack">
      <div class="grid" role="region" aria-label="The cards' cells" tabIndex={0} onPaste={paste}>
        <table ref={table}>
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">Card</span>
              </th>
              {header.map((name, column) => (
                <th key={name} scope="col" class={isDealt && name === KEEP ? "" : widths[column]}>
                  <span class="column-name">{name}</span>
                  {menu?.(column)}
                </th>
              ))}
              {canRemove && <td />}
            </tr>
          </thead>
          <tbody>
            {cards.slice(first, last).map((cells, index) => {
              const row = first + index + 1;
              return (
                <tr key={row} data-row={row} class={faulty.has(row) ? "faulty" : undefined}>
                  <th scope="row">
                    {row}
                    {faulty.has(row) && <b title="This card has an error">!</b>}
                  </th>
                  {cells.map((cell, column) => (
                    <td key={column}>
                      {isDealt && header[column] === KEEP ? (
                        <input
                          type="checkbox"
                          aria-label={`Keep row ${row}`}
                          checked={isKept(rows, row)}
                          onChange={(event) => write?.(withMark(rows, row, event.currentTarget.checked))}
                        />
                      ) : (
                        <textarea
                          aria-label={`${header[column] ?? ""}, card ${row}`}
                          rows={2}
                          dir="auto"
                          readOnly={!write}
                          value={cell}
                          onInput={(event) => type(row, column, event.currentTarget.value)}
                        />
                      )}
                    </td>
                  ))}
                  {canRemove && (
                    <td>
                      <Button kind="quiet" icon="trash" label={`Remove card ${row}`} onClick={() => remove(row)} />
                    </td>
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <div class="row">
        {canRemove && (
          <Button
            icon="plus"
            onClick={() => {
              write([...rows, header.map(() => "")]);
              seek(rows.length);
            }}
          >
            Add a card
          </Button>
        )}
        {children}
        {cards.length > AT_A_TIME && (
          <div class="row grid-pages">
            <Button
              icon="back"
              label="Earlier cards"
              disabled={first === 0}
              onClick={() => setFrom(first - AT_A_TIME)}
            />
            <small role="status">
              {first + 1}–{last} of {cards.length}
            </small>
            <Button icon="forward" label="Later cards" disabled={last === cards.length} onClick={() => setFrom(last)} />
          </div>
        )}
      </div>
    </div>
  );
}
