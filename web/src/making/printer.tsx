// The choices of paper and ink, which every project stores.
import type { Options } from "../engine";
import type { Project } from "../store";
import { InkField, PaperField, usualPaper } from "../ui";

export interface Printer {
  paper: string;
  ink: NonNullable<Options["ink"]>;
}

export const PRINTER: Printer = { paper: usualPaper(), ink: "color" };

export function Paper({ project }: { project: Project<Printer> }) {
  return <PaperField value={project.settings.paper} onChange={(paper) => project.set({ paper })} />;
}

export function Ink({ project }: { project: Project<Printer> }) {
  return <InkField value={project.settings.ink} onChange={(ink) => project.set({ ink })} />;
}
