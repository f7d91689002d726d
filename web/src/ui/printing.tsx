// The choices that every screen which prints has.
import type { Options } from "../engine/types";
import { Choice, Select, type Option } from "./fields";

export type Ink = NonNullable<Options["ink"]>;

const PAPERS: Option[] = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "US Letter" },
  { value: "a5", label: "A5" },
  { value: "a3", label: "A3" },
  { value: "legal", label: "US Legal" },
  { value: "tabloid", label: "US Tabloid" },
];

export const INKS: Option<Ink>[] = [
  { value: "color", label: "Full color" },
  { value: "light", label: "Less ink" },
  { value: "mono", label: "Black only" },
];

const LAST_PAPER = "deckle-paper";

/** The paper that was last chosen in this browser, or else the region's. */
export function usualPaper(): string {
  // Many people outside America have their browser in American English.
  const isAmerican = Intl.DateTimeFormat().resolvedOptions().timeZone.startsWith("America/");
  const regional = isAmerican && /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
  return stored()?.getItem(LAST_PAPER) ?? regional;
}

/** A browser that is set to store nothing throws at the very mention. */
function stored(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export function PaperField({ value, onChange }: { value: string; onChange: (paper: string) => void }) {
  const choose = (paper: string) => {
    onChange(paper);
    stored()?.setItem(LAST_PAPER, paper);
  };
  return <Select label="Paper" options={PAPERS} value={value} onChange={choose} />;
}

export function InkField(props: { value: Ink; onChange: (ink: Ink) => void }) {
  return <Choice label="Ink" options={INKS} {...props} />;
}
