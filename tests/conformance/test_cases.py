"""Each case is a small project, with what TestNG 7.12.0 did when it ran it."""

import json
from pathlib import Path

import pytest
from conformance import compare

CASES = sorted(file.parent for file in (Path(__file__).parent.parent / "data" / "conformance").glob("*/expected.json"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(afv, case):
    expected = json.loads((case / "expected.json").read_text(encoding="utf-8"))
    arguments = [*expected["input"], "--root", ".", "--testng-version", "7.12.0"]
    answer = afv.json("show", *arguments, cwd=case)
    checked = afv.json("check", *arguments, cwd=case)
    assert compare.codes(checked, "error") == compare.codes(answer, "error")
    if "error" in expected:
        assert compare.reports(answer, expected["error"], has_suite=expected["input"] != ["src"])
        return
    assert compare.codes(answer, "error") == set()
    recorded = {key: value for key, value in expected.items() if key not in ("about", "input")}
    assert {key: compare.facts(answer)[key] for key in recorded} == recorded
    assert [problem for scope in answer["scopes"] for problem in compare.misplaced_nodes(scope, case)] == []
    has_factory = any(b"@Factory" in source.read_bytes() for source in case.rglob("*.java"))
    assert compare.is_certain(answer) == ("order" in expected and not has_factory)
