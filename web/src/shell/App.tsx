import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { Home } from "../home/Home";
import { Button, Notices } from "../ui";
import { followLink, useAddress } from "./address";
import { EngineProgress } from "./EngineProgress";
import { reason } from "./notices";
import { screenAt, SCREENS, type Screen } from "./screens";

export function App() {
  const address = useAddress();
  const screen = screenAt(address);
  const place = [screen?.id, address.has("project"), address.get("game")].join();
  const main = useRef<HTMLElement>(null);
  const first = useRef(true);

  // A new screen is a new page to someone who uses a keyboard or a screen reader.
  useEffect(() => {
    if (!first.current) main.current?.focus({ preventScroll: true });
    first.current = false;
  }, [place]);

  return (
    <div class="frame" onClick={followLink}>
      <header class="masthead">
        <button class="skip" onClick={() => main.current?.focus()}>
          Skip to the content
        </button>
        <a class="wordmark" href="./">
          Deckle
        </a>
        <nav aria-label="Things to do">
          {SCREENS.map((each) => (
            <a key={each.id} href={each.href} aria-label={each.title} aria-current={each === screen && "page"}>
              <span class="when-wide">{each.title}</span>
              <span class="when-narrow">{each.short}</span>
            </a>
          ))}
        </nav>
        <EngineProgress />
      </header>
      <main ref={main} tabIndex={-1}>
        {screen ? <Loaded key={screen.id} screen={screen} /> : <Home />}
      </main>
      <Notices />
    </div>
  );
}

function Loaded({ screen }: { screen: Screen }) {
  const [Content, setContent] = useState<ComponentType>();
  const [failure, setFailure] = useState<unknown>();
  useErrorBoundary(setFailure);
  useEffect(() => {
    screen.load().then((module) => setContent(() => module.default), setFailure);
  }, [screen]);

  if (!failure) return Content ? <Content /> : null;
  return (
    <div class="page stack" role="alert">
      <h1>This screen stopped</h1>
      <p>Your work is still stored. The cause: {reason(failure)}</p>
      <div class="row">
        <Button kind="primary" onClick={() => location.reload()}>
          Load it again
        </Button>
      </div>
    </div>
  );
}
