"""Times each command and format: against the peers, on small and large input, and on ten times the input."""

import json
import statistics
import subprocess
from collections import Counter
from pathlib import Path

import trees
from common import BINARY, REPOSITORY, Command, Measurement, compare, print_table

RIPGREP: Command = ["rg", "-c", "@Test", "-t", "java", "-t", "xml", "."]
SCANNER: Command = ["node", REPOSITORY / "bench" / "regex-scanner.mjs", "."]
FORMATS = {
    "show": ["text", "json", "html", "svg", "mermaid", "dot", "testng-xml"],
    "order": ["text", "json"],
    "check": ["text", "json", "sarif", "github"],
}


def ours(*arguments: str) -> Command:
    return [BINARY, *arguments, "--root", "."]


def time_of(measurement: Measurement) -> str:
    return f"{measurement.wall_ms:,.0f} ms" if measurement.wall_ms >= 10 else f"{measurement.wall_ms:.1f} ms"


def hardest_file(tree: Path) -> str:
    """The file of the class that inherits the most steps, or else has the most."""
    answer = json.loads(
        subprocess.run(ours("show", "--format", "json"), cwd=tree, capture_output=True, check=True).stdout
    )
    files: dict[str, str] = {}
    weights: Counter[str] = Counter()
    for node in (node for scope in answer["scopes"] for node in scope["nodes"] if node["kind"] != "stub"):
        owner = node["id"].split("::")[0]
        is_own = node["declaringClass"] == owner
        weights[owner] += 1 if is_own else 1000
        if is_own:
            files[owner] = node["file"]
    return files[max(files, key=lambda owner: weights[owner])]


def against_peers(projects: dict[str, Path]) -> None:
    rows = []
    ratios = []
    for name, tree in projects.items():
        commands = [RIPGREP, ours("check"), ours("show", hardest_file(tree)), SCANNER, ours("show", "--format", "json")]
        ripgrep, check, one_file, scanner, everything = compare(commands, tree, runs=15)
        ratios.append((check.wall_ms / ripgrep.wall_ms, one_file.wall_ms / ripgrep.wall_ms))
        rows.append(
            [
                name,
                time_of(ripgrep),
                f"{time_of(check)} ({check.wall_ms / ripgrep.wall_ms:.2f}×), {check.peak_mib:.0f} MiB",
                f"{time_of(one_file)} ({one_file.wall_ms / ripgrep.wall_ms:.2f}×)",
                time_of(scanner),
                f"{time_of(everything)} ({scanner.wall_ms / everything.wall_ms:.1f}× faster)",
            ]
        )
    means = [f"{statistics.geometric_mean(column):.2f}×" for column in zip(*ratios, strict=True)]
    rows.append(["Geometric mean", "", *means, "", ""])
    header = ["Tree", "ripgrep", "`check`", "`show` of one file", "Regex scanner", "`show --format json`"]
    print_table("Against the peers", header, rows)


def every_format() -> dict[str, Command]:
    commands = {f"{name} {form}": ours(name, "--format", form) for name, forms in FORMATS.items() for form in forms}
    return {"show --all": ours("show", "--all"), "order --why": ours("order", "--why", "--lifecycle"), **commands}


def each_feature(projects: dict[str, Path]) -> None:
    commands = every_format()
    columns = [compare(list(commands.values()), tree, runs=3) for tree in projects.values()]
    rows = [[f"`{name}`", *map(time_of, times)] for name, *times in zip(commands, *columns, strict=True)]
    print_table("Each command and format", ["Command", *projects], rows)


def ten_times(pairs: dict[str, tuple[Path, Path]]) -> None:
    commands = every_format()
    columns = []
    for pair in pairs.values():
        small, large = (compare(list(commands.values()), tree, runs=3) for tree in pair)
        columns.append(
            [
                f"{time_of(after)}, {after.wall_ms / before.wall_ms:.1f}× / {after.peak_mib / before.peak_mib:.1f}×"
                for before, after in zip(small, large, strict=True)
            ]
        )
    rows = [[f"`{name}`", *cells] for name, *cells in zip(commands, *columns, strict=True)]
    print_table("Ten times the input: its time, and the growth in time / memory", ["Command", *pairs], rows)


def main(scratch: Path, checkouts: list[Path]) -> None:
    generated = trees.write_project(scratch / "6000", 6_000)
    projects = {"6,000 generated files": generated, **{checkout.name: checkout for checkout in checkouts}}
    against_peers(projects)
    each_feature({"example": REPOSITORY / "examples" / "checkout", **projects})
    pairs = {"60,000 files": (generated, trees.write_project(scratch / "60000", 60_000))}
    for shape in trees.SHAPES:
        small, large = (trees.write_flow(scratch / f"{shape} {steps}", shape, steps) for steps in (2_000, 20_000))
        pairs[f"20,000 steps, {shape}"] = (small, large)
    small, large = (trees.write_patterns(scratch / f"patterns {count}", count) for count in (1_000, 10_000))
    pairs["10,000 patterns"] = (small, large)
    ten_times(pairs)
