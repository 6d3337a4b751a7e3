"""Breaks real Maven and Gradle runs, and holds the verdict of each module against what the build said of it.

AFV_BREAKAGES sets the number of modules for each tool, beyond which none is left to try, and AFV_SEED chooses others.
"""

import os
import random
import re
import subprocess
import time

import pytest
from broken_builds import MESSAGE, PLACES, SOURCES, Breakage
from shop_project import QUICK_JVM

COUNT = int(os.environ.get("AFV_BREAKAGES", "5"))
SEED = os.environ.get("AFV_SEED", "1")
# Surefire 2.22 finds no test of a current Jupiter.
SUREFIRES = {"testng": ["2.22.2", "3.5.6", "3.6.1"], "junit": ["3.5.6", "3.6.1"]}


def breakages_for(tool):
    """One of each action first, and then the others."""
    chance = random.Random(f"{tool} {SEED}")
    kinds = [
        [(framework, place, action) for framework in PLACES for place in places or PLACES[framework]]
        for action, places in [
            ("none", ["none"]),
            ("throws", None),
            ("halts", None),
            ("exits", None),
            ("is-garbled", SOURCES),
            ("is-deleted", ["helper", "main"]),
        ]
    ]
    for kind in kinds:
        chance.shuffle(kind)
    chosen = [kind.pop() for kind in kinds[:5]]
    rest = [one for kind in kinds for one in kind]
    chance.shuffle(rest)
    # Without old reports, a source that does not compile leaves nothing to be misled by.
    return [
        Breakage(*one, one[2].startswith("is-") or chance.random() < 0.6, chance.choice(SUREFIRES[one[0]]))
        for one in (chosen + rest)[:COUNT]
    ]


def output_of(root, *command):
    environment = os.environ | {"MAVEN_OPTS": QUICK_JVM}
    done = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True, check=False)
    return done.stdout + done.stderr


def build_with_maven(root, names):
    """Returns the modules that failed."""
    output = output_of(root, "mvn", "-B", "-fae", "test", "-pl", ",".join([".", *names]))
    states = dict(re.findall(r"\] (m\d+)[ .]+(SUCCESS|FAILURE)", output))
    assert set(states) == set(names), output
    return {name for name, state in states.items() if state == "FAILURE"}


def build_with_gradle(root, names):
    output = output_of(root, "gradle", "--console=plain", "--continue", *(f":{name}:test" for name in names))
    assert "actionable task" in output, output
    return set(re.findall(r"Execution failed for task ':(m\d+):", output))


def project_of(tool, modules):
    files = {f"{name}/{path}": text for name, one in modules.items() for path, text in one.files().items()}
    if tool == "gradle":
        files |= {f"{name}/build.gradle": one.gradle_script() for name, one in modules.items()}
        return files | {"settings.gradle": "".join(f"include '{name}'\n" for name in modules)}
    listed = "".join(f"<module>{name}</module>" for name in modules)
    files["pom.xml"] = f"""<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId>
<artifactId>all</artifactId><version>1</version><packaging>pom</packaging><modules>{listed}</modules></project>"""
    return files | {f"{name}/pom.xml": one.pom(name) for name, one in modules.items()}


def faults_in(afv, root, name, breakage, has_failed):
    summary = afv.json("results", name, cwd=root)["run"]["summary"]
    verdict = summary["verdict"]
    if has_failed and (
        verdict == "passed" or "✅" in afv.run("results", name, "--format", "markdown", cwd=root).stdout
    ):
        yield "passed, but the build failed"
    if not has_failed and verdict == "failed":
        yield "failed, but the build passed"
    if breakage.action == "none" and verdict != "passed":
        yield f"{verdict} with nothing broken: {summary['whyIncomplete']}"
    # Gradle lets a JVM end with status 0 at any time. Once TestNG's last test has ended, that leaves no sign.
    if breakage.action == "exits" and verdict == "passed" and not breakage.place.startswith("after"):
        yield "passed, but the JVM ended early"
    if verdict == "incomplete" and not summary["whyIncomplete"]:
        yield "incomplete, with no reason"
    if breakage.action == "throws" and has_failed:
        for view in [["results"], ["show", "--results", "--format", "html"]]:
            if MESSAGE not in afv.run(*view, name, cwd=root).stdout:
                yield f"{view[0]} lacks the message"


@pytest.mark.parametrize("tool", ["mvn", "gradle"])
def test_no_build_that_failed_has_passed(afv, require, request, write, tool):
    request.getfixturevalue("gradle") if tool == "gradle" else require("mvn")
    build = build_with_gradle if tool == "gradle" else build_with_maven
    modules = {f"m{number}": breakage for number, breakage in enumerate(breakages_for(tool))}
    root = write(project_of(tool, modules))
    with_old_reports = [name for name, one in modules.items() if one.is_over_old_reports]
    assert not build(root, with_old_reports)
    assert afv.json("results", *with_old_reports, cwd=root)["run"]["summary"]["verdict"] == "passed"
    # Files that are less than a second apart are taken to have been copied together.
    time.sleep(1.1)
    for name, breakage in modules.items():
        breakage.apply(root / name)
    failed = build(root, list(modules))
    assert failed
    assert afv.json("results", cwd=root)["run"]["summary"]["verdict"] != "passed"
    assert [
        f"{name}, {breakage}: {fault}"
        for name, breakage in modules.items()
        for fault in faults_in(afv, root, name, breakage, name in failed)
    ] == []
