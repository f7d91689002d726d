import { useMemo, useState } from "preact/hooks";
import type { Finding } from "../../../viewer/types.js";
import type { Files } from "../engine";
import { Downloads } from "../making/Downloads";
import { FileList } from "../making/FileList";
import { firstTurn } from "../making/Start";
import { Tabs } from "../making/Tabs";
import { ProjectBar } from "../store";
import { DropZone, Workbench } from "../ui";
import { Pages } from "../ui/Pages";
import { receive } from "./arrivals";
import { frontOf, useBook, type Zine } from "./book";
import { Cover, Design } from "./forms";
import { useFollowing } from "./following";
import { products } from "./products";
import { Writing } from "./Writing";

const TABS = ["Text", "Cover", "Design", "Files"] as const;

/** A download says how to print it. */
const isListed = ({ code }: Finding) => code !== "printing";

export function Bench({ project }: { project: Zine }) {
  const { files } = project;
  const { paper, ink, binding } = project.settings;
  const book = useBook(files);
  const { source } = book;
  const subject = useMemo(
    () => ({ files, source, options: { paper, ink, binding } }),
    [files, source, paper, ink, binding],
  );

  const [tab, setTab] = useState<(typeof TABS)[number]>("Text");
  const [turn, setTurn] = useState(firstTurn(project.id));
  const [opened, setOpened] = useState<{ path: string; place?: Finding }>();
  const [findings, setFindings] = useState<Finding[]>([]);
  const following = useFollowing();
  const path = opened && files.has(opened.path) ? opened.path : (book.texts[0] ?? "zine.md");

  const edit = (path: string, place?: Finding) => {
    setOpened({ path, place });
    setTab("Text");
  };
  const goTo = (finding: Finding) => {
    const path = finding.file ?? "";
    if (files.has(path)) edit(path, { ...finding });
    else setTab("Files");
    setTurn({ to: "controls" });
  };
  const onFiles = (given: Files, name: string) => receive(project, given, name);

  const form = (Form: typeof Cover) => {
    const front = frontOf(project, book);
    if (front) return <Form project={project} front={front} />;
    if (book.front === undefined)
      return <p>{book.texts.length > 0 ? "Reading the chapters…" : "Write some text first."}</p>;
    return <p class="message error">The settings at the top of {book.front} cannot be read. Mend them under Text.</p>;
  };

  return (
    <Workbench
      wide
      bar={<ProjectBar project={project} />}
      sides={["Edit", "See the pages"]}
      turn={turn}
      actions={<Downloads project={project} job={{ job: "zine", sources: [source] }} products={products(project)} />}
      pages={
        <Pages
          subject={subject}
          material="zine"
          lists={isListed}
          onLine={goTo}
          onReply={following.onReply}
          onPage={following.onPage}
          onState={(state) => {
            setFindings(state.findings);
            if (state.phase === "ready") following.turn();
          }}
        />
      }
    >
      <Tabs tabs={TABS} open={tab} onOpen={setTab}>
        <Writing
          {...{ project, path, findings, onFiles }}
          hidden={tab !== "Text"}
          paths={[...new Set([...book.texts, path])]}
          place={opened?.place}
          onPath={edit}
          onTyped={following.onTyped}
        />
        {tab === "Cover" && form(Cover)}
        {tab === "Design" && form(Design)}
        {tab === "Files" && (
          <>
            <DropZone label="Drop Markdown or pictures" onFiles={onFiles}>
              Each Markdown file is a chapter, in the order of their names.
            </DropZone>
            <FileList project={project} onOpen={edit} />
          </>
        )}
      </Tabs>
    </Workbench>
  );
}
