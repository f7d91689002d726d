import { below } from "../making/files";
import type { Example } from "../making/Start";

const texts = import.meta.glob<string>("./examples/**/*.*", { query: "?raw", import: "default", eager: true });

export const MARKET: Example = { name: "Night Market", files: below("./examples/market/", texts) };
export const RUMORS: Example = { name: "Harbor Rumors", files: below("./examples/rumors/", texts) };
export const BLANK: Example = {
  name: "My cards",
  files: [["cards.csv", "Title,Text\nFirst card,What does it say?\n"]],
};
