// What lies over a screen: a dialog, and the notices.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useAddress } from "../shell/address";
import { dismiss, notices, type Notice } from "../shell/notices";
import { useWatched, Watched } from "../shell/watched";
import { Button } from "./Button";

/** While a dialog is open, the notices that were there before it. */
const behind = new Watched<Notice[] | undefined>(undefined);

/** Open for as long as it is rendered. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    behind.value = notices.value;
    return () => {
      behind.value = undefined;
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  // A file chooser that is left sends this event too.
  const cancel = (event: Event) => event.target === dialog.current && onClose();
  return (
    <dialog ref={dialog} aria-labelledby={id} onCancel={cancel}>
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="stack">{children}</div>
      <Notices inDialog />
    </dialog>
  );
}

/** Nothing outside an open dialog can be pressed or is read out, so the dialog shows those that come meanwhile. */
export function Notices({ inDialog = false }) {
  const earlier = useWatched(behind);
  const isHere = (notice: Notice) => inDialog === (earlier !== undefined && !earlier.includes(notice));
  const open = useAddress().get("project");
  const shown = useWatched(notices).filter((notice) => isHere(notice) && (notice.project ?? open) === open);
  return (
    <div class="notices" aria-live="polite">
      {shown.map((notice) => (
        <div key={notice.text} class={notice.problem ? "notice problem" : "notice"}>
          <p role={notice.problem ? "alert" : undefined}>{notice.text}</p>
          {notice.action && (
            <Button
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <Button kind="quiet" icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
