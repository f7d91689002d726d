// A project as a zip of the folder that the program builds. One more file in it keeps the choices of its screen.
import type { Files } from "../engine/types";
import { download, fileName } from "../ui/download";
import { FORMAT, KINDS, type Kind, type Stored } from "./database";
import { startProject } from "./project";
import { withoutFolder, zip } from "./zip";

const MANIFEST = "deckle-project.json";

export async function downloadProject({ entry: { kind, name, settings }, files }: Stored): Promise<void> {
  const manifest = new TextEncoder().encode(`${JSON.stringify({ format: FORMAT, kind, name, settings }, null, 2)}\n`);
  const folder = fileName(name);
  const all = [...files, [MANIFEST, manifest] as const];
  download(`${folder}.zip`, await zip(new Map(all.map(([path, bytes]) => [`${folder}/${path}`, bytes]))));
}

/**
 * Makes a project of what a `DropZone` gave, and goes to it. A project's own zip comes back as it was, on its own
 * screen. Other files become a project of the given kind, or else of the kind that they look like.
 */
export function openFiles(given: Files, name: string, kind?: Kind, settings?: object): void {
  const { folder, files } = withoutFolder(given);
  const manifest = files.get(MANIFEST);
  files.delete(MANIFEST);
  if (manifest) {
    const saved = readManifest(manifest);
    startProject(saved.kind, saved.name, files, saved.settings);
  } else startProject(kind ?? kindOf([...files.keys()]), folder ?? name, files, settings);
}

function kindOf(paths: string[]): Kind {
  const has = (pattern: RegExp) => paths.some((path) => pattern.test(path));
  if (has(/^game\.ya?ml$/i)) return "game";
  if (has(/^zine\.ya?ml$/i)) return "zine";
  if (has(/\.(csv|tsv|xlsx|xls|ods)$/i)) return "cards";
  if (has(/\.(md|markdown)$/i)) return "zine";
  if (has(/\.ya?ml$/i)) return "game";
  throw new Error("There is no game file, spreadsheet or Markdown file among these.");
}

function readManifest(bytes: Uint8Array): { kind: Kind; name: string; settings: object } {
  const damaged = new Error(`${MANIFEST} is damaged. Take it out of the folder to open the other files.`);
  let fields: Record<string, unknown>;
  try {
    fields = { ...(JSON.parse(new TextDecoder().decode(bytes)) as object) };
  } catch {
    throw damaged;
  }
  const { format, name, settings } = fields;
  if (typeof format === "number" && format > FORMAT) {
    throw new Error("This project was saved by a newer version of Deckle. Load the page again to get it.");
  }
  const kind = KINDS.find((each) => each === fields.kind);
  if (!kind || typeof name !== "string" || typeof settings !== "object" || !settings) throw damaged;
  return { kind, name, settings };
}
