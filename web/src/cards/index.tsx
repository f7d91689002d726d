import { useState } from "preact/hooks";
import "../making/making.css";
import { Start } from "../making/Start";
import { pictureOf } from "../shell/catalog";
import { useProject } from "../store";
import { Button, OnlyDropZone } from "../ui";
import { openCards } from "./arrivals";
import { Bench } from "./Bench";
import "./cards.css";
import { SETTINGS } from "./deck";
import { BLANK, MARKET, RUMORS } from "./examples";
import { Paste } from "./Paste";

const WAYS = [
  {
    title: "A deck with pictures",
    about: "Six cards in a table that you can type over.",
    picture: pictureOf("examples", "market"),
    from: MARKET,
  },
  {
    title: "A deck from word lists",
    about: "Write words and a pattern. Keep the good cards, and deal the rest again.",
    picture: pictureOf("examples", "rumors"),
    from: RUMORS,
  },
  {
    title: "An empty table",
    about: "A title and a text for each card.",
    picture: undefined,
    from: BLANK,
  },
];

export default function MakeCards() {
  const project = useProject(SETTINGS);
  const [isPasting, setPasting] = useState(false);
  if (project) return <Bench key={project.draft} project={project} />;
  if (project === undefined) return null;
  return (
    <Start
      kind="cards"
      title="Make cards"
      lede="From a spreadsheet or a few lists of words to sheets, a box, or the files that a print shop asks for."
      example={MARKET}
      ways={WAYS}
    >
      <OnlyDropZone label="Drop a spreadsheet and its pictures" onFiles={openCards}>
        XLSX, ODS or CSV with a card in each row, or a project’s zip. Your files stay on this machine.
      </OnlyDropZone>
      <div class="row">
        <Button onClick={() => setPasting(true)}>Paste cells</Button>
        <small>from Google Sheets or Excel</small>
      </div>
      {isPasting && <Paste cells="" onClose={() => setPasting(false)} />}
    </Start>
  );
}
