import { copyOf } from "../making/builtIn";
import "../making/making.css";
import { Start } from "../making/Start";
import { pictureOf } from "../shell/catalog";
import { startProject, useProject } from "../store";
import { OnlyDropZone } from "../ui";
import { BLANK, openZine, TRAM } from "./arrivals";
import { Bench } from "./Bench";
import { SETTINGS } from "./book";
import "./zine.css";

const WAYS = [
  {
    title: "A short zine",
    about: "Four pages to type over, with a picture, boxes and a table to roll on.",
    picture: pictureOf("examples", "tram"),
    from: TRAM,
  },
  {
    title: "The anthology",
    about: "Thirteen of the built-in games as one book. Print it as it is, or choose your own.",
    picture: pictureOf("examples", "anthology"),
    from: async () => startProject("zine", "The anthology", await copyOf("anthology")),
  },
  { title: "An empty page", about: "A cover and a first chapter.", picture: undefined, from: BLANK },
];

export default function MakeZine() {
  const project = useProject(SETTINGS);
  if (project) return <Bench key={project.draft} project={project} />;
  if (project === undefined) return null;
  return (
    <Start
      kind="zine"
      title="Make a zine"
      lede="From Markdown to a book that you can read, fold and staple, or send to a shop."
      example={TRAM}
      ways={WAYS}
    >
      <OnlyDropZone label="Drop Markdown and its pictures" onFiles={openZine}>
        One file, a folder of chapters, or a project’s zip. Your files stay on this machine.
      </OnlyDropZone>
    </Start>
  );
}
