import { UNTRIED, type Product } from "../making/Downloads";
import { Ink, Paper } from "../making/printer";
import { Check, Select, TextField } from "../ui";
import type { Zine } from "./book";

const BINDINGS = [
  { value: "", label: "As the shop needs" },
  { value: "saddle", label: "Stapled" },
  { value: "perfect", label: "Glued" },
] as const;

/** All that can be downloaded of a zine. */
export function products(project: Zine): [Product, ...Product[]] {
  const { set } = project;
  const { paper, ink, shopBinding, spreads, spine } = project.settings;
  const paperField = <Paper project={project} />;
  const printer = (
    <div class="columns">
      <Paper project={project} />
      <Ink project={project} />
    </div>
  );
  const shop = (id: string, label: string, about: string, onlyGlues = false): Product => {
    const binding = onlyGlues ? "perfect" : shopBinding || undefined;
    return {
      id,
      group: "For a shop",
      label,
      about,
      options: { paper, preset: id, binding, spine: (binding === "perfect" && spine.trim()) || undefined },
      fields: (
        <>
          <div class="columns">
            {paperField}
            {!onlyGlues && (
              <Select
                label="Binding"
                options={BINDINGS}
                value={shopBinding}
                onChange={(shopBinding) => set({ shopBinding })}
              />
            )}
          </div>
          <small>The book’s pages are half the size of this paper: A5 for A4.</small>
          {binding === "perfect" && (
            <TextField
              label="Width of the spine"
              hint="The shop’s own figure, such as 6mm or 0.25in. Without it, Deckle works one out."
              value={spine}
              onChange={(spine) => set({ spine })}
            />
          )}
          <small>{UNTRIED}</small>
        </>
      ),
    };
  };

  return [
    {
      id: "reading",
      group: "To read",
      label: "PDF",
      about: "The pages in order, with bookmarks and links, for a screen or a screen reader.",
      options: { paper, ink, binding: "none", spreads },
      fields: (
        <>
          {printer}
          <Check label="Facing pages side by side" value={spreads} onChange={(spreads) => set({ spreads })} />
        </>
      ),
    },
    {
      id: "epub",
      group: "To read",
      label: "EPUB",
      about: "For e-readers and phones. The text flows to fit the screen.",
      options: { format: "epub" },
    },
    {
      id: "html",
      group: "To read",
      label: "Web page",
      about: "One HTML file that holds the whole zine.",
      options: { format: "html" },
    },
    {
      id: "booklet",
      group: "To fold",
      label: "Booklet",
      about: "A PDF to print on both sides, fold in half and staple.",
      options: { paper, ink, binding: "saddle" },
      takes: ({ path }) => path.endsWith("-imposed.pdf"),
      fields: printer,
    },
    {
      id: "passes",
      group: "To fold",
      label: "Fronts and backs",
      about:
        "The booklet as two PDFs, for a printer that prints on one side. Print them at actual size, and turn the paper over on the short edge.",
      options: { paper, ink, binding: "saddle" },
      takes: ({ path }) => /-(fronts|backs)\.pdf$/.test(path),
      fields: printer,
    },
    {
      id: "mini",
      group: "To fold",
      label: "One sheet",
      about: "Eight small pages from one side of one sheet of paper, with one cut and no staple.",
      options: { paper, ink, binding: "mini" },
      takes: ({ role }) => role === "imposed",
      fields: printer,
    },
    {
      id: "glued",
      group: "To fold",
      label: "Glued book",
      about: "Sheets of paper to fold one by one and stack, and a cover with a spine to glue them into.",
      options: { paper, ink, binding: "perfect" },
      takes: ({ path }) => /-(imposed|cover)\.pdf$/.test(path),
      fields: printer,
    },
    {
      id: "itch",
      group: "For a shop",
      label: "itch.io",
      about: "A zip to sell: single pages, facing pages, a booklet, an EPUB and a cover image.",
      options: { paper, preset: "itch" },
      fields: paperField,
    },
    shop("drivethru", "DriveThruRPG", "The inside and the cover of a glued book, as two CMYK PDFs.", true),
    shop("lulu", "Lulu", "The inside and the cover as two PDFs, with their bleed and safe area."),
    shop("mixam", "Mixam", "CMYK pages with their bleed and safe area."),
  ];
}
