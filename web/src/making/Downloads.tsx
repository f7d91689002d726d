import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { run, type Diagnostic, type Job, type Options, type OutputFile } from "../engine";
import type { Project } from "../store";
import { Button, Dialog, downloadAll, Messages, notify, Progress } from "../ui";
import { stemOf } from "./files";

/** One thing that can be downloaded. */
export interface Product {
  id: string;
  group: string;
  label: string;
  about: string;
  options: Options;
  /** Which of the job's files it is; by default all. */
  takes?: (file: OutputFile) => boolean;
  /** What has to be filled in before it can be made. */
  lacks?: string;
  /** Its further choices. */
  fields?: ComponentChildren;
}

export const UNTRIED =
  "None of these files has been tried with its vendor. Compare their figures, and order one copy first.";

interface DownloadsProps {
  project: Project<{ product: string }>;
  job: Job;
  products: readonly [Product, ...Product[]];
}

/** The button, and the dialog that it opens. */
export function Downloads(props: DownloadsProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="primary" icon="download" onClick={() => setOpen(true)}>
        Download…
      </Button>
      {isOpen && (
        <Dialog title="Download" onClose={() => setOpen(false)}>
          <Products {...props} />
        </Dialog>
      )}
    </>
  );
}

function Products({ project, job, products }: DownloadsProps) {
  const name = useId();
  const product = products.find(({ id }) => id === project.settings.product) ?? products[0];
  const [outcome, setOutcome] = useState<{ of: string; saved?: string; diagnostics: Diagnostic[] }>();
  const [work, setWork] = useState<{ share?: number }>();
  const stop = useRef<AbortController>(null);
  useEffect(() => () => stop.current?.abort(), []);

  const make = async () => {
    if (product.lacks) {
      notify({ text: product.lacks });
      return;
    }
    const { signal } = (stop.current = new AbortController());
    setOutcome(undefined);
    setWork({});
    try {
      const onProgress = (done: number, total: number) => setWork({ share: done / total });
      const { report, files } = await run(job, project.files, product.options, { signal, onProgress });
      if (signal.aborted) return;
      const others = report.files.filter((file) => product.takes?.(file) === false).map(({ path }) => path);
      for (const path of others) files.delete(path);
      const saved = await downloadAll(project.name, product.id, files);
      setOutcome({ of: product.id, saved, diagnostics: report.diagnostics.map((found) => notAbout(others, found)) });
    } finally {
      setWork(undefined);
    }
  };

  const told = outcome?.of === product.id ? outcome : undefined;
  return (
    <div class="downloads">
      <div class="products">
        {[...new Set(products.map(({ group }) => group))].map((group) => (
          <fieldset key={group}>
            <legend>{group}</legend>
            {products
              .filter((each) => each.group === group)
              .map(({ id, label }) => (
                <label key={id}>
                  <input
                    type="radio"
                    name={name}
                    checked={id === product.id}
                    onChange={() => project.set({ product: id })}
                  />
                  {label}
                </label>
              ))}
          </fieldset>
        ))}
      </div>
      <div class="stack product">
        <div>
          <h3>{product.label}</h3>
          <p>{product.about}</p>
        </div>
        {product.fields}
        <div class="row">
          <Button kind="primary" icon="download" onClick={make}>
            Make and download
          </Button>
          {work && <Button onClick={() => stop.current?.abort()}>Stop</Button>}
        </div>
        {work && <Progress label="Making the files" share={work.share} />}
        <p role="status" class="outcome">
          {told && (told.saved ? `Downloaded ${told.saved}.` : "Nothing was made. Mend this first:")}
        </p>
        <Messages diagnostics={told?.diagnostics ?? []} />
      </div>
    </div>
  );
}

/** Without the advice on files that are not in the download, such as `zine-fronts`. */
function notAbout(paths: string[], found: Diagnostic): Diagnostic {
  // A name of one word is an ordinary word too.
  const names = paths.map(stemOf).filter((name) => name.includes("-"));
  const [headline, ...hints] = found.message.split("\n");
  const kept = hints.filter((hint) => !hint.split(/[ ,.]/).some((word) => names.includes(word)));
  return { ...found, message: [headline, ...kept].join("\n") };
}
