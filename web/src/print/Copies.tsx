import { useEffect, useState } from "preact/hooks";
import { inquire, type Options, type Piece } from "../engine";
import { Button, Folded, NumberField } from "../ui";

const TITLES: Record<string, string> = { cover: "First page", rules: "Rules" };
const MOST_COPIES = 99;

interface CopiesProps {
  game: string;
  options: Options;
  onChange: (copies: Options["copies"]) => void;
}

/** How many of each piece the pack holds. Only numbers that differ from the usual go into the address. */
export function Copies({ game, options: { players, seed, copies = [] }, onChange }: CopiesProps) {
  const [pieces, setPieces] = useState<Piece[]>();
  const anySeed = seed && "any";
  useEffect(() => {
    void inquire("pack", game, new Map(), { players, seed: anySeed }).then(({ answer }) => setPieces(answer?.pieces));
  }, [game, players, anySeed]);

  const asked = new Map(copies);
  const ask = (piece: Piece, count: number) => {
    if (count === piece.copies) asked.delete(piece.id);
    else asked.set(piece.id, count);
    onChange([...asked]);
  };
  return (
    <Folded title={copies.length ? "Copies (changed)" : "Copies"}>
      <div class="copies">
        {pieces?.map((piece) => {
          const title = piece.title ?? TITLES[piece.id] ?? piece.id;
          return piece.lacks_seed ? (
            <p key={piece.id}>
              {title} <small>Needs a seed</small>
            </p>
          ) : (
            <NumberField
              key={piece.id}
              label={title}
              min={0}
              max={MOST_COPIES}
              value={asked.get(piece.id) ?? piece.copies}
              onChange={(count) => ask(piece, count)}
            />
          );
        }) ?? <small>The pieces are listed once the pack is ready.</small>}
      </div>
      <Button disabled={!copies.length} onClick={() => onChange([])}>
        Use the usual numbers
      </Button>
    </Folded>
  );
}
