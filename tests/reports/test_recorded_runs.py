"""Each case is a small project with the reports of its real run, and the outcomes that it had."""

import json
import shutil
from pathlib import Path

import pytest

RUNS = sorted(file.parent for file in (Path(__file__).parent.parent / "data" / "runs").glob("*/expected.json"))


@pytest.mark.parametrize("project", RUNS, ids=lambda project: project.name)
def test_recorded_run(afv, project, tmp_path):
    expected = json.loads((project / "expected.json").read_text(encoding="utf-8"))
    # A fresh copy, as the times in a work tree may date the reports.
    shutil.copytree(project, tmp_path, dirs_exist_ok=True, copy_function=shutil.copy)
    run = afv.json("results", "--root", ".", cwd=tmp_path)["run"]
    assert run["unmatchedRows"] == 0
    assert run["summary"] | expected.get("summary", {}) == run["summary"]
    for kind in expected.keys() & {"outcomes", "setupFailures", "flakySetUps", "neverStarted"}:
        assert set(run[kind]) == set(expected[kind])
        for test, facts in expected[kind].items():
            outcome = run[kind][test]
            assert facts.pop("messageContains", "") in outcome.get("failureMessage", ""), test
            contexts = {key: part["status"] for key, part in outcome.get("contexts", {}).items()}
            assert facts.pop("statusByContext", contexts) == contexts, test
            assert outcome.get("blockedBy") == facts.get("blockedBy"), test
            assert {key: outcome[key] for key in facts} == facts, test


def test_each_test_of_a_suite_shows_its_own_share_of_gradles_one_file(afv):
    project = next(project for project in RUNS if project.name == "gradle-suite-tests")
    text = afv.run("show", "testng.xml", "--results", "--root", ".", cwd=project).stdout
    assert text.count("no driver") == text.count("blocked by open") == 1
