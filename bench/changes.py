"""Times `diff` against `check`, which it may take three times as long as."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import trees
from commands import hardest_file, ours, time_of
from common import compare, print_table


def git(folder: Path, *arguments: str | Path) -> None:
    identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.org", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


def row_of(name: str, tree: Path) -> list[str]:
    """Adds a test to the class that has the most steps."""
    file = tree / hardest_file(tree)
    text = file.read_bytes()
    end = text.rindex(b"}")
    file.write_bytes(text[:end] + b"@org.testng.annotations.Test public void addedStep() {}\n" + text[end:])
    # Git reads each file again that is no older than the index, as all are after a quick checkout.
    time.sleep(1)
    git(tree, "status")
    formats = [ours("diff", "HEAD", "--format", form) for form in ("text", "json", "markdown", "html")]
    check, *diffs = compare([ours("check"), *formats], tree)
    return [name, time_of(check), *(f"{time_of(diff)} ({diff.wall_ms / check.wall_ms:.1f}×)" for diff in diffs)]


def main(checkouts: list[Path]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        generated = trees.write_project(Path(scratch) / "generated", 6_000)
        for arguments in ["init"], ["add", "-A"], ["commit", "-m", "Start"]:
            git(generated, *arguments)
        rows = [row_of("6,000 generated files", generated)]
        for checkout in checkouts:
            git(Path(scratch), "clone", "--shared", checkout, checkout.name)
            rows.append(row_of(checkout.name, Path(scratch) / checkout.name))
    print_table("`diff HEAD` with one added test", ["Tree", "`check`", "Text", "JSON", "Markdown", "Page"], rows)


if __name__ == "__main__":
    main([Path(argument).resolve() for argument in sys.argv[1:]])
