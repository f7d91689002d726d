// Make a game: its files beside its pages.
import "../making/making.css";
import { useProject } from "../store";
import "./game.css";
import { DEFAULTS } from "./settings";
import { Start } from "./Start";
import { Game } from "./Game";

export default function MakeGame() {
  const project = useProject(DEFAULTS);
  if (project === undefined) return null;
  return project ? <Game key={project.draft} project={project} /> : <Start />;
}
