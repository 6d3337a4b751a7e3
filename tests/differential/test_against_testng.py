"""Compares the program with the real TestNG. AFV_PROJECTS=2000 makes the random batches longer."""

import functools
import json
import os

import pytest
from conformance import compare
from differential.differences import ask_testng, differences, sources_of, write_project
from differential.generator import dialect_of, generate
from differential.oracle import Oracle

# For each dialect, the number of projects.
QUICK_BATCHES = {"7": 200, "6.13": 100, "6": 150}
# For each release, a share of the projects that we must be certain of. Calling every order open would hide all
# differences.
LEAST_CERTAIN = {
    "7.12.0": 0.4,
    "7.5.1": 0.4,
    "7.4.0": 0.4,
    "7.0.0": 0.4,
    "6.14.3": 0.35,
    "6.13.1": 0.3,
    "6.11": 0.3,
    "6.9.10": 0.3,
    "6.8": 0.15,
    "6.1.1": 0.15,
}


@pytest.fixture(autouse=True)
def tools(require):
    for tool in ("java", "javac", "mvn"):
        require(tool)


@pytest.fixture(scope="module")
def batch_of(tmp_path_factory):
    """Writes and compiles the projects of a dialect once, for all its releases."""

    @functools.cache
    def make_batch(dialect):
        root = tmp_path_factory.mktemp("projects")
        seeds = range(int(os.environ.get("AFV_PROJECTS", QUICK_BATCHES[dialect])))
        projects = {root / str(seed): write_project(seed, dialect, root / str(seed)) for seed in seeds}
        return projects, Oracle(root, sources_of(projects))

    return make_batch


@pytest.mark.parametrize("version", LEAST_CERTAIN)
def test_random_projects(afv, batch_of, version):
    projects, oracle = batch_of(dialect_of(version))
    answers = {}
    for folder, project in projects.items():
        path = "testng.xml" if project.has_suite else "src"
        answers[folder] = afv.json("show", path, "--root", ".", "--testng-version", version, cwd=folder)
    truths = ask_testng(oracle, version, projects)
    found = [
        (folder, each)
        for folder, project in projects.items()
        for each in differences(truths[folder], answers[folder], project.has_suite, version)
    ]
    assert found == []
    assert sum(map(compare.is_certain, answers.values())) > len(projects) * LEAST_CERTAIN[version]


def test_only_testngs_own_race_is_asked_again(tmp_path):
    race = {"error": "other", "message": "java.util.ConcurrentModificationException"}
    refusal = {"error": "other", "message": "java.lang.NullPointerException"}
    passed = {"order": []}
    replies = [[race, refusal, passed, race], [passed, race]]

    class ScriptedOracle:
        def ask(self, _version, questions):
            assert len(questions) == len(replies[0])
            return replies.pop(0)

    projects = {tmp_path / str(seed): generate(seed, "7") for seed in range(4)}
    assert list(ask_testng(ScriptedOracle(), "7.12.0", projects).values()) == [passed, refusal, passed, race]


def test_recorded_cases_are_what_testng_does(repository, tmp_path):
    """Runs the cases whose package is their name, as they can share a JVM; with AFV_ALL_CASES=1, the others too."""
    cases = sorted(file.parent for file in (repository / "tests" / "data" / "conformance").glob("*/expected.json"))
    shared = [case for case in cases if (case / "src" / case.name.replace("-", "_")).is_dir()]
    cases = cases if os.environ.get("AFV_ALL_CASES") else shared
    assert shared
    oracle = Oracle(tmp_path, [source for case in shared for source in case.rglob("*.java")])
    recorded = {case: json.loads((case / "expected.json").read_text(encoding="utf-8")) for case in cases}
    questions = []
    for case, expected in recorded.items():
        suites = [case / name for name in expected["input"] if name != "src"]
        if case in shared:
            questions.append(["-", *(suites or [case.name.replace("-", "_") + ".*"])])
        else:
            oracle.compile(sorted(case.rglob("*.java")), tmp_path / case.name)
            questions.append([tmp_path / case.name, *suites])
    answers = oracle.ask("7.12.0", questions)
    for (case, expected), real in zip(recorded.items(), answers, strict=True):
        facts = {"error": None} | {key: value for key, value in expected.items() if key not in ("about", "input")}
        assert {key: real.get(key) for key in facts} == facts, case.name
