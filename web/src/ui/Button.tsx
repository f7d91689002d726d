import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { complain } from "../shell/notices";

const ICONS = {
  back: "M19 12H5m6-6-6 6 6 6",
  check: "m5 12.5 4.5 4.5L19 7",
  close: "m6 6 12 12M18 6 6 18",
  dice: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  file: "M6 3h8l4 4v14H6zm8 0v4h4",
  folder: "M3 6h7l2 2h9v11H3z",
  forward: "M5 12h14m-6-6 6 6-6 6",
  link: "m9 15 6-6m-4-3 1-1a4.9 4.9 0 0 1 7 7l-1 1m-5 5-1 1a4.9 4.9 0 0 1-7-7l1-1",
  minus: "M5 12h14",
  plus: "M5 12h14M12 5v14",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  upload: "M12 16V5m-5 5 5-5 5 5M5 20h14",
};

type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  /** While a promise that it returns is pending, the button shows that it is busy. A failure becomes a notice. */
  onClick: () => unknown;
  kind?: "primary" | "quiet";
  icon?: IconName;
  /** The name of a button that has only an icon. */
  label?: string;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, kind, icon, label, disabled, children }: ButtonProps) {
  const [busy, setBusy] = useState(false);
  const press = () => {
    if (busy || disabled) return;
    const work = onClick();
    if (!(work instanceof Promise)) return;
    setBusy(true);
    work.catch(complain).finally(() => setBusy(false));
  };
  // Not `disabled`, which would drop the keyboard's focus.
  return (
    <button
      type="button"
      class={`button ${kind ?? ""}`}
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      aria-busy={busy}
      onClick={press}
    >
      {busy ? <span class="spinner" /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
