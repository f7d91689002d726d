#!/usr/bin/env python3
"""Run Deckle beside Typst on decks with a photograph on each card: compare_art.py DECKLE [RUNS].

Needs `typst` 0.15 on the PATH, Pillow, and 2 GB of room for temporary files.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from compare import TYPST, race, run_once

OUTPUTS = {"PDF": [], "PNG": ["--format", "png"], "drivethru": ["--preset", "drivethru"], "tts": ["--preset", "tts"]}
DESIGNS = {"built in": [], "Typst": ["--template", "card.typ"], "SVG": ["--template", "card.svg"]}


def deck(deckle: str, cards: str, more: list[str]) -> list[str]:
    backs = [] if "--preset" in more else ["--backs", "none"]
    return [deckle, "deck", cards, "-o", "out", *backs, *more]


def beside_typst(deckle: str, kind: str, folder: Path, runs: int) -> None:
    peer = [*TYPST, "--input", "cards=first-54.csv", "art.typ"]
    sheets = {"Deckle": deck(deckle, "first-54.csv", []), "Typst": [*peer, "out/deck.pdf"]}
    race(f"54 {kind} cards, PDF", sheets, folder, runs)
    each = [*peer, "--input", "each=1", "--ppi", "300", "out/{p}.png"]
    race(f"54 {kind} cards, PNG", {"Deckle": deck(deckle, "first-54.csv", OUTPUTS["PNG"]), "Typst": each}, folder, runs)


def growth(deckle: str, kind: str, folder: Path) -> None:
    for output, flags in OUTPUTS.items():
        for design, template in DESIGNS.items():
            few, many = (
                run_once(deck(deckle, cards, flags + template), folder) for cards in ("first-20.csv", "cards.csv")
            )
            times = f"{many.seconds:.1f} s | {many.seconds / few.seconds:.1f}"
            print(f"| {kind} | {output} | {design} | {times} | {many.mebibytes:.0f} MiB |", flush=True)


def main(deckle: str, runs: int, work: Path) -> None:
    kinds = {"PNG-art": work / "png", "JPEG-art": work / "jpg"}
    for folder in kinds.values():
        # In a process of its own, since a child's peak memory starts at its parent's.
        maker = Path(__file__).with_name("make_art_deck.py")
        subprocess.run([sys.executable, maker, "200", folder.name, folder], check=True)
    print("| Work | Program | Time | Times Deckle's | Cores busy | Memory | Files |\n|---|---|--:|--:|--:|--:|--:|")
    for kind, folder in kinds.items():
        beside_typst(deckle, kind, folder, runs)
    print("\n| 200 cards | Output | Design | Time | Times that of 20 | Memory |\n|---|---|---|--:|--:|--:|")
    for kind, folder in kinds.items():
        growth(deckle, kind, folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DECKLE_SETTINGS"] = str(Path(scratch) / "none.yaml")
        main(str(Path(sys.argv[1]).resolve()), int(sys.argv[2]) if len(sys.argv) > 2 else 3, Path(scratch))
