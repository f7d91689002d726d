import { useState } from "preact/hooks";
import type { Controls } from "../../../viewer/types.js";
import { run, sourceOf, type Subject } from "../engine";
import { Button, Dialog, download, downloadAll, notify } from "../ui";

interface Props {
  subject: Subject;
  controls: Controls | undefined;
  /** The one that is showing. */
  material: string;
  /** Hears which material has the errors that stopped a download. */
  onFaults: (material: string) => void;
}

export function Downloads({ subject, controls, material, onFaults }: Props) {
  const [isOpen, setOpen] = useState(false);
  const labelOf = (id: string) => controls?.materials.find((known) => known.id === id)?.label;

  const refuse = (id: string, findings: { severity: string; message: string }[]) => {
    const reason = findings.find(({ severity }) => severity === "error")?.message.split("\n")[0];
    notify({ text: `There is nothing to download yet: ${reason ?? "it has no pages"}.` });
    onFaults(id);
  };
  const one = async (id: string) => {
    const { reply, bytes } = await sourceOf(subject, id).pdf();
    setOpen(false);
    if (bytes) download(reply.file ?? `${id}.pdf`, bytes);
    else refuse(id, reply.diagnostics);
  };
  const all = async (job: "build" | "zine") => {
    const { report, files } = await run({ job, sources: [subject.source] }, subject.files, subject.options);
    setOpen(false);
    // The game's id, which its single PDFs bear too.
    const id = report.files[0]?.path.split("/")[1] ?? "game";
    const saved = await downloadAll(id, job === "zine" ? "zine" : "pdfs", files);
    if (!saved) refuse(job === "zine" ? "zine" : "pack", report.diagnostics);
  };

  return (
    <>
      <Button kind="primary" icon="download" onClick={() => one("pack")}>
        {!controls || labelOf("pack") ? "Download the pack" : "Download the PDF"}
      </Button>
      <Button onClick={() => setOpen(true)}>More files</Button>
      {isOpen && (
        <Dialog title="Download" onClose={() => setOpen(false)}>
          <div class="game-downloads">
            <Button icon="download" onClick={() => one(material)}>
              These pages
            </Button>
            <p>{labelOf(material) ?? "What is showing"}, as one PDF.</p>
            <Button icon="download" onClick={() => all("build")}>
              Every PDF
            </Button>
            <p>The pack, the rules and each sheet and deck, in a zip.</p>
            {labelOf("zine") && (
              <>
                <Button icon="download" onClick={() => all("zine")}>
                  The zine
                </Button>
                <p>The game as a booklet: a copy to read, and one to fold and staple.</p>
              </>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
