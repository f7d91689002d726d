import { EditorView } from "@codemirror/view";
import { useRef, useState } from "preact/hooks";
import type { Finding } from "../../../viewer/types.js";
import type { Files } from "../engine";
import FileEditor from "../making/FileEditor";
import { FileList } from "../making/FileList";
import { addFiles, inOrder, isPicture } from "../making/files";
import { Naming } from "../making/Naming";
import { Button, Dialog, DropZone, useDropAnywhere } from "../ui";
import { BlockMenu } from "./BlockMenu";
import { completion } from "./completion";
import { insertion, materialAt } from "./places";
import { type GameProject, gameFile } from "./settings";

interface Props {
  project: GameProject;
  path: string;
  /** The one that is showing. */
  material: string;
  findings: Finding[];
  place: Finding | undefined;
  onOpen: (path: string) => void;
  onPick: (finding: Finding) => void;
  /** Hears which material was changed. */
  onEdit: (material: string) => void;
  /** Hears which material has just got a new block. */
  onBlock: (material: string) => void;
}

/** One of the game's files in the editor, under the tools for files and blocks. */
export function Writing(props: Props) {
  const { project, path, findings, place, onOpen, onPick, onEdit } = props;
  const [dialog, setDialog] = useState<"files" | "blocks">();
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;
  const source = gameFile(project.files);

  const addBlock = (example: string) => {
    // A notice that offers this can outlast the screen.
    if (!view.current?.dom.isConnected) return;
    setDialog(undefined);
    latest.current.onOpen(source);
    // By the next frame the game file is in the editor, and the dialog has given back the focus.
    requestAnimationFrame(() => {
      if (!view.current) return;
      const { doc, selection } = view.current.state;
      const { from, insert, title, owner } = insertion(
        doc.toString(),
        selection.main.head,
        latest.current.material,
        example,
      );
      const effects = EditorView.scrollIntoView(title.anchor, { y: "center" });
      view.current.dispatch({ changes: { from, insert }, selection: title, effects });
      view.current.focus();
      latest.current.onBlock(owner);
    });
  };

  const take = (files: Files) => {
    const [name = ""] = files.keys();
    const block = `- figure: A picture\n  file: ${JSON.stringify(name)}\n`;
    const figure = { label: "Put it on a page", run: () => addBlock(block) };
    addFiles(project, files, files.size === 1 && isPicture(name) ? figure : undefined);
  };
  useDropAnywhere(take);

  const typed = ({ state }: EditorView) => {
    const material = path === source && materialAt(state);
    if (material) onEdit(material);
  };
  const open = (path: string) => {
    setDialog(undefined);
    onOpen(path);
  };
  const create = (name: string) => {
    project.write(name, "");
    open(name);
    requestAnimationFrame(() => view.current?.focus());
  };

  return (
    <>
      <div class="game-tools">
        <select aria-label="File" value={path} onChange={(event) => onOpen(event.currentTarget.value)}>
          {inOrder([source, ...project.files.keys()], source).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <Button onClick={() => setDialog("files")}>Files</Button>
        <Button icon="plus" label="Add a block" onClick={() => setDialog("blocks")}>
          <span class="when-wide">Add a block</span>
          <span class="when-narrow">Block</span>
        </Button>
      </div>
      <FileEditor
        {...{ project, path, findings, place, onPick }}
        extensions={path === source ? completion : []}
        onTyped={typed}
        onView={(made) => (view.current = made)}
      />
      {dialog === "blocks" && (
        <Dialog title="Add a block" onClose={() => setDialog(undefined)}>
          <BlockMenu project={project} onChoose={addBlock} />
        </Dialog>
      )}
      {dialog === "files" && (
        <Dialog title="The game’s files" onClose={() => setDialog(undefined)}>
          <FileList
            project={project}
            main={source}
            onOpen={open}
            onRename={(from, to) => from === path && onOpen(to)}
          />
          <Naming label="A new file" action="Add" name="" others={[...project.files.keys()]} onName={create} />
          <DropZone label="Drop pictures, spreadsheets or fonts" onFiles={take}>
            A file with the same name is replaced.
          </DropZone>
        </Dialog>
      )}
    </>
  );
}
