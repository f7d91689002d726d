import { addFiles, isPicture } from "../making/files";
import { themeOf, themePath, isOn, textOf } from "../making/yaml";
import { Ink, Paper } from "../making/printer";
import { COVER_THEMES } from "../shell/catalog";
import { Check, Choice, DropZone, PictureChoice, Section, Select, TextArea, TextField } from "../ui";
import type { Front, Zine } from "./book";

interface Props {
  project: Zine;
  front: Front;
}

/** A control's value and its handler, for a key that holds text. */
function bound({ keys, change }: Front, key: string) {
  return { value: textOf(keys[key]), onChange: (value: string) => change([[key], value || undefined]) };
}

export function Cover({ project, front }: Props) {
  const title = bound(front, front.titleKey);
  const paths = ["", ...[...project.files.keys()].filter(isPicture).sort()];
  const pictures = paths.map((path) => ({ value: path, label: path || "The theme’s own" }));
  const setTitle = (typed: string) => {
    // A zine file is known by its title's key, so that stays.
    front.change([[front.titleKey], front.titleKey === "zine" ? typed : typed || undefined]);
    if (project.name === title.value) project.rename(typed);
  };
  const setCover = (given: Map<string, Uint8Array>) => {
    const path = [...given.keys()].find(isPicture);
    if (path === undefined) throw new Error("A cover is a PNG, JPEG or SVG picture.");
    addFiles(project, given);
    front.change([["cover"], path]);
  };

  return (
    <>
      <Section title="Front">
        <TextField label="Title" value={title.value} onChange={setTitle} />
        <div class="columns">
          <TextField label="Subtitle" {...bound(front, "subtitle")} />
          <TextField label="Author" {...bound(front, "author")} />
        </div>
        <div class="columns">
          <Select label="Cover picture" options={pictures} {...bound(front, "cover")} />
          {front.keys.cover && (
            <TextField label="What it shows" hint="For readers who cannot see it." {...bound(front, "cover-alt")} />
          )}
        </div>
        {front.keys.cover && (
          <Check
            label="Print the title over it"
            hint="Turn this off if the picture has its own lettering."
            value={front.keys["cover-title"] === undefined || isOn(front.keys["cover-title"])}
            onChange={(on) => front.change([["cover-title"], on ? undefined : "false"])}
          />
        )}
        <DropZone label="Drop a picture for the cover" accept="image/*" onFiles={setCover} />
      </Section>
      <Section title="Back">
        <TextArea label="Blurb" rows={3} {...bound(front, "blurb")} />
        <div class="columns">
          <Select label="Back picture" options={pictures} {...bound(front, "back-cover")} />
          {front.keys["back-cover"] && <TextField label="What that shows" {...bound(front, "back-cover-alt")} />}
        </div>
        <div class="columns">
          <TextField
            label="Web address"
            hint="Where readers get the things to print."
            placeholder="https://example.org"
            {...bound(front, "url")}
          />
          <TextField label="ISBN" hint="It prints as a barcode." {...bound(front, "isbn")} />
        </div>
      </Section>
    </>
  );
}

const BINDINGS = [
  { value: "saddle", label: "Stapled" },
  { value: "mini", label: "One sheet" },
  { value: "perfect", label: "Glued" },
] as const;

const COLUMNS = [
  { value: "", label: "As the page needs" },
  { value: "1", label: "One" },
  { value: "2", label: "Two" },
];

const DEPTHS = [
  { value: "", label: "As much as fits" },
  { value: "1", label: "Chapters" },
  { value: "2", label: "Chapters and headings" },
  { value: "0", label: "None" },
];

export function Design({ project, front }: Props) {
  const { keys, change } = front;
  const check = (label: string, key: string) => (
    <Check label={label} value={isOn(keys[key])} onChange={(on) => change([[key], on ? "true" : undefined])} />
  );
  return (
    <>
      <PictureChoice
        label="Theme"
        options={COVER_THEMES}
        value={themeOf(keys)}
        onChange={(theme) => change([themePath(keys), theme])}
      />
      <Section title="Pages">
        <div class="columns">
          <Paper project={project} />
          <Choice
            label="Binding"
            options={BINDINGS}
            value={project.settings.binding}
            onChange={(binding) => project.set({ binding })}
          />
          <Ink project={project} />
          <Select label="Columns" options={COLUMNS} {...bound(front, "columns")} />
          <Select label="Table of contents" options={DEPTHS} {...bound(front, "contents-depth")} />
        </div>
        {check("A title page", "title-page")}
        {check("An index", "index")}
        <Check
          label="Start each chapter on a right-hand page"
          value={keys["chapters-start"] === "right"}
          onChange={(on) => change([["chapters-start"], on ? "right" : undefined])}
        />
      </Section>
    </>
  );
}
