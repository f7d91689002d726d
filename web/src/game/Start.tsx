import { useEffect, useState } from "preact/hooks";
import { copyOf } from "../making/builtIn";
import { amend, useAddress } from "../shell/address";
import { coverOf, GAMES } from "../shell/catalog";
import { openFiles, ProjectList, startProject } from "../store";
import { Button, complain, OnlyDropZone, Progress, Section, usualPaper, useTitle } from "../ui";

export function Start() {
  useTitle("Make a game");
  const linked = useAddress().get("from");
  const [chosen, setChosen] = useState<{ from?: string }>();
  const name = GAMES.find(({ id }) => id === chosen?.from)?.title ?? "My game";

  useEffect(() => {
    if (linked === null) return;
    // Going back must not make another copy.
    amend({ from: undefined });
    setChosen({ from: linked });
  }, [linked]);

  useEffect(() => {
    if (!chosen) return;
    let isWanted = true;
    copyOf(chosen.from)
      .then((files) => isWanted && startProject("game", name, files, { paper: usualPaper() }))
      .catch((error: unknown) => {
        setChosen(undefined);
        complain(error);
      });
    return () => void (isWanted = false);
  }, [chosen, name]);

  return (
    <div class="page stack">
      <header>
        <h1>Make a game</h1>
        <p class="lede">
          Write your rules, sheets, tables and cards in one file. The pages follow as you type, and whatever would
          misprint is pointed out.
        </p>
      </header>
      <ProjectList kind="game" />
      <div class="columns">
        <section class="panel stack game-starter">
          <h2>Begin with a small game</h2>
          <p>The starter has a character sheet, two decks and a page of rules. Change it line by line into your own.</p>
          <div class="row">
            <Button kind="primary" icon="forward" onClick={() => setChosen({})}>
              Open the starter
            </Button>
          </div>
        </section>
        <OnlyDropZone
          label="Or drop a game that you have"
          onFiles={(files, name) => openFiles(files, name, "game", { paper: usualPaper() })}
        >
          Its folder, or a zip of it. Nothing leaves your computer.
        </OnlyDropZone>
      </div>
      <Section title="Or change a copy of a finished game">
        <ul class="game-shelf">
          {GAMES.map(({ id, title }) => (
            <li key={id}>
              <button type="button" onClick={() => setChosen({ from: id })}>
                <img src={coverOf(id)} alt="" loading="lazy" />
                {title}
              </button>
            </li>
          ))}
        </ul>
      </Section>
      <div class="game-opening" role="status">
        {chosen && <Progress label={`Opening ${chosen.from ? name : "the starter"}…`} />}
      </div>
    </div>
  );
}
