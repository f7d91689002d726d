import { useEffect, useMemo, useState } from "preact/hooks";
import type { Files } from "../engine/types";
import { go, href, useAddress } from "../shell/address";
import { complain, notify } from "../shell/notices";
import { useWatched, Watched } from "../shell/watched";
import type { Kind, Stored } from "./database";
import { Draft } from "./draft";

export type Content = string | Uint8Array;

/** A folder that the program can build, and the choices of its screen. Each change gives a new `Project`. */
export interface Project<Settings extends object = object> {
  id: string;
  kind: Kind;
  name: string;
  /** A new map whenever a file changes, and only then. */
  files: Files;
  /** Texts, numbers and switches. They are stored, so a key keeps its meaning for good. */
  settings: Settings;
  /** A file as UTF-8 text, or "" if there is none. */
  text: (path: string) => string;
  write: (path: string, content: Content) => void;
  /** Writes several files at once. `null` removes a file. */
  change: (files: Iterable<readonly [path: string, content: Content | null]>) => void;
  set: (settings: Partial<Settings>) => void;
  rename: (name: string) => void;
  /** Stays the same when a conflict gives the project another id, so a screen is keyed by this. */
  draft: Draft;
}

/** Bytes with a buffer of their own: the store would keep the whole of a larger one. */
function bytesOf(content: Content): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(content);
  return content.byteLength === content.buffer.byteLength ? content : content.slice();
}

/** Makes a project and goes to it. */
export function startProject(
  kind: Kind,
  name: string,
  files: Iterable<readonly [path: string, content: Content]>,
  settings: object = {},
): void {
  const { id } = Draft.create(kind, name, new Map([...files].map(([path, each]) => [path, bytesOf(each)])), settings);
  // Otherwise a browser may clear the store when its disk is low. An address without HTTPS has no such call.
  if (isSecureContext) void navigator.storage.persist();
  go(href({ make: kind, project: id }));
}

const nothing = new Watched<Stored | undefined>(undefined);

/**
 * The project that the address names: `undefined` while it is read, and `null` if there is none.
 * `defaults` fills in the settings that it lacks, and must be the same object each time.
 */
export function useProject<Settings extends object>(defaults: Settings): Project<Settings> | null | undefined {
  const id = useAddress().get("project");
  const [found, setFound] = useState<{ id: string; draft?: Draft }>();
  useEffect(() => {
    if (id === null) return;
    let wanted = true;
    const opened = Draft.open(id).then((draft) => {
      if (!draft)
        notify({ text: "That project is not in this browser. To move one here, open its zip.", problem: true });
      return draft;
    });
    void opened.catch(complain).then((draft) => wanted && setFound({ id, draft: draft ?? undefined }));
    return () => void (wanted = false);
  }, [id]);

  const draft = found?.draft?.id === id ? found.draft : undefined;
  const content = useWatched((draft?.content as Watched<Stored | undefined> | undefined) ?? nothing);
  const chosen = content?.entry.settings;
  const settings = useMemo(() => usable(defaults, { ...chosen }), [defaults, chosen]);
  const project = useMemo(() => draft && content && view(draft, content, settings), [draft, content, settings]);
  return project ?? (id === null || (found?.id === id && !found.draft) ? null : undefined);
}

/** A zip may have been edited by hand. What is of the wrong type stays stored, and the default stands in for it. */
function usable<Settings extends object>(defaults: Settings, chosen: Record<string, unknown>): Settings {
  const fitting = Object.entries(defaults).filter(([key, usual]) => typeof chosen[key] === typeof usual);
  return { ...defaults, ...Object.fromEntries(fitting.map(([key]) => [key, chosen[key]])) };
}

function view<Settings extends object>(draft: Draft, { entry, files }: Stored, settings: Settings): Project<Settings> {
  const change: Project["change"] = (changes) => {
    const next = new Map(draft.content.value.files);
    for (const [path, content] of changes) {
      if (content === null) next.delete(path);
      else next.set(path, bytesOf(content));
    }
    draft.edit({}, next);
  };
  return {
    id: entry.id,
    kind: entry.kind,
    name: entry.name,
    files,
    settings,
    text: (path) => new TextDecoder().decode(files.get(path)),
    write: (path, content) => change([[path, content]]),
    change,
    set: (changes) => draft.edit({ settings: { ...draft.content.value.entry.settings, ...changes } }),
    rename: (name) => draft.edit({ name }),
    draft,
  };
}
