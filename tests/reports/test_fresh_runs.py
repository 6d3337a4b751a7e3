"""Runs Maven for real, and reads the reports that it has just written."""

import os
import re
import shutil
import subprocess

import pytest


@pytest.fixture
def maven(require, tmp_path):
    def run_tests(project, *arguments):
        shutil.copytree(project, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("target"))
        command = [require("mvn"), "-B", "-q", "test", "-Dmaven.test.failure.ignore", *arguments]
        environment = {**os.environ, "JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"}
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout
        return done.stdout

    return run_tests


def without_durations(run):
    # The messages of blocked tests hold the hash codes of instances.
    return {
        test: {**outcome, "durationMs": None, **({"failureMessage": None} if "blockedBy" in outcome else {})}
        for test, outcome in run["outcomes"].items()
    }


@pytest.mark.parametrize("surefire", ["3.5.6", "3.6.1"])
def test_the_example_gives_the_results_that_it_ships(afv, maven, repository, tmp_path, surefire):
    example = repository / "examples" / "checkout"
    output = maven(example, f"-Dsurefire.version={surefire}", "-Dapi.token=hunter2")
    shipped = afv.json("results", "--root", ".", cwd=example)["run"]
    fresh = afv.json("results", cwd=tmp_path)
    assert fresh["diagnostics"] == []
    assert len(fresh["run"]["outcomes"]) == 15
    assert fresh["run"]["unmatchedRows"] == 0
    total, failures, errors, skipped = map(
        int, re.findall(r"Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)", output)[-1]
    )
    assert fresh["run"]["summary"]["rows"] == {"total": total, "failed": failures + errors, "skipped": skipped}
    expected = without_durations(shipped)
    for outcome in expected.values():
        outcome.pop("olderThanSource", None)
    assert without_durations(fresh["run"]) == expected

    # Surefire's own files, which hold the system properties, must tell the same as TestNG's.
    (tmp_path / "target" / "surefire-reports" / "testng-results.xml").unlink(missing_ok=True)
    assert any("hunter2" in report.read_text(encoding="utf-8") for report in tmp_path.glob("target/*/TEST-*.xml"))
    assert without_durations(afv.json("results", cwd=tmp_path)["run"]) == expected


def test_junit_calls_methods_in_our_order_and_every_row_is_matched(afv, maven, repository, tmp_path):
    calls = re.findall(r"CALL (\w+)", maven(repository / "tests" / "data" / "junit"))
    answer = afv.json("show", "--results", cwd=tmp_path)
    (scope,) = answer["scopes"]
    for name in ["bank.AccountTest", "bank.QueueTest"]:
        ours = [step.split("::")[1] for step in scope["lifecycle"] if step.startswith(name)]
        assert len(ours) > 40
        assert calls[calls.index(ours[0]) :][: len(ours)] == ours

    run = answer["run"]
    tests = {node["id"] for node in scope["nodes"] if node["kind"] == "test"}
    assert tests - set(run["outcomes"]) == {"bank.LedgerTest::balances"}
    assert {test: outcome["status"] for test, outcome in run["outcomes"].items() if outcome["status"] != "pass"} == {
        "bank.AccountTest$Frozen::refuse": "fail",
        "bank.AccountTest::overdraft": "skip",
        "bank.QueueTest::expire": "skip",
    }
    assert list(run["setupFailures"]) == ["bank.LedgerTest::mount"]
    assert run["unmatchedRows"] == 0
