import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, TextField } from "../ui";
import { isPicture } from "./files";

interface NamingProps {
  label: string;
  action: string;
  name: string;
  /** The paths that are taken. */
  others: string[];
  onName: (to: string) => void;
}

/** Asks for a file's name. */
export function Naming(props: NamingProps) {
  const [name, setName] = useState(props.name);
  const [problem, setProblem] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (props.name) form.current?.querySelector("input")?.focus();
  }, [props.name]);
  const submit = (event?: Event) => {
    event?.preventDefault();
    // A file is known by its ending, which a new name keeps unless it has its own.
    const ending = /\.\w+$/;
    const typed = name.trim();
    const whole = typed && !ending.test(typed) ? typed + (ending.exec(props.name)?.[0] ?? "") : typed;
    const isEmptyPicture = !props.name && isPicture(whole) && !/\.svg$/i.test(whole);
    const refused = isEmptyPicture ? "A picture cannot be typed. Drop its file below." : refusal(whole, props.others);
    setProblem(refused);
    if (!refused) props.onName(whole);
  };
  const keep = () => props.onName(props.name);
  const escape = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !props.name) return;
    // It would close a dialog too.
    event.preventDefault();
    keep();
  };
  const hint = problem && <b role="alert">{problem}</b>;
  return (
    <form ref={form} class="naming" onSubmit={submit} onKeyDown={escape}>
      <TextField label={props.label} placeholder="items.csv" hint={hint} value={name} onChange={setName}>
        <Button onClick={submit}>{props.action}</Button>
        {props.name && (
          <Button kind="quiet" onClick={keep}>
            Cancel
          </Button>
        )}
      </TextField>
    </form>
  );
}

/** Why a file cannot have this name, if it cannot. The folder has to unpack on any system. */
function refusal(name: string, others: string[]): string | undefined {
  if (!name) return "Type a name, such as cards.csv.";
  if (name.split("/").some((step) => step === "" || step.startsWith("."))) {
    return "A name cannot start with a dot or a slash, or end with a slash.";
  }
  if (/[\\:*?"<>|\p{Cc}]/u.test(name)) return 'A name cannot hold any of \\ : * ? " < > |';
  const own = `${name.toLowerCase()}/`;
  const rival = others.find((other) => {
    const path = `${other.toLowerCase()}/`;
    return path.startsWith(own) || own.startsWith(path);
  });
  return rival && `That name is taken by ${rival}.`;
}
