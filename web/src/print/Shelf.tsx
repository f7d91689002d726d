import { amend, href, useAddress } from "../shell/address";
import { coverOf, GAMES, type Game } from "../shell/catalog";
import { Button, Choice, usualPaper, useTitle } from "../ui";

const PLAYERS = ["", "1", "2", "3", "4", "5", "6"].map((value) => ({ value, label: value || "Any" }));
const TOOLS = ["", ...new Set(GAMES.flatMap((game) => game.tools ?? []))].map((value) => ({
  value,
  label: value.startsWith("No ") ? "None" : value || "Any",
}));

export function facts({ players, tools }: Game): string {
  return [players && `${players.replace("-", "–")} players`, tools].filter(Boolean).join(" · ");
}

/** The games, by their covers. */
export function Shelf() {
  useTitle("Print a game");
  const address = useAddress();
  const [players, tools] = [address.get("players") ?? "", address.get("tools") ?? ""];
  const suits = ({ party, ...game }: Game) =>
    (!players || (party.least <= +players && +players <= party.most)) && (!tools || game.tools === tools);
  const games = GAMES.filter(suits);
  const choices = { players: players || undefined, paper: usualPaper() };

  return (
    <div class="page stack">
      <div class="shelf-head">
        <div>
          <h1>Print a game</h1>
          <p class="lede">Each comes as one PDF, with the rules and all that your table needs for tonight.</p>
        </div>
        <Choice
          label="Players"
          options={PLAYERS}
          value={players}
          onChange={(to) => amend({ players: to || undefined })}
        />
        <Choice label="Tools" options={TOOLS} value={tools} onChange={(to) => amend({ tools: to || undefined })} />
      </div>
      <p class="unseen" role="status">
        {games.length} of {GAMES.length} games
      </p>
      {games.length ? (
        <ul class="tiles shelf">
          {games.map((game) => (
            <li key={game.id}>
              <img src={coverOf(game.id)} alt="" loading="lazy" />
              <h2>
                <a href={href({ game: game.id, ...choices })}>{game.title}</a>
              </h2>
              <p class="facts">{facts(game)}</p>
              <p>{game.tagline}</p>
            </li>
          ))}
        </ul>
      ) : (
        <div class="panel row">
          <p>No game fits both of these.</p>
          <Button onClick={() => amend({ players: undefined, tools: undefined })}>Show all games</Button>
        </div>
      )}
    </div>
  );
}
