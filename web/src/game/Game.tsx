import { useMemo, useState } from "preact/hooks";
import { counted } from "../../../viewer/dom.js";
import type { Controls, Finding } from "../../../viewer/types.js";
import { amend, useAddress } from "../shell/address";
import { ProjectBar } from "../store";
import { complain, notify, Workbench } from "../ui";
import { Pages } from "../ui/Pages";
import { Downloads } from "./Downloads";
import { useFollowing } from "./following";
import { PrintChoices } from "./PrintChoices";
import { type GameProject, subjectOf } from "./settings";
import { Writing } from "./Writing";

/** These show every material, so an edit never turns away from them. */
const WHOLES = ["pack", "zine"];

/** An open game. The address holds the file and the material that are showing. */
export function Game({ project }: { project: GameProject }) {
  const address = useAddress();
  const subject = useMemo(() => subjectOf(project.files, project.settings), [project.files, project.settings]);
  const [controls, setControls] = useState<Controls>();
  const [findings, setFindings] = useState<Finding[]>([]);
  const [place, setPlace] = useState<Finding>();
  const [shown, setShown] = useState<{ finding: Finding }>();
  const [turn, setTurn] = useState<{ to: "controls" | "pages" }>();
  const following = useFollowing();

  const asked = address.get("show") ?? "";
  const has = (id: string) => controls?.materials.some((material) => material.id === id);
  const material = has(asked) === false || !asked ? (controls?.material ?? "") : asked;
  const file = address.get("file");
  const errors = findings.filter(({ severity }) => severity === "error").length;

  const toLine = (finding: Finding) => {
    if (!finding.file) return;
    if (!project.files.has(finding.file)) {
      notify({ text: `${finding.file} is not among this game’s files.` });
      return;
    }
    amend({ file: finding.file });
    setPlace({ ...finding });
    setTurn({ to: "controls" });
  };
  const toPage = (finding: Finding) => {
    setShown({ finding });
    setTurn({ to: "pages" });
  };
  const follow = (id: string) => {
    if (has(id) && id !== material && !WHOLES.includes(material)) amend({ show: id });
  };
  const showBlock = (id: string) => {
    following.onBlock(subject);
    amend({ show: id });
  };
  const showFaults = (id: string) => {
    if (has(id) && id !== material) amend({ show: id });
    setTurn({ to: "pages" });
  };

  return (
    <Workbench
      wide
      bar={<ProjectBar project={project} />}
      sides={["Write", errors ? `Pages (${counted(errors, "error")})` : "Pages"]}
      turn={turn}
      actions={<Downloads subject={subject} controls={controls} material={material} onFaults={showFaults} />}
      pages={
        <>
          <PrintChoices project={project} controls={controls} material={material} onShow={(show) => amend({ show })} />
          <Pages
            subject={subject}
            material={asked}
            shown={shown}
            onLine={toLine}
            onPage={following.onPage}
            onState={(state) => {
              setFindings(state.findings);
              if (state.phase !== "working") following.turn(subject, asked).catch(complain);
            }}
            onReply={(reply) => reply.controls && setControls(reply.controls)}
          />
        </>
      }
    >
      <Writing
        project={project}
        path={file !== null && project.files.has(file) ? file : subject.source}
        material={material}
        findings={findings}
        place={place}
        onOpen={(path) => amend({ file: path })}
        onPick={toPage}
        onEdit={follow}
        onBlock={showBlock}
      />
    </Workbench>
  );
}
