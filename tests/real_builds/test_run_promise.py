"""Every call that `run` makes is one that the full build makes, with the same values and in the same order.

Seeded random modules are built in full, and then `run` gets a step or two of each. AFV_RUNS sets the number of modules
for each combination of versions, AFV_TESTNG and AFV_SUREFIRE name other versions, and AFV_SEED chooses other modules.
"""

import json
import os
import subprocess
from itertools import product
from random import Random

from promise import choose_tests, faults_of, take_calls
from random_runs import gradle_module, maven_module
from shop_project import QUICK_JVM

ROUNDS = range(int(os.environ.get("AFV_RUNS", "1")))
SEED = os.environ.get("AFV_SEED", "1")
TESTNG = os.environ.get("AFV_TESTNG", "6.14.3 7.12.0").split()
SUREFIRE = os.environ.get("AFV_SUREFIRE", "2.22.2 3.5.6 3.6.1").split()
ENVIRONMENT = {"MAVEN_OPTS": QUICK_JVM}


def check_promise(afv, root, names, full_build):
    subprocess.run(full_build, cwd=root, env=os.environ | ENVIRONMENT, capture_output=True, check=False)
    full = {name: take_calls(root / name) for name in names}
    selected = {name: choose_tests(Random(f"{SEED} {name}"), full[name]) for name in names}
    names = [name for name in names if selected[name]]
    assert len(names) > len(full) / 2, "too few builds ran to compare anything"

    selectors = sorted(set().union(*selected.values()))
    done = afv.run("run", *selectors, "--format", "json", cwd=root, env=os.environ | ENVIRONMENT, timeout=None)
    assert done.returncode in (0, 1), done.stderr
    answer = json.loads(done.stdout)
    planned = set(answer["tests"])
    scopes = afv.json("order", cwd=root)["scopes"]
    faults = []
    for name in names:
        build_file = next(file for file in (root / name).iterdir() if file.name in ("pom.xml", "build.gradle"))
        splits_classes = any(word in build_file.read_text() for word in ("reuseForks", "forkEvery"))
        found = faults_of(full[name], take_calls(root / name), selected[name], planned, scopes, splits_classes)
        faults += [f"{root / name}, for {sorted(selected[name])}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
    outcomes = {step: outcome["status"] for run in answer["runs"] for step, outcome in run["outcomes"].items()}
    assert set(selectors) <= set(outcomes) <= planned
    assert done.returncode == ("fail" in outcomes.values())


def write_modules(write, make, *versions):
    names = []
    for index, (_, *combination) in enumerate(product(ROUNDS, *versions)):
        names.append(f"m{index}")
        files = make(Random(f"{SEED} {make.__name__} {index}"), names[-1], *combination)
        write({f"{names[-1]}/{path}": text for path, text in files.items()})
    return names


def test_maven(afv, require, write):
    names = write_modules(write, maven_module, SUREFIRE, TESTNG)
    listed = "".join(f"<module>{name}</module>" for name in names)
    parent = f"""<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>all</artifactId>
      <version>1</version><packaging>pom</packaging><modules>{listed}</modules></project>"""
    check_promise(afv, write({"pom.xml": parent}), names, [require("mvn"), "--batch-mode", "--fail-never", "test"])


def test_gradle(afv, gradle, write):
    names = write_modules(write, gradle_module, TESTNG * 2)
    settings = {
        "settings.gradle": "".join(f"include '{name}'\n" for name in names),
        "gradle.properties": f"org.gradle.jvmargs={QUICK_JVM} -Xmx512m",
    }
    check_promise(afv, write(settings), names, ["gradle", "--continue", "test"])
