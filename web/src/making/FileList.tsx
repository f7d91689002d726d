import { useRef, useState } from "preact/hooks";
import type { Project } from "../store";
import { Button, Icon, notify } from "../ui";
import { changeWithUndo, inOrder, isPicture } from "./files";
import { Naming } from "./Naming";
import { Picture } from "./Picture";

const AT_FIRST = 40;

interface FileListProps {
  project: Project;
  /** The file that the project cannot do without. */
  main?: string;
  onOpen: (path: string) => void;
  onRename?: (from: string, to: string) => void;
}

/** A project's files, to open, rename or delete. */
export function FileList({ project, main, onOpen, onRename }: FileListProps) {
  const [most, setMost] = useState(AT_FIRST);
  const [renaming, setRenaming] = useState<string>();
  const list = useRef<HTMLUListElement>(null);
  const paths = inOrder(project.files.keys(), main);

  const remove = (path: string) => {
    changeWithUndo(project, [[path, null]], `Deleted ${path}.`);
    list.current?.focus();
  };
  const rename = (from: string, to: string) => {
    setRenaming(undefined);
    list.current?.focus();
    if (to === from) return;
    project.change([
      [to, project.files.get(from) ?? ""],
      [from, null],
    ]);
    onRename?.(from, to);
    notify({ text: `Renamed. Where a file names ${from}, write ${to}.` });
  };
  const row = (path: string, bytes?: Uint8Array) => (
    <>
      <button type="button" class="file" onClick={() => onOpen(path)}>
        <span class="thumbnail">
          {bytes && isPicture(path) ? <Picture path={path} bytes={bytes} /> : <Icon name="file" />}
        </span>
        {path}
      </button>
      {path !== main && (
        <>
          <Button kind="quiet" label={`Rename ${path}`} onClick={() => setRenaming(path)}>
            Rename
          </Button>
          <Button kind="quiet" icon="trash" label={`Delete ${path}`} onClick={() => remove(path)} />
        </>
      )}
    </>
  );

  return (
    <>
      <ul ref={list} class="file-list" aria-label="Files" tabIndex={-1}>
        {paths.slice(0, most).map((path) => (
          <li key={path}>
            {path === renaming ? (
              <Naming
                label={`New name for ${path}`}
                action="Rename"
                name={path}
                others={paths.filter((other) => other !== path)}
                onName={(name) => rename(path, name)}
              />
            ) : (
              row(path, project.files.get(path))
            )}
          </li>
        ))}
      </ul>
      {paths.length > most && <Button onClick={() => setMost(Infinity)}>Show all {paths.length} files</Button>}
    </>
  );
}
