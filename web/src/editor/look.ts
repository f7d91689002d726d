import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, forEachDiagnostic } from "@codemirror/lint";
import { type EditorState, type Extension, type Range, RangeSet } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const QUIET = "var(--muted)";
const RULE = "var(--rule)";
const SEVERITIES = ["error", "warning", "info"];

const theme = EditorView.theme({
  "&": { height: "100%", background: "var(--sheet)" },
  "&.cm-focused": { outline: "2px solid var(--focus)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--font-code)", lineHeight: "1.55" },
  ".cm-content": { padding: "0.6rem 0", outline: "none" },
  ".cm-line": { padding: "0 0.75rem 0 calc(0.5rem + var(--hang, 0ch))", textIndent: "calc(-1 * var(--hang, 0ch))" },
  ".cm-gutters": { border: "none", background: "transparent", color: QUIET },
  ".cm-activeLine, .cm-activeLineGutter": { background: "transparent" },
  "&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter": { background: "#1d45550d" },
  ".cm-faults .cm-gutterElement": { width: "1.1rem", paddingLeft: "0.4rem" },
  ".cm-fault": { cursor: "pointer", color: QUIET },
  ".cm-fault-error": { color: "var(--error)" },
  ".cm-fault-warning": { color: "var(--warning)" },
  ".cm-tooltip": { border: `1px solid ${RULE}`, background: "#fff", boxShadow: "0 4px 14px #2a1f0f26" },
  ".cm-diagnostic, .cm-tooltip.cm-completionInfo": { maxWidth: "min(24rem, 80vw)", padding: "0.4rem 0.6rem" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--font-code)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.2rem 0.6rem" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--focus)" },
});

const colors = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: "var(--accent)" },
  { tag: tags.comment, color: QUIET, fontStyle: "italic" },
  { tag: [tags.string, tags.monospace], color: "var(--good)" },
  { tag: [tags.separator, tags.punctuation, tags.processingInstruction, tags.meta], color: QUIET },
  { tag: tags.heading, color: "var(--accent)", fontWeight: "bold" },
  { tag: tags.strong, fontWeight: "bold" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: [tags.link, tags.url], color: "var(--focus)" },
]);

export const look: Extension = [theme, syntaxHighlighting(colors)];

/** A line that wraps goes on under its own start, so that the nesting stays plain to see. */
export const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines: Range<Decoration>[] = [];
  let from = 0;
  for (const text of doc.iterLines()) {
    const style = `--hang: ${String(Math.max(0, text.search(/\S/)) + 2)}ch`;
    if (text.length > 24) lines.push(Decoration.line({ attributes: { style } }).range(from));
    from += text.length + 1;
  }
  return Decoration.set(lines);
});

class Dot extends GutterMarker {
  readonly fault: Diagnostic;

  constructor(fault: Diagnostic) {
    super();
    this.fault = fault;
  }

  override eq(other: Dot): boolean {
    return other.fault === this.fault;
  }

  override toDOM(): HTMLElement {
    const [className, title] = [`cm-fault cm-fault-${this.fault.severity}`, this.fault.message];
    return Object.assign(document.createElement("div"), { className, title, textContent: "●" });
  }
}

/** The gravest finding of each line, by where the line starts. */
function faultsByLine(state: EditorState): Map<number, Diagnostic> {
  const faults = new Map<number, Diagnostic>();
  forEachDiagnostic(state, (fault, from) => {
    const start = state.doc.lineAt(from).from;
    const known = faults.get(start);
    if (!known || SEVERITIES.indexOf(fault.severity) < SEVERITIES.indexOf(known.severity)) faults.set(start, fault);
  });
  return faults;
}

/** A dot beside each line that has a finding. */
export function faultGutter(pick: (fault: Diagnostic) => void): Extension {
  const dots = ({ state }: EditorView) =>
    RangeSet.of(
      Array.from(faultsByLine(state), ([start, fault]) => new Dot(fault).range(start)),
      true,
    );
  const click = ({ state }: EditorView, { from }: { from: number }) => {
    const fault = faultsByLine(state).get(from);
    if (fault) pick(fault);
    return fault !== undefined;
  };
  return gutter({ class: "cm-faults", markers: dots, domEventHandlers: { click } });
}
