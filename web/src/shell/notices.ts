import { Watched } from "./watched";

export interface Notice {
  text: string;
  /** A problem stays until it is dismissed. Other news goes by itself, unless it offers something to do. */
  problem?: boolean;
  /** The project that it is about. It shows only there, where what it offers can be seen to happen. */
  project?: string;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = 6000;

export const notices = new Watched<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** Says something at the foot of the window, on any screen. */
export function notify(notice: Notice): void {
  notices.value = [...notices.value.filter((other) => other.text !== notice.text), notice];
  if (!notice.problem && !notice.action) setTimeout(() => dismiss(notice), SHOWN_MS);
}

export const reason = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** For `promise.catch(complain)`. */
export function complain(error: unknown): void {
  notify({ text: reason(error), problem: true });
}
