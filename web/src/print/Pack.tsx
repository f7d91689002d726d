import { useMemo } from "preact/hooks";
import { sourceOf, type Options, type Subject } from "../engine";
import { amend, href, useAddress } from "../shell/address";
import { coverOf, type Game } from "../shell/catalog";
import {
  Button,
  Check,
  Choice,
  download,
  Icon,
  InkField,
  notify,
  NumberField,
  PaperField,
  TextField,
  useTitle,
  Workbench,
} from "../ui";
import { Pages } from "../ui/Pages";
import { printPdf } from "../ui/printPdf";
import { readChoices, spellChoices } from "./choices";
import { Copies } from "./Copies";
import { facts } from "./Shelf";

const NO_FILES = new Map<string, Uint8Array>();
const SIDES = [
  { value: "1", label: "One" },
  { value: "2", label: "Both" },
];

/** One game's pack: the choices beside the pages. */
export function Pack({ game }: { game: Game }) {
  useTitle(game.title);
  const address = useAddress();
  const { options, unread } = useMemo(() => readChoices(address), [address]);
  const subject = useMemo((): Subject => ({ files: NO_FILES, source: game.id, options }), [game, options]);
  const choose = (changes: Options) => amend(spellChoices({ ...options, ...changes }));

  const pdf = async (): Promise<[name: string, bytes: Uint8Array<ArrayBuffer>]> => {
    const { reply, bytes } = await sourceOf(subject, "pack").pdf();
    if (bytes) return [`${game.id}-pack.pdf`, bytes];
    const fault = reply.diagnostics.find(({ severity }) => severity === "error");
    throw new Error(`There is no pack: ${fault?.message ?? "it would have no pages."}`);
  };

  const bar = (
    <div class="bar">
      <a class="button quiet" href="?print" aria-label="All games" title="All games">
        <Icon name="back" />
      </a>
      <h1 class="pack-title">{game.title}</h1>
      <Button icon="link" label="Copy a link to this pack" onClick={copyLink}>
        <span class="when-wide">Copy a link</span>
      </Button>
    </div>
  );
  const actions = (
    <>
      <Button kind="primary" icon="download" onClick={async () => download(...(await pdf()))}>
        Download the pack
      </Button>
      <Button icon="print" onClick={async () => printPdf(...(await pdf()))}>
        Print
      </Button>
    </>
  );
  // The pack's first page says all that the notes do.
  const pages = <Pages subject={subject} material="pack" lists={({ severity }) => severity !== "note"} />;

  return (
    <Workbench bar={bar} actions={actions} pages={pages} sides={["Choices", "Pages"]}>
      <div class="blurb">
        <img src={coverOf(game.id)} alt="" />
        <div>
          <p class="tagline">{game.tagline}</p>
          <p class="facts">{facts(game)}</p>
        </div>
      </div>
      {unread.length > 0 && (
        <p class="message warning">
          Deckle does not understand this part of the link, and leaves it out: {unread.join(", ")}
        </p>
      )}
      <Choices game={game} options={options} choose={choose} />
      <Copies game={game.id} options={options} onChange={(copies) => choose({ copies })} />
      <p>
        <a href={href({ make: "game", from: game.id })}>Change this game’s words or look</a>
      </p>
    </Workbench>
  );
}

function Choices({ game, options, choose }: { game: Game; options: Options; choose: (changes: Options) => void }) {
  return (
    <div class="stack">
      <div class="pair">
        <NumberField
          label="Players"
          hint={game.gm && `One is ${game.gm}.`}
          min={game.party.least}
          max={game.party.most}
          value={options.players ?? game.party.usual}
          onChange={(players) => choose({ players })}
        />
        <PaperField value={options.paper ?? "a4"} onChange={(paper) => choose({ paper })} />
      </div>
      <InkField value={options.ink ?? "color"} onChange={(ink) => choose({ ink })} />
      <div class="pair">
        <Choice
          label="Sides of the paper"
          options={SIDES}
          value={options.two_sided ? "2" : "1"}
          onChange={(sides) => choose({ two_sided: sides === "2" })}
        />
        <Check
          label="Large print"
          value={options.large_print ?? false}
          onChange={(on) => choose({ large_print: on })}
        />
      </div>
      <TextField
        label="Seed"
        placeholder="Any word"
        hint="A seed rolls and shuffles ahead of time, so that you can play without dice or cards. The same word gives the same results."
        value={options.seed ?? ""}
        onChange={(seed) => choose({ seed })}
      >
        <Button
          icon="dice"
          label="Make up a seed"
          onClick={() => choose({ seed: Math.random().toString(36).slice(2, 8) })}
        />
      </TextField>
      {options.seed && (
        <Check
          label="Ready-made characters"
          hint="The seed ticks the choices on each player’s sheet."
          value={options.prefilled ?? false}
          onChange={(prefilled) => choose({ prefilled })}
        />
      )}
    </div>
  );
}

async function copyLink(): Promise<void> {
  if (!isSecureContext) throw new Error("The page’s address is the link: copy it from the address bar.");
  await navigator.clipboard.writeText(location.href);
  notify({ text: "The link is copied. It gives a friend this same pack." });
}
