import { forTheApp } from "../src/engine/findings";
import { expect, test } from "./harness";

test("a finding keeps its headline, and the advice that needs no terminal", () => {
  const hints: [given: string, kept?: string][] = [
    ["Use --binding perfect."],
    ["It holds 6 of 0.3 mm each. For others, give --card-thickness.", "It holds 6 of 0.3 mm each."],
    ["Put it in the `fonts` folder, or give --font-path.", "Put it in the `fonts` folder."],
    ["Give --art-fit fit to show all, or move the lettering inward.", "Move the lettering inward."],
    ["Use larger paper, such as --paper a3.", "Use larger paper."],
    ["Use larger paper, a smaller --size, or less bleed.", "Use larger paper, a smaller size, or less bleed."],
    ["To allow it twice, give --repeats, or `repeats: true`."],
    ["End it with --- or a blank line", "End it with --- or a blank line"],
  ];
  for (const [given, kept] of hints) {
    const message = kept ? `no --such thing\n${kept}` : "no --such thing";
    expect(forTheApp({ message: `no --such thing\n${given}`, file: "./a.md" })).toEqual({ message, file: "a.md" });
  }
});
