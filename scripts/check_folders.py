"""Holds src/ to the table of folders in docs/architecture.md: `check_folders.py [REPOSITORY]`."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

MOST_FILES_IN_A_FOLDER = 18
# Any folder may include these, unless it is one of them.
COMMON = {"model", "support"}
ROW = re.compile(r"^\| `src/([\w/]+)` \|.*\|(.*)\|$", re.MULTILINE)
INCLUDE = re.compile(r'^#include "([\w/]+)/\w+\.hpp"', re.MULTILINE)
ANNOTATION = re.compile(r'"org\.(testng\.annotations|junit)\.[\w.]*[A-Z]|"\.?(Before|After)[A-Z]\w+"')

Table = dict[str, set[str]]


def read_table(page: str) -> Table:
    """For each folder that has a row, the folders that it may include."""
    return {folder: set(re.findall(r"`([\w/]+)`", allowed)) for folder, allowed in ROW.findall(page)}


def is_within(folder: str, other: str) -> bool:
    return folder == other or folder.startswith(other + "/")


def row_of(folder: str, table: Table) -> str | None:
    """A folder without a row of its own belongs to the nearest one above it."""
    return max((row for row in table if is_within(folder, row)), key=len, default=None)


def faults_of_includes(sources: dict[Path, str], table: Table) -> Iterator[str]:
    used: Table = {row: set() for row in table}
    for file, text in sources.items():
        own = row_of(file.parent.as_posix(), table)
        if own is None:
            yield f"src/{file.as_posix()}: its folder has no row"
            continue
        for included in {row_of(folder, table) or folder for folder in INCLUDE.findall(text)} - {own}:
            if included in table[own]:
                used[own].add(included)
            elif included not in COMMON or own in COMMON:
                yield f"src/{file.as_posix()}: {own} may not include {included}"
    for row, allowed in table.items():
        if not any(is_within(file.parent.as_posix(), row) for file in sources):
            yield f"src/{row}: it has a row, but no files"
        for unused in sorted(allowed - used[row]):
            yield f"src/{row}: its row lists {unused}, which it does not include"


def faults_of_circles(table: Table) -> Iterator[str]:
    for row in table:
        reached: set[str] = set()
        waiting = list(table[row])
        while waiting:
            if (folder := waiting.pop()) not in reached:
                reached.add(folder)
                waiting += table.get(folder, set())
        if row in reached:
            yield f"src/{row}: its includes lead back to it"


def faults_of_files(sources: dict[Path, str]) -> Iterator[str]:
    for file, text in sources.items():
        if file.suffix == ".cpp" and not text.startswith("// "):
            yield f"src/{file.as_posix()}: it does not open with a comment that says what it is for"
        if file.parts[0] != "frameworks" and ANNOTATION.search(text):
            yield f"src/{file.as_posix()}: only src/frameworks may name a framework's annotation"
    for folder, count in Counter(file.parent for file in sources if file.suffix == ".cpp").items():
        if count > MOST_FILES_IN_A_FOLDER:
            yield f"src/{folder.as_posix()}: {count} .cpp files are too many for one folder"


def main() -> int:
    repository = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent
    table = read_table((repository / "docs" / "architecture.md").read_text(encoding="utf-8"))
    top = repository / "src"
    sources = {file.relative_to(top): file.read_text(encoding="utf-8") for file in sorted(top.rglob("*.[ch]pp"))}
    faults = [*faults_of_includes(sources, table), *faults_of_circles(table), *faults_of_files(sources)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
