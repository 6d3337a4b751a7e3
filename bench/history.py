"""`results --history` on many runs: its time against ElementTree's, and its memory against that for fewer runs."""

import math
import sys
import tempfile
from pathlib import Path
from random import Random

from common import BINARY, Command, compare, print_table

from results import TRACE, cells_of, suite

RUNS = 100
CLASSES = 500
METHODS = 20
PARSE_ONLY = """
import glob, xml.etree.ElementTree as tree
for file in glob.glob("runs/*/**/*.xml", recursive=True):
    tree.parse(file)
"""


def write_sources(root: Path) -> None:
    """In each class, the second test needs the first."""
    needs = {1: '(dependsOnMethods = "checksOrder0")'}
    methods = "".join(f"  @Test{needs.get(n, '')} public void checksOrder{n}() {{}}\n" for n in range(METHODS))
    folder = root / "src/test/java/com/example/shop"
    folder.mkdir(parents=True)
    for owner in range(CLASSES):
        head = "package com.example.shop;\nimport org.testng.annotations.Test;\n"
        (folder / f"Order{owner}Test.java").write_text(f"{head}public class Order{owner}Test {{\n{methods}}}\n")


def rows_of(owner: int, run: int, random: Random) -> list[str]:
    """One row in 100 fails. Times are noisy, and one test in 1,000 slows halfway."""
    fails = [random.random() < 0.01 for _ in range(METHODS)]
    rows = []
    for method in range(METHODS):
        seconds = 0.05 * (1 + method) * math.exp(random.gauss(0, 0.2))
        seconds *= 3 if run >= RUNS // 2 and method == 5 and owner % 50 == 0 else 1
        content = f'<failure message="expected [1] but found [2]"><![CDATA[{TRACE}]]></failure>' * fails[method]
        if method == 1 and fails[0]:
            content = '<skipped message="Method checksOrder1 depends on not successfully finished methods"/>'
        start = f'  <testcase name="checksOrder{method}" classname="com.example.shop.Order{owner}Test"'
        rows.append(f'{start} time="{seconds:.3f}"' + (f">{content}</testcase>\n" if content else "/>\n"))
    return rows


def write_runs(root: Path, files_of_run: int) -> None:
    random = Random(1)
    for run in range(RUNS):
        folder = root / f"runs/{run:03}/target/surefire-reports"
        folder.mkdir(parents=True)
        for file in range(files_of_run):
            rows = (row for owner in range(file, CLASSES, files_of_run) for row in rows_of(owner, run, random))
            name = "TestSuite" if files_of_run == 1 else f"com.example.shop.Order{file}Test"
            (folder / f"TEST-{name}.xml").write_text(suite(rows))


def measure(title: str, files_of_run: int) -> list[list[str]]:
    formats = ["text", "json"]
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        write_sources(root)
        write_runs(root, files_of_run)
        commands: list[Command] = [
            [BINARY, "results", "--format", format_name, "--history", runs]
            for format_name in formats
            for runs in ("runs/*", "runs/00?")
        ]
        *ours, parser = compare([*commands, [sys.executable, "-S", "-c", PARSE_ONLY]], root, runs=3)
    return [
        [
            f"{title}, as {format_name}",
            *cells_of(own, parser),
            f"{of_ten.peak_mib:.0f}",
        ]
        for format_name, own, of_ten in zip(formats, ours[::2], ours[1::2], strict=True)
    ]


def main() -> None:
    shapes = {"One file a run": 1, "One file a class": CLASSES}
    print_table(
        f"The history of {RUNS} runs of {CLASSES * METHODS:,} tests (the aim is a ratio of 0.5 at most)",
        ["Reports", "Time, ms", "ElementTree, ms", "Wall ratio", "CPU ratio", "Peak MiB", "With 10 runs"],
        (row for title, files_of_run in shapes.items() for row in measure(title, files_of_run)),
    )


if __name__ == "__main__":
    main()
