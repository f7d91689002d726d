// The engine, as the screens use it. Nothing here throws: whatever goes wrong is an error in the report.

import type { Page, Reply, Source } from "../../../viewer/types.js";
import { forTheApp } from "./findings";
import type { Answered, Answers } from "./inquiries";
import { ask, type Watch } from "./supervisor";
import type { Diagnostic, Files, Job, Made, Options, Report, Subject } from "./types";

export { load, loading } from "./load";
export type * from "./inquiries";
export type * from "./types";

/** The subject that was last given to a viewer. */
let latest: Subject | undefined;

function read(json: string): object {
  const reply = JSON.parse(json) as { diagnostics?: Diagnostic[] };
  return { ...reply, diagnostics: reply.diagnostics?.map(forTheApp) ?? [] };
}

export async function run(job: Job, files: Files, options: Options = {}, watch: Watch = {}): Promise<Made> {
  const outcome = await ask({ kind: "run", job: JSON.stringify(job), options: JSON.stringify(options) }, files, watch);
  if ("stopped" in outcome) {
    return { report: { seed: null, files: [], diagnostics: [outcome.stopped] }, files: new Map() };
  }
  const report = read(outcome.json) as Report;
  return { report, files: new Map(outcome.files.map((bytes, index) => [report.files[index]?.path ?? "", bytes])) };
}

/** Asks about a file, a folder or a built-in game, without laying it out. */
export async function inquire<Question extends keyof Answers>(
  question: Question,
  source: string,
  files: Files,
  options: Options = {},
): Promise<Answered<Question>> {
  const inquiry = JSON.stringify({ ask: question, source });
  const outcome = await ask({ kind: "inquire", inquiry, options: JSON.stringify(options) }, files);
  return "stopped" in outcome ? { diagnostics: [outcome.stopped] } : (read(outcome.json) as Answered<Question>);
}

interface EngineSource extends Source {
  /** The PDF that a build would write for the material. Without one, the reply says why. */
  pdf: () => Promise<{ reply: Reply; bytes: Uint8Array<ArrayBuffer> | undefined }>;
}

/** For a viewer. `material` is an id, `pack` or `zine`; by default it is the first that there is. */
export function sourceOf(subject: Subject, material = ""): EngineSource {
  latest = subject;
  const { source } = subject;
  const files = new Map(subject.files);
  const options = JSON.stringify(subject.options);
  // So that a loop is waited for only once.
  let overLimit: Reply | undefined;

  const look = async (wanted: unknown): ReturnType<EngineSource["pdf"]> => {
    if (overLimit) return { reply: overLimit, bytes: undefined };
    const task = JSON.stringify({ edition: 0, view: { material }, wanted });
    const outcome = await ask({ kind: "look", source, options, task }, files, { isNeedless: () => latest !== subject });
    if (!("stopped" in outcome)) return { reply: read(outcome.json) as Reply, bytes: outcome.files[0] };
    const reply = { failed: true, diagnostics: [{ ...outcome.stopped, text: `error: ${outcome.stopped.message}` }] };
    if (outcome.stopped.code === "limit") overLimit = reply;
    return { reply, bytes: undefined };
  };

  return {
    pages: async (from, to) => (await look({ pages: { from, to } })).reply,
    picture: async ({ id, index }: Page, dpi) => {
      const { reply, bytes } = await look({ picture: { id, index, dpi: Math.round(dpi) } });
      // A page that had to be laid out again may have changed.
      return bytes && (reply as { id?: string }).id === id ? bytes : null;
    },
    pdf: () => look("pdf"),
  };
}
