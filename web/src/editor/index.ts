// An editor for YAML, Markdown and plain text, which underlines what the engine finds.

import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { markdown } from "@codemirror/lang-markdown";
import { yaml, yamlFrontmatter } from "@codemirror/lang-yaml";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";

import type { Finding } from "../../../viewer/types.js";
import { listIndent } from "./indent";
import { faultGutter, hangingIndent, look } from "./look";

export interface Listeners {
  /** Hears what the user types, and nothing that `open` puts in. */
  onChange: (text: string) => void;
  /** Hears that a finding's dot, beside its line, was pressed. */
  onPick?: (finding: Finding) => void;
}

interface Setup {
  label: string;
  extensions?: Extension;
}

const fromOutside = Annotation.define<boolean>();

function language(path: string): Extension {
  if (/\.(md|markdown)$/i.test(path))
    return [yamlFrontmatter({ content: markdown() }), EditorView.contentAttributes.of({ spellcheck: "true" })];
  // Tab indents only where indentation has a meaning. Escape and then Tab leaves.
  return /\.ya?ml$/i.test(path)
    ? [yaml(), autocompletion({ icons: false }), keymap.of([indentWithTab]), hangingIndent, listIndent]
    : [];
}

/** From a finding's column to the end of its line. */
function stretch(text: Text, { line, column }: Pick<Finding, "line" | "column">): { from: number; to: number } {
  const found = text.line(Math.min(line ?? 1, text.lines));
  // The engine counts characters, of which some take two places here.
  const before = Array.from(found.text).slice(0, (column ?? 1) - 1);
  return { from: found.from + before.join("").length, to: found.to };
}

export class Editor {
  readonly view: EditorView;
  #path: string | undefined;
  /** Each file keeps its own undo history and cursor. */
  #others = new Map<string, EditorState>();
  #findings = new WeakMap<Diagnostic, Finding>();
  #listeners: Listeners;

  /** It fills `host`, and scrolls inside it if that has a height. */
  constructor(host: HTMLElement, listeners: Listeners) {
    this.#listeners = listeners;
    this.view = new EditorView({ parent: host });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Shows a file, or what has become of the one that is showing. `setup` counts the first time only. */
  open(path: string, text: string, setup: Setup): void {
    if (path !== this.#path) {
      if (this.#path !== undefined) this.#others.set(this.#path, this.view.state);
      this.#path = path;
      this.view.setState(this.#others.get(path) ?? this.#start(path, text, setup));
      this.view.dispatch({ scrollIntoView: true });
    }
    const [old, wanted] = [this.text, this.view.state.toText(text).toString()];
    if (old === wanted) return;
    // Only the part that differs, so that the cursor stays.
    let [from, tail] = [0, 0];
    const shorter = Math.min(old.length, wanted.length);
    while (from < shorter && old[from] === wanted[from]) from++;
    while (from + tail < shorter && old.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
    const changes = { from, to: old.length - tail, insert: wanted.slice(from, wanted.length - tail) };
    this.view.dispatch({ changes, annotations: fromOutside.of(true) });
  }

  /** Underlines these, which are all of the file that is showing. */
  mark(findings: Finding[]): void {
    const underline = (finding: Finding): Diagnostic => {
      const severity = finding.severity === "note" ? "info" : finding.severity;
      const made = { ...stretch(this.view.state.doc, finding), severity, message: finding.message } as const;
      this.#findings.set(made, finding);
      return made;
    };
    this.view.dispatch(setDiagnostics(this.view.state, findings.filter(({ line }) => line).map(underline)));
  }

  goTo(place: Pick<Finding, "line" | "column">): void {
    const { from } = stretch(this.view.state.doc, place);
    this.view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    this.view.focus();
  }

  close(): void {
    this.view.destroy();
  }

  #start(path: string, text: string, { label, extensions = [] }: Setup): EditorState {
    const typed = EditorView.updateListener.of(({ transactions }) => {
      if (transactions.some((change) => change.docChanged && !change.annotation(fromOutside))) {
        this.#listeners.onChange(this.text);
      }
    });
    const pick = (underlined: Diagnostic) => {
      const finding = this.#findings.get(underlined);
      if (finding) this.#listeners.onPick?.(finding);
    };
    return EditorState.create({
      doc: text,
      extensions: [
        [extensions, language(path), typed, look],
        [faultGutter(pick), lineNumbers(), highlightActiveLine(), highlightActiveLineGutter(), EditorView.lineWrapping],
        [history(), search({ top: true }), keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap])],
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      ],
    });
  }
}
