#!/usr/bin/env python3
"""Write a deck with another photograph on each card: make_art_deck.py COUNT jpg|png DIR. It needs Pillow."""

import random
import shutil
import sys
from pathlib import Path

from PIL import Image, ImageChops  # type: ignore[import-not-found, unused-ignore]

WIDTH, HEIGHT = 1500, 2100
TYPST_TEMPLATE = """#place(picture(card.art, 63.5mm, 50mm, fit: "cover"))
#place(dx: 6mm, dy: 55mm, card.title)
"""
SVG_TEMPLATE = """<svg xmlns="http://www.w3.org/2000/svg" width="63.5mm" height="88.9mm" viewBox="0 0 63.5 88.9">
<image width="63.5" height="50" href="{{ card.art }}"/><text x="6" y="58" font-size="4">{{ card.title }}</text></svg>
"""


def noise(chance: random.Random, grain: int, most: int) -> Image.Image:
    """Random colors from 0 to `most`, which change about every `grain` pixels."""
    size = (WIDTH // grain, HEIGHT // grain)
    levels = bytes(level * most // 255 for level in range(256))
    coarse = Image.frombytes("RGB", size, chance.randbytes(3 * size[0] * size[1]).translate(levels))
    return coarse.resize((WIDTH, HEIGHT), Image.Resampling.BILINEAR)


def main(count: int, kind: str, folder: Path) -> None:
    """Besides `cards.csv`, `first-20.csv` and `first-54.csv` have the first cards."""
    (folder / "art").mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).with_name("art.typ"), folder)
    (folder / "card.typ").write_text(TYPST_TEMPLATE)
    (folder / "card.svg").write_text(SVG_TEMPLATE)
    chance = random.Random("art")
    texture = ImageChops.add(noise(chance, 10, 60), noise(chance, 1, 12))
    rows = ["title,text,art\n"]
    for number in range(count):
        moved = ImageChops.offset(texture, chance.randrange(WIDTH), chance.randrange(HEIGHT))
        photograph = ImageChops.add(noise(chance, 150, 170), moved)
        photograph.save(folder / "art" / f"{number}.{kind}", quality=90, compress_level=1)
        rows.append(f"Place {number},Discard a card to go on.,art/{number}.{kind}\n")
    for name, most in [("cards", count), ("first-20", 20), ("first-54", 54)]:
        (folder / f"{name}.csv").write_text("".join(rows[: most + 1]))


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
