"""Measures `judge import` on a seeded sample of pages that each have two right solutions.

    python3 benches/import.py JUDGE PAGES [--sample 100] [--seed 1] [--page page.md] [--copied]

PAGES holds a folder for each problem, with its page, `reference.py` and `second.py`.
"""

import argparse
import html
import json
import os
import random
import re
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SECONDS = 180
# The judge's refusals of what is no ordinary function problem.
OUT_OF_SCOPE = ("a design problem", "an interactive problem")
WARNINGS = ("check that this input obeys", "compared with the reference")


def as_copied(page: str) -> str:
    """What a browser copies of a page in HTML: no markup, and flattened exponents."""
    title = re.search(r"^# \[(.*?)\]", page, re.MULTILINE)
    body = page.split("<!-- description:start -->")[-1].split("<!-- description:end -->")[0]
    body = re.sub(r"</(p|li|pre|div)>", "\n", body)
    text = html.unescape(re.sub(r"</?[a-z]+\d?(\s[^<>]*)?/?>", "", body))
    return f"{title[1] if title else ''}\n{text}"


def call(judge: Path, kit: Path, words: list[str], stdin: str = "") -> tuple[int, str, str]:
    environment = {**os.environ, "JUDGE_NO_SEARCH": "1", "XDG_DATA_HOME": str(kit / "data")}
    try:
        done = subprocess.run(
            [judge, *words],
            cwd=kit,
            env=environment,
            input=stdin,
            capture_output=True,
            text=True,
            timeout=SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return 2, "", f"it took more than {SECONDS} s"
    return done.returncode, done.stdout, done.stderr


def measure(judge: Path, folder: Path, page: str, tries: int) -> tuple[str, str]:
    """The outcome, and the report behind it."""
    with tempfile.TemporaryDirectory() as name:
        kit = Path(name)
        words = ["import", str(folder / "reference.py"), "--name", "imported", "--json"]
        code, out, err = call(judge, kit, words, page)
        if code != 0:
            is_out_of_scope = any(refusal in err for refusal in OUT_OF_SCOPE)
            return ("out of scope" if is_out_of_scope else "refused"), err
        has_doubt = bool(json.loads(out)["not_understood"])
        imported = "imported, a line not understood" if has_doubt else "imported, all understood"
        second = [str(folder / "second.py"), "--problem", "imported"]
        for command in (["run"], ["stress", "--seed", "1", "--tries", str(tries)]):
            code, out, report = call(judge, kit, command + second)
            if code == 1:
                is_warned = any(warning in out + report for warning in WARNINGS)
                outcome = "failed with a warning" if is_warned else "FAILED WITH NO WARNING"
                return f"{imported}; {outcome}", err + out + report
            if code != 0:
                return f"{imported}; not judged", err + out + report
        return f"{imported}; accepted", err


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", type=Path)
    parser.add_argument("pages", type=Path)
    parser.add_argument("--sample", type=int, default=100, help="ordinary problems to measure")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--page", default="page.md", help="the page's name in each folder")
    parser.add_argument("--copied", action="store_true", help="flatten it as a browser would")
    parser.add_argument("--tries", type=int, default=200, help="for stress")
    parser.add_argument("--jobs", type=int, default=1, help="problems to measure at once")
    parser.add_argument("--reports", type=Path, help="a folder to keep each report in")
    options = parser.parse_args()

    folders = sorted(options.pages.resolve().iterdir())
    random.Random(options.seed).shuffle(folders)

    def measured(folder: Path) -> tuple[str, str]:
        page = (folder / options.page).read_text(encoding="utf-8")
        page = as_copied(page) if options.copied else page
        return measure(options.judge.resolve(), folder, page, options.tries)

    outcomes: Counter[str] = Counter()
    pool = ThreadPoolExecutor(options.jobs)
    for folder, (outcome, report) in zip(folders, pool.map(measured, folders), strict=True):
        outcomes[outcome] += 1
        print(f"{folder.name}  {outcome}", flush=True)
        if options.reports:
            options.reports.mkdir(exist_ok=True)
            (options.reports / folder.name).write_text(report, encoding="utf-8")
        if outcomes.total() - outcomes["out of scope"] == options.sample:
            break
    pool.shutdown(cancel_futures=True)
    print()
    for outcome, number in sorted(outcomes.items()):
        print(f"{number:4}  {outcome}")


if __name__ == "__main__":
    main()
