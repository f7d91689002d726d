#!/usr/bin/env python3
"""Holds src/ to its architecture: no cycle of files or folders, Typst only in engine/, and a core without a system."""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
USE = re.compile(r"^\s*(pub(?:\([^)]*\))? )?use ([^;]+);", re.MULTILINE)
CONFINED = [
    (re.compile(r"\b(typst\w*|comemo)::"), {"engine"}),
    (re.compile(r"\bstd::(fs|env|process|time|net|thread)\b"), {"native", "cli", "main"}),
]

Name = tuple[str, ...]


def code_of(file: Path) -> str:
    """Without its comments and its tests."""
    code = re.split(r"#\[cfg\(test\)\]\n[^\n;]*\{", file.read_text())[0]
    return re.sub(r"^\s*//.*$", "", code, flags=re.MULTILINE)


def expanded(tree: str) -> Iterator[list[str]]:
    """Each path in a tree such as `a::{b, c::{self, d as e}}`."""
    trees = [" ".join(tree.split())]
    while trees:
        tree = trees.pop()
        inner = re.search(r"([\w:]*)\{([^{}]*)\}", tree)
        if inner:
            paths = ", ".join(inner[1] + item.strip() for item in inner[2].split(",") if item.strip())
            trees.append(tree[: inner.start()] + paths + tree[inner.end() :])
        else:
            yield from ([step for step in path.strip().split("::") if step != "self"] for path in tree.split(","))


def module_of(file: Path) -> Name:
    steps = file.relative_to(SOURCE).with_suffix("").parts
    return steps[:-1] if steps[-1] in ("mod", "lib") else steps


MODULES = {module_of(file): code_of(file) for file in SOURCE.rglob("*.rs") if file.stem != "tests"}


def definer(module: Name, path: list[str]) -> Name | None:
    """The module that defines what `path` names in `module`, past any re-exports. None for another crate's."""
    if not path:
        return module
    step, rest = path[0].split(" as ")[0], path[1:]
    if step in ("crate", "super"):
        return definer(() if step == "crate" else module[:-1], rest)
    if (*module, step) in MODULES:
        return definer((*module, step), rest)
    for _, tree in USE.findall(MODULES[module]):
        for used in expanded(tree):
            if used[-1].split(" as ")[-1] == step and is_ours(module, used):
                return definer(module, used + rest)
    return module


def is_ours(module: Name, path: list[str]) -> bool:
    return path[0] in ("crate", "super") or (*module, path[0]) in MODULES


def needs(module: Name) -> set[Name]:
    """A re-export counts only as far as the file itself uses it."""
    body = USE.sub("", MODULES[module])
    paths = [path.split("::") for path in re.findall(r"(?<![\w:$])\w+(?:::\w+)+", body)]
    for is_public, tree in USE.findall(MODULES[module]):
        used = list(expanded(tree))
        paths += [path for path in used if not is_public or re.search(rf"\b{re.escape(path[-1])}\b(?!;)", body)]
    found = (definer(module, path) for path in paths if is_ours(module, path))
    return {other for other in found if other is not None and other != module}


def cycles(graph: dict[Name, set[Name]]) -> Iterator[str]:
    while True:
        try:
            graphlib.TopologicalSorter(graph).prepare()
            return
        except graphlib.CycleError as error:
            cycle = error.args[1][::-1]
            yield "a cycle: " + " uses ".join("::".join(module) for module in cycle)
            graph[cycle[0]].discard(cycle[1])


def faults() -> Iterator[str]:
    files = {module: needs(module) for module in MODULES}
    folders: dict[Name, set[Name]] = {}
    for module, others in files.items():
        folders.setdefault(module[:1], set()).update(other[:1] for other in others if other[:1] != module[:1])
    yield from cycles(files)
    yield from cycles(folders)
    for module, code in MODULES.items():
        for pattern, allowed in CONFINED:
            if (found := pattern.search(code)) and not allowed.intersection(module[:1]):
                yield f"{'::'.join(module)} names {found[0]}, which belongs in {' or '.join(sorted(allowed))}"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
