#!/usr/bin/env python3
"""Run Deckle beside its peers and print ratios: compare.py DECKLE [RUNS].

Needs `typst` 0.15 on the PATH; WeasyPrint is used if Python has it. Unix only, for the memory figures.
"""

import importlib.util
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import make_deck
import preview_lag

TYPST = ["typst", "compile", "--ignore-system-fonts"]


@dataclass
class Cost:
    seconds: float
    cpu_seconds: float
    mebibytes: float
    output_bytes: int


def run_once(command: list[str], folder: Path) -> Cost:
    """Every command writes to a fresh `out` folder."""
    out = folder / "out"
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    began = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    if status != 0:
        sys.exit(f"failed: {' '.join(command)}")
    size = sum(file.stat().st_size for file in out.rglob("*") if file.suffix in (".pdf", ".png"))
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, size)


def race(work: str, commands: dict[str, list[str]], folder: Path, runs: int) -> Cost:
    """Runs the commands in turn, prints each one's median beside the first's, and gives the first's."""
    rounds = [[run_once(command, folder) for command in commands.values()] for _ in range(runs)]
    medians: list[Cost] = [
        sorted(costs, key=lambda cost: cost.seconds)[runs // 2] for costs in zip(*rounds, strict=True)
    ]
    ours = medians[0]
    for name, cost in zip(commands, medians, strict=True):
        print(
            f"| {work} | {name} | {cost.seconds:.2f} s | {cost.seconds / ours.seconds:.2f} "
            f"| {cost.cpu_seconds / cost.seconds:.1f} | {cost.mebibytes:.0f} MiB | {cost.output_bytes / 1e6:.2f} MB |",
            flush=True,
        )
    return ours


def main(deckle: str, runs: int, work: Path) -> None:
    small, large = work / "small", work / "large"
    make_deck.main(1_000, small)
    make_deck.main(10_000, large)
    deck = [deckle, "deck", "cards.csv", "--backs", "none", "-o", "out"]
    peer = [*TYPST, "deck.typ", "out/deck.pdf"]
    sheets = {"Deckle": deck, "Typst": peer, "Typst, untagged": [*peer, "--no-pdf-tags"]}

    print("| Work | Program | Time | Times Deckle's | Cores busy | Memory | Files |\n|---|---|--:|--:|--:|--:|--:|")
    thousand = race("1,000 cards, PDF", sheets, small, 3 * runs)
    if importlib.util.find_spec("weasyprint"):
        race("1,000 cards, PDF", {"Deckle": deck, "WeasyPrint": [sys.executable, "deck_weasyprint.py"]}, small, 1)
    images = [*TYPST, "--input", "each=1", "--ppi", "300", "deck.typ", "out/{p}.png"]
    race("1,000 cards, PNG", {"Deckle": [*deck, "--format", "png"], "Typst": images}, small, runs)
    ten_thousand = race("10,000 cards, PDF", sheets, large, runs)

    handout = [deckle, "build", "the-lodger", "--only", "resident", "-o", "out"]
    subprocess.run(
        handout, cwd=work, env={**os.environ, "DECKLE_KEEP_SOURCE": "source"}, capture_output=True, check=True
    )
    fonts = str(Path(__file__).resolve().parent.parent / "fonts")
    generated = [*TYPST, "--ignore-embedded-fonts", "--font-path", fonts, "source/main.typ", "out/handout.pdf"]
    race("One handout", {"Deckle": handout, "Typst": generated}, work, 3 * runs)
    race("`build --all`", {"Deckle": [deckle, "build", "--all", "-o", "out"]}, work, runs)
    race("The anthology", {"Deckle": [deckle, "zine", "anthology", "-o", "out"]}, work, runs)

    lag = statistics.median(preview_lag.measure(deckle, small, 3 * runs))
    print(f"\n10,000 cards take {ten_thousand.seconds / thousand.seconds:.1f} times as long as 1,000.")
    print(f"The preview shows a changed card in {lag * 1000:.0f} ms, {lag / thousand.seconds:.2f} of the full build.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DECKLE_SETTINGS"] = str(Path(scratch) / "none.yaml")
        main(str(Path(sys.argv[1]).resolve()), int(sys.argv[2]) if len(sys.argv) > 2 else 3, Path(scratch))
