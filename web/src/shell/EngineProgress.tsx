import { loading } from "../engine/load";
import { useWatched } from "./watched";

/** In the masthead, while the engine arrives. */
export function EngineProgress() {
  const { phase, share } = useWatched(loading);
  if (phase !== "loading") return null;
  return (
    <div class="engine-progress">
      <span class="when-wide" aria-hidden="true">
        Fetching the typesetter, {Math.round(share * 100)}%
      </span>
      <progress aria-label="Fetching the typesetter" value={share} />
    </div>
  );
}
