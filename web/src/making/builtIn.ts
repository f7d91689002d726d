import { run } from "../engine";
import type { Content } from "../store";
import { folderOf } from "./files";

/** What the program's `new` writes for a terminal, and for an editor that knows nothing of games. */
const SCHEMA = "deckle.schema.json";
const TERMINAL_HINTS = /^(# (yaml-language-server:|Run `deckle ).*\n)+/;

/** The files of a built-in game or zine, or else of the starter. */
export async function copyOf(from: string | undefined): Promise<[string, Content][]> {
  const { report, files } = await run({ job: "new", name: from ?? "my-game", from }, new Map());
  const main = [...files.keys()].find((path) => /^output\/[^/]+\/(game|zine)\.yaml$/.test(path));
  if (main === undefined) throw new Error(report.diagnostics[0]?.message);
  const folder = folderOf(main);
  files.delete(folder + SCHEMA);
  return [...files].map(([path, bytes]) => [
    path.slice(folder.length),
    path === main ? new TextDecoder().decode(bytes).replace(TERMINAL_HINTS, "") : bytes,
  ]);
}
