"""Each case is a small project with the reports of its real run, and the outcomes that it had."""

import json
from pathlib import Path

import pytest

RUNS = sorted(file.parent for file in (Path(__file__).parent.parent / "data" / "runs").glob("*/expected.json"))


@pytest.mark.parametrize("project", RUNS, ids=lambda project: project.name)
def test_recorded_run(afv, project):
    expected = json.loads((project / "expected.json").read_text(encoding="utf-8"))
    run = afv.json("results", "--root", ".", cwd=project)["run"]
    assert run["unmatchedRows"] == 0
    for kind in ["outcomes", "setupFailures"]:
        assert set(run[kind]) == set(expected[kind])
        for test, facts in expected[kind].items():
            outcome = run[kind][test]
            assert facts.pop("messageContains", "") in outcome.get("failureMessage", ""), test
            assert outcome.get("blockedBy") == facts.get("blockedBy"), test
            assert {key: outcome[key] for key in facts} == facts, test
