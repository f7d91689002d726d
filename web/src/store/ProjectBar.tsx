import { href } from "../shell/address";
import { useWatched } from "../shell/watched";
import { Button, Icon, useTitle } from "../ui";
import { downloadProject } from "./archive";
import type { Project } from "./project";

const STATES = { saved: "Saved", saving: "Saving…", failed: "Not saved" };

/** The head of a project's screen: its name, whether it is saved, and its zip. */
export function ProjectBar({ project }: { project: Project }) {
  const { draft } = project;
  const saving = useWatched(draft.saving);
  const save = () => downloadProject(draft.content.value);
  useTitle(project.name);
  return (
    <div class="bar">
      <h1 class="unseen">{project.name || "Untitled"}</h1>
      <a class="button quiet" href={href({ make: project.kind })} aria-label="All projects" title="All projects">
        <Icon name="back" />
      </a>
      <input
        class="project-name"
        aria-label="Project name"
        placeholder="Untitled"
        value={project.name}
        onInput={(event) => project.rename(event.currentTarget.value)}
      />
      <span class={`saving ${saving.state}`}>{STATES[saving.state]}</span>
      <a class="button when-wide" href={href({ make: project.kind })}>
        <Icon name="plus" />
        New {project.kind === "cards" ? "deck" : project.kind}
      </a>
      <Button icon="folder" label="Download the project as a zip" onClick={save}>
        <span class="when-wide">Download the project</span>
      </Button>
      {saving.state === "failed" && (
        <div class="message error" role="alert">
          <p>{saving.why} Your latest changes are only in this tab: download the project to keep them.</p>
          <Button onClick={() => draft.save()}>Try again</Button>
        </div>
      )}
    </div>
  );
}
