"""The layout against Graphviz, the time to a page's first cards, the size of a page, and how the formats scale."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from itertools import combinations, pairwise, product
from pathlib import Path

from common import BINARY, REPOSITORY, compare, print_table

Point = tuple[float, float]
Parents = list[list[int]]


def random_flow(size: int, second_parent_share: float, seed: int = 1, reach: int = 60) -> Parents:
    """Each step needs one of the `reach` steps before it, and some need a second."""
    chance = random.Random(seed)
    counts = (min(step, 2 if chance.random() < second_parent_share else 1) for step in range(size))
    return [chance.sample(range(max(step - reach, 0), step), count) for step, count in enumerate(counts)]


def flow_of_many_starts(size: int, seed: int) -> Parents:
    """Each step needs up to three of the 30 before it, and one in six needs none."""
    chance = random.Random(seed)
    counts = (min(step, chance.choice([0, 1, 1, 1, 2, 3])) for step in range(size))
    return [chance.sample(range(max(step - 30, 0), step), count) for step, count in enumerate(counts)]


def count_crossings(arrows: list[list[Point]]) -> int:
    """The pairs of arrows that cross, as lines through their corners. Arrows that merely touch do not count."""

    def side(a: Point, b: Point, c: Point) -> float:
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    strips = defaultdict(list)
    for number, corners in enumerate(arrows):
        for a, b in pairwise(corners):
            for strip in range(int(min(a[1], b[1]) // 50), int(max(a[1], b[1]) // 50) + 1):
                strips[strip].append((number, a, b))
    crossed = set()
    for lines in strips.values():
        for (one, a, b), (other, c, d) in combinations(lines, 2):
            if one != other and side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0:
                crossed.add((one, other))
    return len(crossed)


def points_of(numbers: list[str]) -> list[Point]:
    return [(float(x), float(y)) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def our_layout(probe: Path, parents: Parents) -> tuple[float, int]:
    layers: list[int] = []
    for needed in parents:
        layers.append(max((layers[parent] + 1 for parent in needed), default=0))
    ends = [end for step, needed in enumerate(parents) for parent in needed for end in (parent, step)]
    graph = " ".join(map(str, [len(layers), len(ends) // 2, *layers, *ends]))
    runs = [subprocess.check_output([probe], input=graph, text=True).splitlines() for _ in range(5)]
    arrows = [points_of(line.split()) for line in runs[0][1:]]
    return statistics.median(float(lines[0]) for lines in runs), count_crossings(arrows)


def dot_layout(parents: Parents) -> tuple[float, int]:
    edges = "".join(f"{parent}->{step};" for step, needed in enumerate(parents) for parent in needed)
    graph = f"digraph{{node[shape=box fixedsize=true width=2.9 height=0.8];{edges}}}"
    start = time.perf_counter()
    plain = subprocess.check_output(["dot", "-Tplain"], input=graph, text=True)
    took = (time.perf_counter() - start) * 1000
    splines = [line.split() for line in plain.splitlines() if line.startswith("edge ")]
    # Every third control point lies on the curve. Graphviz measures in inches.
    arrows = [[(x * 72, y * 72) for x, y in points_of(words[4 : 4 + 2 * int(words[3])])[::3]] for words in splines]
    return took, count_crossings(arrows)


def layout_against_dot(folder: Path) -> None:
    probe = folder / "layout_probe"
    sources = [REPOSITORY / "bench" / "layout_probe.cpp", *sorted((REPOSITORY / "src" / "layout").glob("*.cpp"))]
    unit = "".join(f'#include "{source}"\n' for source in sources)
    compiler = [os.environ.get("CXX", "c++"), "-std=c++20", "-O2", f"-I{REPOSITORY / 'src'}", "-xc++", "-"]
    subprocess.run([*compiler, "-o", str(probe)], input=unit, text=True, check=True)
    rows = []
    kinds: dict[str, Callable[[int], Parents]] = {
        "tree": lambda seed: random_flow(2000, 0, seed),
        "one step in ten needs two": lambda seed: random_flow(2000, 0.1, seed),
        "one in two needs two": lambda seed: random_flow(2000, 0.5, seed),
        "narrow": lambda seed: random_flow(2000, 0.3, seed, reach=15),
        "wide": lambda seed: random_flow(2000, 0.1, seed, reach=200),
        "many starts": lambda seed: flow_of_many_starts(2000, seed),
    }
    for (name, flow_of), seed in product(kinds.items(), (1, 2)):
        parents = flow_of(seed)
        (our_ms, ours), (dot_ms, dots) = our_layout(probe, parents), dot_layout(parents)
        ratio = f"{ours / dots:.2f}" if dots else "-"
        rows.append([name, seed, f"{our_ms:.1f}", f"{dot_ms:.0f}", f"{dot_ms / our_ms:.0f}", ours, dots, ratio])
    header = ["Flow", "Seed", "Ours, ms", "dot, ms", "Times faster", "Our crossings", "dot's", "Ratio"]
    print_table("Layout of 2,000 steps, in unlimited room", header, rows)


def depends_on(parents: list[int]) -> str:
    return "dependsOnMethods = {" + ", ".join(f'"step{parent}"' for parent in parents) + "}"


def write_flow(folder: Path, attributes: list[str]) -> Path:
    folder.mkdir()
    methods = "".join(f"  @Test({text})\n  public void step{step}() {{}}\n" for step, text in enumerate(attributes))
    (folder / "FlowTest.java").write_text(
        f"import org.testng.annotations.Test;\npublic class FlowTest {{\n{methods}}}\n"
    )
    return folder


def first_cards(folder: Path) -> None:
    sizes = [50, 5000]
    pages = []
    for size in sizes:
        project = write_flow(folder / f"page{size}", [depends_on(needed) for needed in random_flow(size, 0.1)])
        pages.append(project / "flow.html")
        subprocess.run([BINARY, "show", "-o", pages[-1]], cwd=project, check=True, capture_output=True)
    rows = []
    for view in ("cards", "list"):
        urls = [f"{page.as_uri()}#view={view}" for page in pages]
        times = json.loads(subprocess.check_output(["node", REPOSITORY / "bench" / "first_cards.mjs", *urls]))
        rows += [
            [view, size, f"{page.stat().st_size / 1000:.0f}", f"{ms:.0f}", f"{ms / times[0]:.2f}"]
            for size, page, ms in zip(sizes, pages, times, strict=True)
        ]
    print_table("From opening a page to its first steps", ["View", "Steps", "Page, kB", "ms", "Ratio"], rows)


def scaling(folder: Path) -> None:
    shapes: dict[str, Callable[[int, int], str]] = {
        "chain": lambda step, _: depends_on([step - 1] if step else []),
        "fan": lambda step, _: depends_on([0] if step else []),
        "two groups": lambda step, size: 'groups = "a"' if step < size // 2 else 'dependsOnGroups = "a"',
    }
    rows = []
    for name, attributes in shapes.items():
        projects = [
            write_flow(folder / f"{name}{size}", [attributes(step, size) for step in range(size)])
            for size in (2000, 20000)
        ]
        for kind in ("html", "svg", "mermaid", "dot"):
            small, large = compare([[BINARY, "show", path, "--format", kind] for path in projects], folder, runs=3)
            rows.append(
                [name, kind, f"{small.cpu_ms:.0f}", f"{large.cpu_ms:.0f}", f"{large.cpu_ms / small.cpu_ms:.1f}"]
            )
    print_table(
        "CPU time of the graphical formats", ["Shape", "Format", "2,000 steps, ms", "20,000, ms", "Ratio"], rows
    )


def real_flows(checkouts: list[Path]) -> None:
    if checkouts:
        subprocess.run(["node", REPOSITORY / "bench" / "real_flows.mjs", BINARY, *checkouts], check=True)


def main(checkouts: list[Path]) -> None:
    real_flows(checkouts)
    with tempfile.TemporaryDirectory() as folder:
        layout_against_dot(Path(folder))
        first_cards(Path(folder))
        scaling(Path(folder))


if __name__ == "__main__":
    main([Path(argument).resolve() for argument in sys.argv[1:]])
