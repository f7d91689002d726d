import { useState } from "preact/hooks";
import type { Controls } from "../../../viewer/types.js";
import { Ink, Paper } from "../making/printer";
import { Button, Dialog, Select, TextField } from "../ui";
import type { GameProject } from "./settings";

interface Props {
  project: GameProject;
  controls: Controls | undefined;
  material: string;
  onShow: (material: string) => void;
}

/** Which material is showing, and how it is printed. */
export function PrintChoices({ project, controls, material, onShow }: Props) {
  const [isOpen, setOpen] = useState(false);
  const { players, seed } = project.settings;
  const { start, end } = controls?.party ?? { start: 1, end: 12 };
  const counts = Array.from({ length: end - start + 1 }, (_, index) => String(start + index));
  return (
    <div class="game-tools">
      <select aria-label="Pages to show" value={material} onChange={(event) => onShow(event.currentTarget.value)}>
        {controls?.materials.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
      <Button icon="print" onClick={() => setOpen(true)}>
        Options
      </Button>
      {isOpen && (
        <Dialog title="Printing options" onClose={() => setOpen(false)}>
          <div class="columns">
            <Paper project={project} />
            <Ink project={project} />
            <Select
              label="Players"
              hint="How many copies of each player’s sheet the pack holds."
              value={players}
              options={["", ...counts].map((value) => ({ value, label: value || "As usual" }))}
              onChange={(players) => project.set({ players })}
            />
            <TextField
              label="Seed"
              hint="Any word. The same seed deals the same cards and rolls. Without one, the pack leaves those out."
              value={seed}
              onChange={(seed) => project.set({ seed })}
            />
          </div>
        </Dialog>
      )}
    </div>
  );
}
