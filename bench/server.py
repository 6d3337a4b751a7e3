"""The language server on a checkout: `bench/server.py PATH`. It changes nothing there: all edits stay unsaved."""

import re
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from common import BINARY, REPOSITORY, compare, print_table

sys.path.append(str(REPOSITORY))
from tests.server.lsp_client import Editor, path_of

NAME = re.compile(r'dependsOnMethods\s*=\s*\{?\s*"(\w)')


def milliseconds(work: Callable[[], object], runs: int) -> list[float]:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append((time.perf_counter() - start) * 1000)
    return times


def percentile_95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def started(root: Path) -> Editor:
    editor = Editor(BINARY)
    editor.initialize(root)
    editor.settle()
    return editor


def choose_files(editor: Editor, root: Path) -> dict[str, Path]:
    """Of the files with a `dependsOnMethods`: leaves in a typical and the largest module, and the most-used base."""
    modules = editor.request("autoflowview/flowList")
    sizes = {path_of(it["uri"]): sum(1 for _ in path_of(it["uri"]).glob("src/**/*.java")) for it in modules}
    leaves = sorted(
        (sizes[path_of(module["uri"])], file)
        for module in modules
        for file in (path_of(flow["location"]["uri"]) for flow in module["flows"])
        if NAME.search(file.read_text(errors="replace"))
    )
    files = {"leaf, median module": leaves[len(leaves) // 2][1], "leaf, largest module": leaves[-1][1]}
    exported = editor.request("autoflowview/export", {"uris": [root.as_uri()], "format": "json"})["content"]
    heirs = Counter(file for _, file in set(re.findall(r'"id":"([^":]+)::[^{}]*?"file":"([^"]+)"', exported)))
    bases = [(root / file, count) for file, count in heirs.most_common() if count > 1]
    with_names = [(file, count) for file, count in bases if NAME.search(file.read_text(errors="replace"))]
    for file, count in bases[:1] + with_names[:1]:
        files[f"base of {count} classes"] = file
    return files


def typist(editor: Editor, file: Path) -> Callable[[], object]:
    """Each call types or deletes one letter, in a dependency if the file has one, and waits for the diagnostics."""
    editor.open(file)
    editor.settle()
    original = editor.texts[file]
    name = NAME.search(original)
    at = name.start(1) if name else original.index("class ") + len("class")

    def press_key() -> object:
        is_typed = editor.texts[file] != original
        editor.edit(file, at, at + is_typed, "" if is_typed else "x" if name else " ")
        editor.unasked.clear()
        return editor.first_diagnostics()

    return press_key


def edit_latency(editor: Editor, root: Path, files: dict[str, Path]) -> None:
    [cold] = compare([[BINARY, "check"]], root)
    rows = []
    for label, file in files.items():
        press_key = typist(editor, file)
        times = milliseconds(press_key, 300)
        settled = milliseconds(lambda press=press_key: (press(), editor.settle()), 10)  # type: ignore[misc]
        slow = percentile_95(times)
        figures = [statistics.median(times), slow, slow / cold.wall_ms, statistics.median(settled)]
        rows.append([f"{label}: {file.stem}", *(f"{figure:.2f}" for figure in figures)])
        editor.close(file)
    header = ["File", "median ms", "p95 ms", "p95 / cold check", "all other files, median ms"]
    print_table(f"From an edit to its diagnostics (a cold check takes {cold.wall_ms:.0f} ms)", header, rows)


def memory(editor: Editor, file: Path) -> None:
    press_key = typist(editor, file)
    rows = []
    for edits in range(1, 10_001):
        press_key()
        if edits % 100 == 0:
            editor.settle()
        if edits in (100, 1000, 2500, 5000, 7500, 10_000):
            status = Path(f"/proc/{editor.process.pid}/status").read_text()
            rows.append([edits, f"{int(status.split('VmRSS:')[1].split()[0]) / 1024:.1f}"])
    editor.close(file)
    print_table("Memory, with a whole check after every 100 edits", ["Edits", "resident MiB"], rows)


def request_times(editor: Editor, root: Path, file: Path) -> dict[str, float]:
    editor.open(file)
    editor.settle()
    name = NAME.search(editor.texts[file])
    assert name
    one, everything = {"uris": [file.as_uri()]}, {"uris": [root.as_uri()]}
    document = {"textDocument": {"uri": file.as_uri()}}

    def at_name(feature: str) -> Callable[[], object]:
        return lambda: editor.at(f"textDocument/{feature}", file, name.group() + "|")

    work: dict[str, Callable[[], object]] = {
        **{feature: at_name(feature) for feature in ("completion", "definition", "hover", "references")},
        "code lenses": lambda: editor.request("textDocument/codeLens", document),
        "flows of a file": lambda: editor.request("autoflowview/flows", one),
        "flows of the tree": lambda: editor.request("autoflowview/flows", everything),
        "flow list": lambda: editor.request("autoflowview/flowList"),
        "results": lambda: editor.request("autoflowview/results", one),
        "export of a file": lambda: editor.request("autoflowview/export", {**one, "format": "html"}),
        "run commands": lambda: editor.request("autoflowview/runCommands", {**one, "selectors": [file.stem]}),
    }
    return {label: statistics.median(milliseconds(request, 9)) for label, request in work.items()}


def main(checkout: Path) -> None:
    root = checkout.resolve()
    editor = started(root)
    files = choose_files(editor, root)
    edit_latency(editor, root, files)
    memory(editor, files["leaf, median module"])
    large = request_times(editor, root, files["leaf, median module"])
    editor.quit()

    example = REPOSITORY / "examples" / "checkout"
    editor = Editor(BINARY, "--root", str(example))
    editor.initialize(example)
    small = request_times(editor, example, example / "src/test/java/shop/CheckoutTest.java")
    editor.quit()
    rows = [[label, f"{small[label]:.1f}", f"{large[label]:.1f}"] for label in small]
    print_table(
        "Requests, median ms, with the client's reading of the answer", ["Request", example.name, root.name], rows
    )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
