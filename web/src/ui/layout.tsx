import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

interface Titled {
  title: string;
  children: ComponentChildren;
}

/** Names the browser's tab. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Deckle`;
  }, [title]);
}

export function Section({ title, children }: Titled) {
  return (
    <section class="stack">
      <h2 class="leader">{title}</h2>
      {children}
    </section>
  );
}

/** A section that is closed until it is wanted. */
export function Folded({ title, children }: Titled) {
  return (
    <details class="folded">
      <summary class="leader">{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** A bar for a share from 0 to 1, or for work of unknown length. */
export function Progress({ label, share }: { label: string; share?: number }) {
  return (
    <label class="progress">
      <span>{label}</span>
      {share === undefined ? <progress /> : <progress value={share} />}
    </label>
  );
}

interface WorkbenchProps {
  /** Across the top: a `ProjectBar`. */
  bar?: ComponentChildren;
  /** The controls or the editor. */
  children: ComponentChildren;
  /** The pages, which fill the rest of the window. */
  pages: ComponentChildren;
  /** Always in reach, under the controls: the downloads. */
  actions?: ComponentChildren;
  /** Gives the controls half of the window and no padding, for an editor. */
  wide?: boolean;
  /** What the two sides are called on a narrow screen, which shows one at a time. */
  sides?: [controls: string, pages: string];
  /** Turns a narrow screen to a side whenever this is a new object. */
  turn?: { to: Side };
}

type Side = "controls" | "pages";

/** Controls beside pages, as tall as the window. */
export function Workbench({ bar, children, pages, actions, wide, sides = ["Edit", "Pages"], turn }: WorkbenchProps) {
  const [side, setSide] = useState<Side>("controls");
  useLayoutEffect(() => {
    if (turn) setSide(turn.to);
  }, [turn]);
  return (
    <div class={wide ? "workbench wide" : "workbench"} data-side={side}>
      {bar}
      <div class="sides">
        {(["controls", "pages"] as const).map((each, index) => (
          <button key={each} aria-pressed={side === each} onClick={() => setSide(each)}>
            {sides[index]}
          </button>
        ))}
      </div>
      <div class="controls">{children}</div>
      {actions && <div class="actions">{actions}</div>}
      <div class="stage">{pages}</div>
    </div>
  );
}
