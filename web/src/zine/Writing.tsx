import type { EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { useRef } from "preact/hooks";
import type { Finding } from "../../../viewer/types.js";
import type { Files } from "../engine";
import FileEditor from "../making/FileEditor";
import { isMarkdown, isPicture } from "../making/files";
import { Button, OpenButton, useDropAnywhere } from "../ui";
import { isNamedIn, pictureLink } from "./arrivals";
import type { Zine } from "./book";

/** What the buttons type. The words between the bars are then selected, to be typed over. */
const PIECES = [
  ["Chapter", "# ¦A new chapter¦"],
  ["Heading", "## ¦A heading¦"],
  ["Box", "::: note\n¦Something to keep in mind.¦\n:::"],
  [
    "Dice table",
    "| d6 | ¦What happens¦ |\n|:-:|:--|\n| 1-3 | Nothing yet. |\n| 4-5 | A sound. |\n| 6 | The thing itself. |",
  ],
] as const;

interface WritingProps {
  project: Zine;
  /** It stays while another tab is open, and so do the cursor and what can be undone. */
  hidden: boolean;
  /** The file that is open, and those to choose from. */
  path: string;
  paths: string[];
  onPath: (path: string) => void;
  findings: Finding[];
  place: Finding | undefined;
  /** Says whether the files joined this book. */
  onFiles: (files: Files, name: string) => boolean;
  onTyped: (state: EditorState) => void;
}

export function Writing({ project, hidden, path, paths, onPath, findings, place, onFiles, onTyped }: WritingProps) {
  const view = useRef<EditorView>(null);

  /** In a paragraph of its own, after the one with the cursor. */
  const insert = (piece: string) => {
    if (!view.current) return;
    const { doc, selection } = view.current.state;
    let line = doc.lineAt(selection.main.head);
    // Before the text has been pressed, the cursor is at its very start, where front matter stands.
    if (selection.main.head === 0) line = doc.line(doc.lines);
    while (line.text.trim() && line.number < doc.lines && doc.line(line.number + 1).text.trim())
      line = doc.line(line.number + 1);
    const [before = "", selected = "", after = ""] = `\n${line.text.trim() ? "\n" : ""}${piece}\n`.split("¦");
    const anchor = line.to + before.length;
    view.current.dispatch({
      changes: { from: line.to, insert: before + selected + after },
      selection: { anchor, head: anchor + selected.length },
      scrollIntoView: true,
    });
    view.current.focus();
  };
  const take = (given: Files, name: string) => {
    if (!onFiles(given, name)) return;
    // A picture that the book already names was missing, or is a newer copy.
    const book = paths.map(project.text).join("\n");
    const isNew = (picture: string) => !project.files.has(picture) && !isNamedIn(book, picture);
    const [text, pictures] = [[...given.keys()].find(isMarkdown), [...given.keys()].filter(isPicture).filter(isNew)];
    if (text !== undefined) onPath(text);
    else if (pictures.length > 0 && isMarkdown(path) && !hidden) {
      const links = pictures.map((picture) => pictureLink(picture, path));
      insert(links.join("\n\n").replace(/\[(.*?)\]/, "[¦$1¦]"));
    }
  };
  useDropAnywhere(take);

  return (
    <div class="writing" hidden={hidden}>
      <div class="tools">
        {paths.length > 1 && (
          <select aria-label="File" value={path} onChange={(event) => onPath(event.currentTarget.value)}>
            {paths.map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
          </select>
        )}
        {isMarkdown(path) && (
          <div class="pieces" role="group" aria-label="Add to the text">
            {PIECES.map(([name, piece]) => (
              <Button key={name} kind="quiet" onClick={() => insert(piece)}>
                {name}
              </Button>
            ))}
          </div>
        )}
        <OpenButton onFiles={take} label="Add files">
          <span class="when-wide">Add files</span>
        </OpenButton>
      </div>
      <FileEditor
        {...{ project, path, findings, place }}
        onTyped={({ state }) => onTyped(state)}
        onView={(made) => (view.current = made)}
      />
    </div>
  );
}
