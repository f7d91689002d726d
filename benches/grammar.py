#!/usr/bin/env python3
"""Time 10,000 cards from a grammar five levels deep beside the same from a spreadsheet: grammar.py DECKLE [RUNS]."""

import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from compare import race

CARDS = 10_000
LEVELS = 5
VERBS = ["hides", "follows", "owes", "fears", "guards", "mourns", "hunts", "paints", "robs", "serves"]
NOUNS = ["abbot", "orphan", "heiress", "unicorn", "spy", "ferryman", "witch", "oracle", "midwife", "engineer"]


def game() -> dict[str, object]:
    """Every item of a level names the next level, and a noun with its article."""
    lists = {"noun": NOUNS, f"level{LEVELS}": [f"{verb} {{2d6}} {{noun.new.plural}}" for verb in VERBS]}
    for level in range(1, LEVELS):
        lists[f"level{level}"] = [f"{verb} {{noun.new.a}} who {{level{level + 1}}}" for verb in VERBS]
    pattern = {"title": "{noun.capital}", "text": "The {noun} {level1}."}
    return {
        "title": "Grammar",
        "blocks": {name: {"list": name, "items": items} for name, items in lists.items()},
        "materials": {"cards": {"deck": "Cards", "pattern": pattern, "count": CARDS}},
    }


def main() -> None:
    deckle, runs = str(Path(sys.argv[1]).resolve()), int(sys.argv[2]) if len(sys.argv) > 2 else 3
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "game.yaml").write_text(json.dumps(game()))
        generated = [deckle, "deck", "game.yaml", "--seed", "bench", "-o", "out"]
        dealt = subprocess.run([*generated, "--format", "xlsx", "--json"], cwd=folder, capture_output=True, check=True)
        with (folder / "cards.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, ["title", "text"], extrasaction="ignore")
            writer.writeheader()
            writer.writerows(json.loads(dealt.stdout)["cards"])
        commands = {
            "from a spreadsheet": [deckle, "deck", "cards.csv", "-o", "out"],
            "from the grammar": generated,
            "from the grammar, evenly": [*generated, "--even"],
        }
        race(f"{CARDS:,} cards as PDF", commands, folder, runs)


if __name__ == "__main__":
    main()
