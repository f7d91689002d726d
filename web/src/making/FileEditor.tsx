import type { Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Finding } from "../../../viewer/types.js";
import { Editor } from "../editor";
import type { Project } from "../store";
import { Button, download } from "../ui";
import { baseName, isPicture, latest, utf8 } from "./files";
import { Picture } from "./Picture";

const BOM = "\uFEFF";

interface FileEditorProps {
  project: Project;
  /** Its ending chooses the language. Each path keeps its own cursor and undo history. */
  path: string;
  /** Read once for each path. */
  extensions?: Extension;
  /** Those of this file are underlined. */
  findings: Finding[];
  /** Puts the cursor here whenever this is a new object. */
  place: Finding | undefined;
  /** Hears that a finding's dot, beside its line, was pressed. */
  onPick?: (finding: Finding) => void;
  onTyped?: (view: EditorView) => void;
  onView?: (view: EditorView) => void;
}

/** One of a project's files, filling its parent. It follows the file when that changes elsewhere, as in another tab. */
export default function FileEditor(props: FileEditorProps) {
  const { project, path, findings, place } = props;
  const bytes = project.files.get(path);
  const text = useMemo(() => utf8(bytes), [bytes]);
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  const now = useRef(props);
  now.current = props;

  useLayoutEffect(() => {
    if (!parent.current) return;
    const made = new Editor(parent.current, {
      onChange: (text) => {
        if (write(now.current, text)) now.current.onTyped?.(made.view);
      },
      onPick: (finding) => now.current.onPick?.(finding),
    });
    editor.current = made;
    now.current.onView?.(made.view);
    return () => made.close();
  }, []);
  useLayoutEffect(() => {
    editor.current?.open(path, text ?? "", { label: `Text of ${path}`, extensions: now.current.extensions });
  }, [path, text]);
  useLayoutEffect(() => editor.current?.mark(findings.filter(({ file }) => file === path)), [path, findings]);
  useLayoutEffect(() => {
    // By the next frame, a narrow screen has turned to the editor, which can then take the focus.
    if (place) requestAnimationFrame(() => editor.current?.goTo(place));
  }, [place]);

  return (
    <>
      <div ref={parent} class="editor" hidden={text === undefined} />
      {bytes && text === undefined && (
        <div class="not-text stack">
          {isPicture(path) && <Picture path={path} bytes={bytes} />}
          <p>Only UTF-8 text can be changed here. Change this file in another program, and add it again.</p>
          <Button icon="download" onClick={() => download(baseName(path), bytes)}>
            Download {baseName(path)}
          </Button>
        </div>
      )}
    </>
  );
}

/** Says whether it wrote. A button can type into the editor while that is hidden for a file that is not text. */
function write({ project, path }: FileEditorProps, text: string): boolean {
  const old = latest(project).get(path);
  if (utf8(old) === undefined) return false;
  // Excel knows a file for UTF-8 by this mark.
  const start = new TextDecoder("utf-8", { ignoreBOM: true }).decode(old?.subarray(0, 3));
  project.write(path, start === BOM ? BOM + text : text);
  return true;
}
