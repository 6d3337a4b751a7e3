"""The check of the architecture page finds each kind of fault."""

import subprocess
import sys

import pytest

TABLE = """
| `src/model` | Data | |
| `src/graph` | Layers | |
| `src/render` | Formats | `graph` |
"""
CLEAN = {
    "docs/architecture.md": TABLE,
    "src/model/scope.hpp": "",
    "src/graph/flow.hpp": '#include "model/scope.hpp"',
    "src/render/view.hpp": "",
    "src/render/terminal/text.cpp": '// Draws.\n#include "graph/flow.hpp"\n#include "render/view.hpp"',
}


def check(repository, folder):
    script = repository / "scripts" / "check_folders.py"
    done = subprocess.run([sys.executable, script, folder], capture_output=True, text=True, check=False)
    return done.returncode, done.stderr


def test_a_true_table_passes(repository, write):
    assert check(repository, write(CLEAN)) == (0, "")


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"src/graph/flow.hpp": '#include "render/terminal/text.hpp"'}, "graph may not include render"),
        ({"src/model/scope.hpp": '#include "support/text.hpp"'}, "model may not include support"),
        ({"src/render/terminal/text.cpp": "// Draws."}, "lists graph, which it does not include"),
        ({"src/layout/grid.hpp": ""}, "has no row"),
        ({"docs/architecture.md": TABLE + "| `src/gone` | Nothing | |"}, "no files"),
        ({"docs/architecture.md": TABLE.replace("Layers | |", "Layers | `render` |")}, "lead back"),
        ({"src/graph/flow.cpp": "int x;"}, "does not open with a comment"),
        ({"src/graph/flow.hpp": 'type == "org.junit.runner.RunWith"'}, "annotation"),
        ({f"src/graph/{number}.cpp": "// One." for number in range(19)}, "too many"),
    ],
)
def test_a_fault_is_named(repository, write, files, fault):
    status, said = check(repository, write(CLEAN | files))
    assert status == 1
    assert fault in said
