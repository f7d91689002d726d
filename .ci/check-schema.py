#!/usr/bin/env python3
"""Holds `deckle schema` to an independent validator: it must take every game of ours, and refuse mistakes.

Usage: check-schema.py DECKLE. Needs jsonschema and ruamel.yaml.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from jsonschema.validators import validator_for
from ruamel.yaml import YAML

ROOT = Path(__file__).resolve().parent.parent
MISTAKES = [
    "{materials: {}}",
    "{title: }",
    "{title: T, materails: {}}",
    "{title: T, materials: {a: {sheet: S, blocks: [{field: F, linse: 2}]}}}",
    "{title: T, materials: {a: {sheet: S, blocks: [{field: F, track: T}]}}}",
    "{title: T, materials: {a: {sheet: S, orientation: sideways}}}",
    "{title: T, materials: {a: {blocks: []}}}",
    "{zine: Z, contents: [{gaem: g}]}",
]


def as_json(text: str) -> Any:
    """An editor reads YAML 1.2, and sees keys as strings."""
    return json.loads(json.dumps(YAML(typ="safe", pure=True).load(text)))


def main(deckle: str) -> int:
    schema = json.loads(subprocess.run([deckle, "schema"], check=True, capture_output=True).stdout)
    kind = validator_for(schema)
    kind.check_schema(schema)
    validator = kind(schema)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([deckle, "new", folder], check=True, capture_output=True)
        files = [Path(folder, "game.yaml"), ROOT / "data/anthology.yaml"]
        files += sorted([*ROOT.glob("data/*/game.yaml"), *ROOT.glob("examples/*/game.yaml")])
        faults = [
            f"{file}: {error.json_path}: {error.message[:200]}"
            for file in files
            for error in validator.iter_errors(as_json(file.read_text(encoding="utf-8")))
        ]
    faults += [f"accepted: {text}" for text in MISTAKES if validator.is_valid(as_json(text))]
    print("\n".join(faults) or f"the schema takes {len(files)} files and refuses {len(MISTAKES)} mistakes")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
