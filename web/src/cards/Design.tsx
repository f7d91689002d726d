import { useMemo } from "preact/hooks";
import { Ink } from "../making/printer";
import { textOf, themeOf, themePath } from "../making/yaml";
import { DESIGNS, THEMES } from "../shell/catalog";
import { Choice, PictureChoice, Select, TextField } from "../ui";
import automatic from "./automatic.svg";
import { setKeys, type Cards, type Deck } from "./deck";

const SIZES = [
  { value: "", label: "As the cards need" },
  { value: "poker", label: "Poker, 2.5 × 3.5 in" },
  { value: "bridge", label: "Bridge, 2.25 × 3.5 in" },
  { value: "mini", label: "Mini, 1.75 × 2.5 in" },
  { value: "tarot", label: "Tarot, 2.75 × 4.75 in" },
  { value: "square", label: "Square, 2.5 in" },
  { value: "index", label: "Index, 5 × 3 in" },
];

const FITS = [
  { value: "fill", label: "Fill the frame" },
  { value: "fit", label: "Show whole" },
];

export function Design({ project, deck }: { project: Cards; deck: Deck }) {
  const { files, text } = project;
  const { keys, game } = deck;
  const set = (key: string) => (value: string) => setKeys(project, deck, { [key]: value || undefined });
  const templates = useMemo(() => {
    const isTemplate = (path: string) => /\.tera$/i.test(path) || (/\.svg$/i.test(path) && text(path).includes("{{"));
    return [...files.keys()].filter(isTemplate).map((path) => ({ value: path, label: path }));
  }, [files, text]);

  const setTitle = (title: string) => {
    const old = textOf(keys.deck);
    // What said the same goes on saying the same.
    const back = keys.back === old ? { back: title } : {};
    setKeys(project, deck, { deck: title, ...back }, game.title === old ? [[["title"], title]] : []);
    if (project.name === old) project.rename(title);
  };
  const setTheme = (theme: string) => {
    const path = keys.theme ? ["materials", deck.id, ...themePath(keys)] : themePath(game);
    setKeys(project, deck, {}, [[path, theme]]);
  };

  return (
    <>
      <div class="columns">
        <TextField label="Title" value={textOf(keys.deck)} onChange={setTitle} />
        <TextField label="On the backs" placeholder="No backs" value={textOf(keys.back)} onChange={set("back")} />
      </div>
      {(templates.length > 0 || keys.template) && (
        <Select
          label="A design of your own"
          options={[{ value: "", label: "None" }, ...templates]}
          value={textOf(keys.template)}
          onChange={set("template")}
        />
      )}
      {!keys.template && (
        <PictureChoice
          label="Design"
          options={[{ value: "", label: "Automatic", picture: automatic }, ...DESIGNS]}
          value={textOf(keys.layout)}
          onChange={set("layout")}
        />
      )}
      <div class="themes">
        <PictureChoice label="Theme" options={THEMES} value={themeOf(keys.theme ? keys : game)} onChange={setTheme} />
      </div>
      <div class="columns">
        <Select label="Size" options={SIZES} value={textOf(keys.size)} onChange={set("size")} />
        <Choice label="Pictures" options={FITS} value={textOf(keys["art-fit"]) || "fill"} onChange={set("art-fit")} />
        <Ink project={project} />
      </div>
    </>
  );
}
