import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Finding, Page, Reply, State } from "../../../viewer/types.js";
import "../../../viewer/viewer.css";
import { FindingList, Viewer } from "../../../viewer/viewer.js";
import { loading, sourceOf, type Subject } from "../engine";
import { useWatched } from "../shell/watched";
import { Progress } from "./layout";
import "./pages.css";

/** Typing has to rest this long before the pages follow. */
const REST_MS = 120;
/** After this, a wait is worth a word. */
const LONG_SECONDS = 3;

interface PagesProps {
  /** The pages follow whenever this is a new object, so keep it in `useMemo`. */
  subject: Subject;
  /** An id, `pack`, `zine` or `rules`; by default the first that there is. A change starts from the first page. */
  material?: string;
  /** Which findings are listed; by default, all. */
  lists?: (finding: Finding) => boolean;
  onState?: (state: State) => void;
  onReply?: (reply: Reply) => void;
  /** May add to a page's box. It comes again with each refresh. */
  onPage?: (box: HTMLElement, page: Page) => void;
  /** Goes to a finding's line, from the list or from its outline. Without this, the list quotes the line. */
  onLine?: (finding: Finding) => void;
  /** Goes to a finding's outline whenever this is a new object. */
  shown?: { finding: Finding };
}

/** A subject's pages above the list of what was found, filling a `Workbench`'s side. */
export function Pages(props: PagesProps) {
  const { subject, material, shown } = props;
  const desk = useRef<HTMLDivElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const parts = useRef<{ viewer: Viewer; list: FindingList; showing?: string }>(null);
  const [state, setState] = useState<State>();
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    if (!desk.current || !panel.current) return;
    const onLine = latest.current.onLine && ((finding: Finding) => latest.current.onLine?.(finding));
    const list: FindingList = new FindingList(panel.current, { onLine, onShow: (finding) => viewer.reveal(finding) });
    const viewer = new Viewer(desk.current, {
      onState: (state) => {
        setState(state);
        list.set(state.findings.filter(latest.current.lists ?? Boolean));
        latest.current.onState?.(state);
      },
      onReply: (reply) => latest.current.onReply?.(reply),
      onPage: (box, page) => latest.current.onPage?.(box, page),
      onPick: (finding) => {
        list.point(finding);
        if (finding.file) onLine?.(finding);
      },
    });
    parts.current = { viewer, list };
    return () => viewer.close();
  }, []);

  useLayoutEffect(() => {
    if (!parts.current) return;
    const { viewer, showing } = parts.current;
    parts.current.showing = JSON.stringify([subject.source, material]);
    if (showing !== parts.current.showing) {
      void viewer.show(sourceOf(subject, material));
      return;
    }
    viewer.expect();
    const timer = setTimeout(() => void viewer.refresh(sourceOf(subject, material)), REST_MS);
    return () => clearTimeout(timer);
  }, [subject, material]);

  useLayoutEffect(() => {
    if (!shown) return;
    // By the next frame, a narrow screen has turned to the pages, which can then take the focus.
    requestAnimationFrame(() => {
      parts.current?.list.point(shown.finding);
      parts.current?.viewer.reveal(shown.finding);
    });
  }, [shown]);

  return (
    <>
      <div class="pages">
        <div ref={desk} />
        {state?.phase === "working" && !state.count ? (
          <Waiting />
        ) : (
          <output class="pages-status" data-phase={state?.phase}>
            {state?.summary}
          </output>
        )}
      </div>
      <div ref={panel} />
    </>
  );
}

function Waiting() {
  const { phase, share } = useWatched(loading);
  return (
    <div class="pages-waiting">
      {phase === "loading" ? (
        <Progress label="Fetching the typesetter. This happens only once." share={share} />
      ) : (
        <Setting />
      )}
    </div>
  );
}

/** The engine lays a book out in one go, so there is only the time to tell. */
function Setting() {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds((passed) => passed + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <Progress label="Setting the pages…" />
      {seconds >= LONG_SECONDS && <small>{seconds} s so far. A long book can take a minute.</small>}
    </>
  );
}
