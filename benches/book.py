#!/usr/bin/env python3
"""Make a book of a manuscript beside pandoc with Typst, and print ratios: book.py DECKLE [RUNS] [MANUSCRIPT.md].

Without a manuscript, it writes one of 34,000 words. Needs `pandoc` and `typst` on the PATH.
"""

import os
import random
import sys
import tempfile
from pathlib import Path

from compare import race

FONTS = Path(__file__).resolve().parent.parent / "fonts"
WORDS = (
    "the a of and to when you roll tide lantern harbor crew takes each other risk before after every player "
    "describes consequence quietly weather bargain stranger marks their sheet with two dice unless somebody objects"
)


def manuscript() -> str:
    """Thirty chapters of headings, paragraphs, lists, quotations and tables."""
    chance = random.Random(1)

    def words(count: int) -> str:
        return " ".join(chance.choices(WORDS.split(), k=count))

    def paragraph() -> str:
        return f"{words(20).capitalize()} **{words(2)}** {words(18)}. *{words(6).capitalize()}.* {words(14)}."

    parts = []
    for chapter in range(1, 31):
        parts.append(f"# Chapter {chapter}")
        for _ in range(4):
            parts += [f"## {words(3).title()}", paragraph(), paragraph(), f"### {words(2).title()}", paragraph()]
            parts += ["\n".join(f"- {words(16)}" for _ in range(4)), f"> {words(24)}"]
        parts.append("| d6 | Result |\n|--|--|\n" + "\n".join(f"| {row} | {words(9)} |" for row in range(1, 7)))
    return "\n\n".join(parts) + "\n"


def main(deckle: str, runs: int, text: str, work: Path) -> None:
    # Typst refuses what pandoc makes of a link without an address.
    text = text.replace("[]()", "")
    (work / "once.md").write_text(text, encoding="utf-8")
    (work / "tenfold.md").write_text("\n".join([text] * 10), encoding="utf-8")
    # The same page, font and size of type as Deckle's, with a table of contents.
    layout = ["papersize=a5", "fontsize=9.25pt", "mainfont=Atkinson Hyperlegible Next"]
    (work / "margins.yaml").write_text("margin: {x: 12.5mm, y: 14.5mm}\n")
    peer = ["pandoc", "once.md", "-f", "gfm", "--toc", "--metadata-file=margins.yaml", "-o", "out/book.pdf"]
    peer += [f"--variable={setting}" for setting in layout]
    peer += ["--pdf-engine=typst", "--pdf-engine-opt=--ignore-system-fonts", f"--pdf-engine-opt=--font-path={FONTS}"]
    zine = [deckle, "zine", "-o", "out"]

    print("| Work | Program | Time | Times Deckle's | Cores busy | Memory | Files |\n|---|---|--:|--:|--:|--:|--:|")
    reading = [*zine, "once.md", "--binding", "none"]
    once = race(
        "A book",
        {"Deckle": [*zine, "once.md"], "Deckle, the reading copy alone": reading, "pandoc and Typst": peer},
        work,
        3 * runs,
    )
    tenfold = race("Ten times as long", {"Deckle": [*zine, "tenfold.md"]}, work, runs)
    print(
        f"\nTen times the length takes {tenfold.seconds / once.seconds:.1f} times as long, "
        f"and {tenfold.cpu_seconds / once.cpu_seconds:.1f} times the processor's time."
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DECKLE_SETTINGS"] = str(Path(scratch) / "none.yaml")
        given = Path(sys.argv[3]).read_text(encoding="utf-8") if len(sys.argv) > 3 else manuscript()
        main(str(Path(sys.argv[1]).resolve()), int(sys.argv[2]) if len(sys.argv) > 2 else 3, given, Path(scratch))
