import reference from "../../../docs/reference/blocks.md?raw";
import { baseName } from "../making/files";
import { blocksOf } from "./blocks";
import { namedBlocks, parse } from "./places";
import { type GameProject, gameFile } from "./settings";

const GROUPS = blocksOf(reference);
const PICTURES = byName(
  import.meta.glob<string>("../../../docs/images/reference/blocks/*.png", { eager: true, import: "default" }),
);
/** The drawings that the examples name. */
const SAMPLES = byName(
  import.meta.glob<string>("../../../docs/reference/samples/*.svg", { eager: true, import: "default", query: "?raw" }),
);

function byName(files: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(files).map(([path, file]) => [baseName(path), file]));
}

export function BlockMenu({ project, onChoose }: { project: GameProject; onChoose: (example: string) => void }) {
  const [named] = namedBlocks(parse(project.text(gameFile(project.files))));
  const choose = (example: string) => {
    const needed = [...SAMPLES].filter(([name]) => example.includes(name) && !project.files.has(name));
    if (needed.length > 0) project.change(needed);
    onChoose(example.replace(/(?<=^- use: ).*/, () => named ?? ""));
  };
  return (
    <div class="stack game-blocks">
      <p>It goes after the block that the cursor is in, or else at the end of the sheet that is showing.</p>
      {GROUPS.map(([group, blocks]) => (
        <section key={group}>
          <h3 class="leader">{group}</h3>
          <ul>
            {blocks
              .filter(({ kind }) => kind !== "use" || named)
              .map(({ kind, summary, example, picture }) => (
                <li key={kind}>
                  <button type="button" onClick={() => choose(example)}>
                    <img src={PICTURES.get(picture)} alt="" />
                    <b>{kind}</b> <small>{summary}</small>
                  </button>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
