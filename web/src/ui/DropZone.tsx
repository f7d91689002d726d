import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { takeChosen, takeDropped, useDropAnywhere, type OnFiles } from "./arrivals";
import { Button } from "./Button";

interface DropZoneProps {
  /** What to drop, as a short sentence. */
  label: string;
  children?: ComponentChildren;
  /** The endings that the file chooser offers, such as `.csv,.xlsx`. */
  accept?: string;
  onFiles: OnFiles;
}

export function DropZone({ label, children, accept, onFiles }: DropZoneProps) {
  const [over, setOver] = useState(false);
  return (
    <div
      class={over ? "drop-zone over" : "drop-zone"}
      role="group"
      aria-label={label}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        if (event.dataTransfer) takeDropped(event.dataTransfer, onFiles);
      }}
    >
      <p class="drop-label">{label}</p>
      {children && <small>{children}</small>}
      <div class="row">
        <OpenButton icon="file" accept={accept} onFiles={onFiles}>
          Choose files
        </OpenButton>
        <OpenButton icon="folder" onFiles={onFiles}>
          Choose a folder
        </OpenButton>
      </div>
    </div>
  );
}

/** A screen's only one, which takes what is dropped beside it too. */
export function OnlyDropZone(props: DropZoneProps) {
  useDropAnywhere(props.onFiles);
  return <DropZone {...props} />;
}

interface OpenButtonProps extends Pick<DropZoneProps, "accept" | "onFiles" | "children"> {
  /** With `folder`, it asks for one. */
  icon?: "file" | "folder" | "upload";
  label?: string;
}

/** Opens the file chooser. */
export function OpenButton({ icon = "upload", label, accept, onFiles, children }: OpenButtonProps) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} label={label} onClick={() => chooser.current?.click()}>
        {children}
      </Button>
      <input
        ref={chooser}
        type="file"
        hidden
        {...(icon === "folder" ? { webkitdirectory: true } : { multiple: true, accept })}
        onChange={(event) => takeChosen(event.currentTarget, onFiles)}
      />
    </>
  );
}
