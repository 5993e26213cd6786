"""Measures the cases: judges every mutant that cargo-mutants can make of the references.

Run it in a kit: `python3 benches/mutants.py target/release/judge`. It prints each survivor.
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from typing import Any


def output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def problems(judge: str) -> list[str]:
    """The two sets of ladder rules share their algorithms, so the modern ones are enough."""
    ids = [json.loads(line)["problem"] for line in output(judge, "list", "--json").splitlines()]
    return [each for each in ids if f"{each}-modern" not in ids]


def write_crate(judge: str, crate: Path) -> None:
    """Makes each pasteable reference a module, for cargo-mutants to read."""
    (crate / "src").mkdir()
    (crate / "Cargo.toml").write_text('[package]\nname = "references"\nedition = "2024"\n')
    modules = []
    for problem in problems(judge):
        for line in output(judge, "show", problem, "--solution", "--lang=rust").splitlines():
            name = line.split()[0]
            modules.append(f"of_{problem}_{name}".replace("-", "_"))
            text = output(judge, "show", problem, "--solution", name)
            (crate / "src" / f"{modules[-1]}.rs").write_text(text)
    (crate / "src/lib.rs").write_text("".join(f"mod {module};\n" for module in modules))


def verdict(judge: str, crate: Path, number: int, mutant: dict[str, Any]) -> str:
    lines = (crate / mutant["file"]).read_text().split("\n")
    start, end = mutant["span"]["start"], mutant["span"]["end"]
    before = [*lines[: start["line"] - 1], lines[start["line"] - 1][: start["column"] - 1]]
    after = [lines[end["line"] - 1][end["column"] - 1 :], *lines[end["line"] :]]
    file = crate / f"mutant{number}.rs"
    file.write_text("\n".join(before) + mutant["replacement"] + "\n".join(after))
    found: str = json.loads(output(judge, "run", file, "--json", "--time-limit=500"))["verdict"]
    if found == "accepted":
        # A mutant that stress cannot break either is probably right, if slower.
        stressed = json.loads(output(judge, "stress", file, "--json", "--seed=1", "--tries=3000"))
        found = "accepted" if stressed["verdict"] == "accepted" else "a hole in the cases"
        print(f"{found}: {mutant['name']} {stressed.get('input', '')}"[:300], flush=True)
    return found


def main(judge: str) -> None:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(cpu_count()) as pool:
        crate = Path(folder)
        write_crate(judge, crate)
        mutants = json.loads(output("cargo", "mutants", "--list", "--json", "--dir", crate))
        print(f"{len(mutants)} mutants", flush=True)
        print(Counter(pool.map(lambda each: verdict(judge, crate, *each), enumerate(mutants))))


if __name__ == "__main__":
    main(sys.argv[1])
