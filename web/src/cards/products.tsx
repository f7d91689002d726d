import type { Options } from "../engine";
import { UNTRIED, type Product } from "../making/Downloads";
import { Ink, Paper } from "../making/printer";
import { Check, Select, TextField } from "../ui";
import type { Cards } from "./deck";

const BACKS = [
  { value: "", label: "If the deck has any" },
  { value: "duplex", label: "On the other side" },
  { value: "fold", label: "Beside, to fold" },
  { value: "none", label: "None" },
] as const;

const FLIPS = [
  { value: "long-edge", label: "On the long edge" },
  { value: "short-edge", label: "On the short edge" },
] as const;

/** All that can be downloaded of a deck. `common` are the options that its pages on the screen have. */
export function products(project: Cards, common: Options): [Product, ...Product[]] {
  const { settings, set } = project;
  const { paper, flip, distinct } = settings;
  const bleed = settings.bleed ? "3mm" : undefined;
  const bleedField = (
    <Check
      label="Bleed"
      hint="Colors run 3 mm past the cut."
      value={settings.bleed}
      onChange={(bleed) => set({ bleed })}
    />
  );
  const distinctField = (
    <Check
      label="Each design once"
      hint="Otherwise there is one for each copy."
      value={distinct}
      onChange={(distinct) => set({ distinct })}
    />
  );
  const shop = (id: string, label: string, about: string): Product => ({
    id,
    group: "For a print shop",
    label,
    about,
    options: { ...common, ink: "color", preset: id, distinct },
    fields: (
      <>
        {distinctField}
        <small>{UNTRIED}</small>
      </>
    ),
  });

  return [
    {
      id: "sheets",
      group: "To print at home",
      label: "Pages to cut",
      about: "A PDF with as many cards on each page as fit, and marks to cut by.",
      options: { ...common, paper, flip, bleed, backs: settings.backs || undefined },
      fields: (
        <>
          <div class="columns">
            <Paper project={project} />
            <Ink project={project} />
            <Select label="Backs" options={BACKS} value={settings.backs} onChange={(backs) => set({ backs })} />
            <Select label="The printer turns paper" options={FLIPS} value={flip} onChange={(flip) => set({ flip })} />
          </div>
          {bleedField}
        </>
      ),
    },
    {
      id: "box",
      group: "To print at home",
      label: "A box",
      about: "A tuck box that fits this deck, in the design of its backs. Print it on card, then cut, fold and glue.",
      options: { ...common, paper, tuck_box: true },
      takes: ({ role }) => role === "box",
      fields: (
        <div class="columns">
          <Paper project={project} />
          <Ink project={project} />
        </div>
      ),
    },
    {
      id: "images",
      group: "For a screen",
      label: "Images",
      about: "A zip with a PNG of each card, at 300 dpi.",
      options: { ...common, format: "png", bleed, distinct },
      fields: (
        <>
          {distinctField}
          {bleedField}
        </>
      ),
    },
    {
      id: "tts",
      group: "For a screen",
      label: "Tabletop Simulator",
      about: "A zip with sheets of cards and a saved object. It has not been tried in the game itself.",
      options: { ...common, ink: "color", preset: "tts", base_url: settings.baseUrl.trim() || undefined },
      // A page cannot know where a download will lie on the disk.
      lacks: settings.baseUrl.trim() ? undefined : "First say where you will put the files.",
      fields: (
        <TextField
          label="Where you will put the files"
          hint="The saved object loads its pictures from this address. Deckle uploads nothing."
          placeholder="https://example.org/my-game"
          value={settings.baseUrl}
          onChange={(baseUrl) => set({ baseUrl })}
        />
      ),
    },
    {
      id: "spreadsheet",
      group: "For a screen",
      label: "Spreadsheet",
      about: "The cards’ words as a workbook, a row for each copy.",
      options: { ...common, format: "xlsx" },
    },
    shop("game-crafter", "The Game Crafter", "A zip with a PNG of each card, with their bleed and safe area."),
    shop("mpc", "MakePlayingCards", "A zip with a PNG of each card, with their bleed and safe area."),
    shop("drivethru", "DriveThruCards", "One CMYK PDF with a card on each page, each back before its front."),
  ];
}
