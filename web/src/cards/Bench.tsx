import { useMemo, useState } from "preact/hooks";
import type { Finding } from "../../../viewer/types.js";
import type { Files, Options } from "../engine";
import { Downloads } from "../making/Downloads";
import type FileEditor from "../making/FileEditor";
import { FileList } from "../making/FileList";
import { utf8 } from "../making/files";
import { firstTurn } from "../making/Start";
import { Tabs } from "../making/Tabs";
import { ProjectBar, startProject } from "../store";
import { Button, complain, Dialog, DropZone, OpenButton, useDropAnywhere, Workbench } from "../ui";
import { Pages } from "../ui/Pages";
import { receive, replacePasted, useTidyFolder } from "./arrivals";
import { Cells } from "./Cells";
import { deckOf, GAME, setKeys, type Cards } from "./deck";
import { Design } from "./Design";
import { RUMORS } from "./examples";
import { Grid } from "./Grid";
import { useKeeping } from "./keeping";
import { isKept, LISTS, useDealer } from "./lists";
import { Paste } from "./Paste";
import { products } from "./products";
import { useSheet } from "./sheet";
import { Words } from "./Words";

type Tab = "Words" | "Cards" | "Design" | "Files";

/** The menus say which columns and worksheet are read, and a download says how to print it. */
const isListed = ({ severity, code, message }: Finding) =>
  severity !== "note" ||
  !(code === "printing" || code === "unknown-column" || code === "worksheet" || message.startsWith("the cards print"));

export function Bench({ project }: { project: Cards }) {
  const { files } = project;
  const { ink, seed } = project.settings;
  const game = files.get(GAME);
  const deck = useMemo(() => deckOf(utf8(game)), [game]);
  const isDealt = files.has(LISTS) && deck?.sheet !== undefined;
  const sheet = useSheet(project, deck);
  const dealer = useDealer(project, deck?.sheet);
  const onPage = useKeeping(isDealt ? sheet : undefined);
  useTidyFolder(project, sheet);

  const tabs: Tab[] = [...(isDealt ? ["Words" as const] : []), "Cards", "Design", "Files"];
  const [tab, setTab] = useState<Tab>(isDealt ? "Words" : "Cards");
  const [turn, setTurn] = useState(firstTurn(project.id));
  const [findings, setFindings] = useState<Finding[]>([]);
  const [place, setPlace] = useState<Finding>();
  const [editing, setEditing] = useState<{ path: string; place?: Finding; Editor: typeof FileEditor }>();
  const [pasted, setPasted] = useState<string>();

  const only = deck?.id;
  const options = useMemo((): Options => ({ ink, seed }), [ink, seed]);
  const isDealing = isDealt && !files.has(sheet?.path ?? "");
  const subject = useMemo(
    () => (files.has(GAME) && !isDealing ? { files, source: GAME, options } : undefined),
    [files, options, isDealing],
  );

  const edit = (path: string, place?: Finding) => {
    import("../making/FileEditor").then((module) => setEditing({ path, place, Editor: module.default }), complain);
  };
  const goTo = (finding: Finding) => {
    const path = finding.file ?? "";
    if (path === sheet?.path && sheet.rows.length > 0) {
      setTab("Cards");
      setPlace({ ...finding });
    } else if (files.has(path)) edit(path, finding);
    else setTab("Files");
    setTurn({ to: "controls" });
  };
  const open = (to: Tab) => {
    setTab(to);
    setPlace(undefined);
  };
  const onFiles = (given: Files, name: string) => receive(project, deck, given, name);
  useDropAnywhere(onFiles);
  const dealAgain = () => {
    setTurn({ to: "pages" });
    return dealer.again();
  };

  const kept = sheet?.rows.filter((_, row) => row > 0 && isKept(sheet.rows, row)).length ?? 0;
  const dealt = (sheet?.rows.length ?? 1) - 1;
  const inFile = (
    <div class="stack">
      <p>{deck ? `This deck’s cards are written in ${GAME}.` : `There is no deck to be read in ${GAME}.`}</p>
      <div class="row">
        <Button onClick={() => edit(GAME)}>Edit {GAME}</Button>
      </div>
    </div>
  );

  return (
    <Workbench
      wide
      bar={<ProjectBar project={project} />}
      sides={["Edit", "See the cards"]}
      turn={turn}
      actions={
        <>
          {isDealt && (
            <Button
              icon="dice"
              disabled={dealt > 0 && kept === dealt}
              label={kept > 0 ? "Deal the rest again" : "Deal again"}
              onClick={dealAgain}
            >
              {kept > 0 ? (
                <span>
                  Deal the rest<span class="when-wide"> again</span>
                </span>
              ) : (
                "Deal again"
              )}
            </Button>
          )}
          <Downloads
            project={project}
            job={{ job: "deck", source: GAME }}
            products={products(project, { ...options, only: only === undefined ? [] : [only] })}
          />
        </>
      }
      pages={
        <>
          {subject && (
            <Pages
              subject={subject}
              material={only}
              lists={isListed}
              onLine={goTo}
              onPage={onPage}
              onState={(state) => setFindings(state.findings)}
            />
          )}
          {isDealt && (
            <p class="dealt" role="status">
              {dealer.reply && !dealer.reply.answer
                ? "These cards are of an earlier deal. The words or patterns have a mistake."
                : kept > 0
                  ? `${kept} of ${dealt} kept`
                  : "Press a card to keep it."}
            </p>
          )}
        </>
      }
    >
      <Tabs tabs={tabs} open={tabs.includes(tab) ? tab : "Cards"} onOpen={open}>
        {tab === "Words" && <Words project={project} dealer={dealer} onEdit={edit} />}
        {tab === "Cards" && isDealt && sheet && (
          <div class="stack">
            <small>A card that you reword is kept, so that no deal takes it away.</small>
            <Grid {...{ project, sheet, findings, place }} isDealt />
          </div>
        )}
        {tab === "Cards" && !isDealt && (
          <>
            <div class="row">
              <OpenButton onFiles={onFiles}>Open a spreadsheet</OpenButton>
              <Button onClick={() => setPasted("")}>Paste cells</Button>
              <Button icon="dice" onClick={() => startProject("cards", RUMORS.name, RUMORS.files)}>
                New deck from word lists
              </Button>
            </div>
            {deck && sheet ? <Cells {...{ project, deck, sheet, findings, place }} onCells={setPasted} /> : inFile}
            <DropZone label="Drop your spreadsheet and its pictures" onFiles={onFiles}>
              A newer copy of this one takes its place. Any other starts a new deck.
            </DropZone>
          </>
        )}
        {tab === "Design" && (deck ? <Design project={project} deck={deck} /> : inFile)}
        {tab === "Files" && (
          <>
            <DropZone label="Drop pictures" onFiles={onFiles}>
              PNG, JPEG or SVG. To put one on a card, write its name in a column such as Picture.
            </DropZone>
            <FileList
              project={project}
              main={GAME}
              onOpen={edit}
              onRename={(from, cards) => deck && from === deck.sheet && setKeys(project, deck, { cards })}
            />
          </>
        )}
      </Tabs>
      {editing && (
        <Dialog title={editing.path} onClose={() => setEditing(undefined)}>
          <editing.Editor
            project={project}
            path={editing.path}
            findings={findings}
            place={editing.place}
            onTyped={editing.path === LISTS ? dealer.touch : undefined}
          />
        </Dialog>
      )}
      {pasted !== undefined && (
        <Paste
          cells={pasted}
          onReplace={deck?.sheet === undefined ? undefined : (cells) => replacePasted(project, deck, cells)}
          onClose={() => setPasted(undefined)}
        />
      )}
    </Workbench>
  );
}
