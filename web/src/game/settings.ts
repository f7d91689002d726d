import type { Subject } from "../engine";
import type { Printer } from "../making/printer";
import type { Project } from "../store";

/** What a game's project stores beside its files. Empty text leaves the choice to the game. */
export interface Settings extends Printer {
  players: string;
  seed: string;
}

export type GameProject = Project<Settings>;

export const DEFAULTS: Settings = { paper: "a4", ink: "color", players: "", seed: "preview" };

/** The game file, as the program finds it in a folder; or else the YAML file that lies highest. */
export function gameFile(files: Subject["files"]): string {
  const rank = (path: string) => (/^game\./i.test(path) ? 0 : path.split("/").length);
  const found = [...files.keys()].filter((path) => /\.ya?ml$/i.test(path) && !path.startsWith("templates/"));
  return found.sort((a, b) => rank(a) - rank(b))[0] ?? "game.yaml";
}

export function subjectOf(files: Subject["files"], { paper, ink, players, seed }: Settings): Subject {
  const options = { paper, ink, players: players ? Number(players) : undefined, seed: seed || undefined };
  return { files, source: gameFile(files), options };
}
