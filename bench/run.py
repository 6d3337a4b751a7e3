"""Runs every benchmark, and prints the tables as Markdown. The arguments are checkouts to measure as well."""

import sys
import tempfile
from pathlib import Path

import commands
import runs
import trees

import changes
import history
import panel
import results
import server
import shards


def main() -> None:
    checkouts = [Path(argument).resolve() for argument in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as scratch:
        commands.main(Path(scratch), checkouts)
        server.main(checkouts[0] if checkouts else trees.write_project(Path(scratch) / "served", 6_000))
    results.main()
    history.main()
    panel.main(checkouts)
    runs.main(checkouts)
    changes.main(checkouts)
    shards.main()


if __name__ == "__main__":
    main()
