"""Follows docs/tour.md on a copy of the example, and compares what each command prints with the page."""

import re
import shlex
import shutil
import subprocess

from shop_project import QUICK_JVM

GAP = "…"


def pattern_of(shown):
    """Matches the whole output. A gap stands for any number of lines."""
    return "".join(r"(?:.*\n)*?" if line == GAP else re.escape(line) + r"\n" for line in shown.splitlines())


def without_times(text):
    return re.sub(r"\d[\d.]* m?s\b", "TIME", text)


def apply_edit(folder, diff):
    old, new = (line[1:] for line in diff.splitlines())
    [file] = [file for file in folder.rglob("*.java") if old in file.read_text("utf-8")]
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def test_each_command_prints_what_the_tour_shows(afv, repository, require, tmp_path, monkeypatch):
    require("mvn")
    monkeypatch.setenv("MAVEN_OPTS", QUICK_JVM)
    folder = shutil.copytree(repository / "examples/checkout", tmp_path / "checkout")
    for report in folder.glob("target/surefire-reports/*.xml"):
        report.touch()
    tour = (repository / "docs/tour.md").read_text("utf-8")
    commands = set()
    for kind, block in re.findall(r"^```(\w*)\n(.*?)^```", tour, re.DOTALL | re.MULTILINE):
        if kind == "diff":
            apply_edit(folder, block)
            continue
        typed, shown = block.split("\n", 1)
        arguments = shlex.split(typed.removeprefix("$ autoflowview "))
        done = afv.run(*arguments, cwd=folder, capture_output=False, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        printed = done.stdout
        if arguments[0] == "run":
            printed, shown = without_times(printed), without_times(shown)
        assert re.fullmatch(pattern_of(shown), printed), f"{typed}\n{printed}"
        assert done.returncode == (1 if ": error: " in shown else 0), typed
        commands.add(arguments[0])
    assert commands >= {"show", "order", "suites", "results", "run", "check", "split"}
    assert "addToCart" in (folder / "flows.html").read_text("utf-8")
