// The engine words its findings for a terminal.
import type { Finding } from "../../../viewer/types.js";

const FLAG = /(^| )--[a-z]/;

/** A hint without the advice to give a flag: a whole sentence, or one of its alternatives. */
function withoutFlags(hint: string): string {
  if (!FLAG.test(hint)) return hint;
  // Some flags stand for a noun, as in "use larger --paper".
  const sentences = hint.replace(/(?<=(larger|smaller) )--/g, "").split(/(?<=\.) +/);
  const kept = sentences.map((sentence) => {
    const ways = sentence.replace(/\.$/, "").split(/, (?=or [a-z]|such as --)/);
    const rest = ways.filter((way) => !FLAG.test(way)).join(", ");
    return rest && `${rest.replace(/^or (.)/, (_, letter: string) => letter.toUpperCase())}.`;
  });
  return kept.filter(Boolean).join(" ");
}

/** With the hints that can be followed in a browser, and its file as a project names it. */
export function forTheApp<Found extends Pick<Finding, "message" | "file">>(found: Found): Found {
  const [headline = "", ...hints] = found.message.split("\n");
  const message = [headline, ...hints.map(withoutFlags).filter(Boolean)].join("\n");
  return { ...found, message, file: found.file?.replace(/^\.\//, "") ?? null };
}
