import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { amend } from "../shell/address";
import { ProjectList, startProject, type Kind } from "../store";
import { entries } from "../store/database";
import { Draft } from "../store/draft";
import { complain, Section, useTitle } from "../ui";

export interface Example {
  name: string;
  files: [path: string, text: string][];
}

interface Way {
  title: string;
  about: string;
  picture: string | undefined;
  /** An example, or a step that starts the project itself. */
  from: Example | (() => Promise<void>);
}

interface StartProps {
  kind: Kind;
  title: string;
  lede: string;
  /** Someone who has no such project yet goes straight to this one. */
  example: Example;
  ways: Way[];
  /** How to bring files. */
  children: ComponentChildren;
}

/** The example that a newcomer was just taken to. */
let welcome: string | undefined;

/** A narrow screen shows a newcomer the result first. */
export function firstTurn(project: string): { to: "controls" | "pages" } {
  return { to: project === welcome ? "pages" : "controls" };
}

export function Start({ kind, title, lede, example, ways, children }: StartProps) {
  const [isReady, setReady] = useState(false);
  const [busy, setBusy] = useState<string>();
  useTitle(title);
  useEffect(() => {
    let wanted = true;
    const arrive = (isNew: boolean) => {
      if (!wanted) return;
      if (isNew && !new URLSearchParams(location.search).has("project")) {
        const files = example.files.map(([path, text]) => [path, new TextEncoder().encode(text)] as const);
        welcome = Draft.create(kind, example.name, new Map(files), {}).id;
        amend({ project: welcome });
      } else setReady(true);
    };
    void entries()
      .then((all) => all.every((entry) => entry.kind !== kind))
      .catch(() => false)
      .then(arrive);
    return () => void (wanted = false);
  }, [kind, example]);

  const take = async (way: Way) => {
    if (busy) return;
    setBusy(way.title);
    try {
      if (typeof way.from === "function") await way.from();
      else startProject(kind, way.from.name, way.from.files);
    } finally {
      setBusy(undefined);
    }
  };

  if (!isReady) return null;
  return (
    <div class="page stack">
      <div>
        <h1>{title}</h1>
        <p class="lede">{lede}</p>
      </div>
      <ProjectList kind={kind} />
      <Section title="Bring your own">{children}</Section>
      <Section title="Or start here">
        <div class="columns">
          {ways.map((way) => (
            <button
              key={way.title}
              class="way"
              aria-busy={busy === way.title}
              onClick={() => void take(way).catch(complain)}
            >
              <span class="way-picture">
                {way.picture ? <img src={way.picture} alt="" /> : <span class="way-blank" />}
              </span>
              <b>
                {way.title} {busy === way.title && <span class="spinner" />}
              </b>
              <small>{way.about}</small>
            </button>
          ))}
        </div>
      </Section>
    </div>
  );
}
