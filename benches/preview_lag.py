"""Time the preview from saving one changed card to having the picture of its page."""

import json
import re
import subprocess
import time
import urllib.request
from pathlib import Path


def measure(deckle: str, folder: Path, runs: int) -> list[float]:
    command = [deckle, "preview", "cards.csv", "--port", "0", "--no-open"]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr is not None
            address = re.search(r"http://127\.0\.0\.1:\d+", server.stderr.readline())
            assert address is not None

            def get(path: str) -> bytes:
                with urllib.request.urlopen(address[0] + path, timeout=60) as reply:
                    return bytes(reply.read())

            def show_first_page() -> None:
                page = json.loads(get("/pages?from=0&to=1"))["pages"][0]
                get(f"/picture?id={page['id']}&index={page['index']}")

            show_first_page()
            edition = json.loads(get("/changes"))["edition"]
            rows = (folder / "cards.csv").read_text().splitlines()
            lags = []
            for run in range(runs):
                time.sleep(0.3)
                began = time.perf_counter()
                (folder / "cards.csv").write_text("\n".join([rows[0], f"Take {run} {rows[1]}", *rows[2:]]))
                edition = json.loads(get(f"/changes?since={edition}"))["edition"]
                show_first_page()
                lags.append(time.perf_counter() - began)
            return lags
        finally:
            server.terminate()
