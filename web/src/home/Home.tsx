import { useEffect } from "preact/hooks";
import { coverOf, GAMES, pictureOf } from "../shell/catalog";
import { isKept } from "../shell/offline";
import { SCREENS, type Screen } from "../shell/screens";
import { useWatched } from "../shell/watched";
import { openFiles, ProjectList } from "../store";
import { OnlyDropZone, Icon } from "../ui";
import { Credits } from "./Credits";
import "./home.css";

const sample = (id: string) => pictureOf("samples", id);
const design = (id: string) => pictureOf("designs", id);

const OFFERS: Record<Screen["id"], { words: string; pictures: string[] }> = {
  print: {
    words: `Pick one of ${GAMES.length} story games. Get the rules, sheets and tokens for your table in one PDF.`,
    pictures: ["larvae", "cosmic-champions", "the-lodger"].map((id) => sample(`cover-${id}`)),
  },
  cards: {
    words: "Turn a spreadsheet or a few word lists into a deck, with backs and a box.",
    pictures: ["oracle", "full-art", "game"].map(design),
  },
  zine: {
    words: "Write in Markdown and watch the spreads form. Fold it at home, or send it to a shop.",
    pictures: ["left", "right"].map(sample),
  },
  game: {
    words: "Start from a working game and change anything. Every page is proofed as you type.",
    pictures: ["sheet", "table"].map(sample),
  },
};

export function Home() {
  useEffect(() => void (document.title = "Deckle"), []);
  return (
    <>
      <div class="hero">
        <div class="hero-words">
          <h1>
            Story games, <span>ready for the table</span>
          </h1>
          <p>
            Deckle sets character sheets, boards, cards and zines for printing. It all happens in this browser, so there
            is no account and your files stay with you.
          </p>
        </div>
        <div class="hero-pages" role="img" aria-label="A story sheet, a board, a zine and two cards, made with Deckle">
          {[sample("table"), coverOf("liturgy-of-the-dragon"), sample("board"), design("oracle"), design("game")].map(
            (picture) => (
              <img key={picture} src={picture} alt="" />
            ),
          )}
        </div>
      </div>
      <div class="page stack home">
        <ul class="tiles offers">
          {SCREENS.map(({ id, href, title }) => (
            <li key={id}>
              <div class={`specimen ${id}`}>
                {OFFERS[id].pictures.map((picture) => (
                  <img key={picture} src={picture} alt="" />
                ))}
              </div>
              <h2>
                <a href={href}>
                  {title} <Icon name="forward" />
                </a>
              </h2>
              <p>{OFFERS[id].words}</p>
            </li>
          ))}
        </ul>
        <ProjectList />
        <OnlyDropZone label="Or drop your own files here" onFiles={(files, name) => openFiles(files, name)}>
          A project’s zip, a game’s folder, a spreadsheet or Markdown.
        </OnlyDropZone>
        <footer>
          <Offline />
          <Credits />
        </footer>
      </div>
    </>
  );
}

function Offline() {
  if (!useWatched(isKept)) return null;
  return (
    <p class="offline">
      <Icon name="check" /> Deckle is stored in this browser, and works offline.
    </p>
  );
}
