"""A run whose JSON is written in many pieces, and that has more causes than are listed."""

import json
import os
import resource

import pytest

COUNT = 6000


@pytest.fixture
def large_run(write):
    rows = "".join(
        f'<testcase classname="shop.A" name="m{n}"><failure message="no {n} {"x" * 80}"/></testcase>'
        for n in range(COUNT)
    )
    rows += '<testcase classname="shop.Z" name="open"><failure message="down"/></testcase>'
    rows += '<testcase classname="shop.Z" name="use"><skipped message="down"/></testcase>'
    return write({"target/surefire-reports/TEST-TestSuite.xml": f"<testsuite>{rows}</testsuite>"})


def test_the_pieces_make_one_document(afv, large_run):
    afv.run("results", "-o", "run.json", cwd=large_run)
    answer = afv.json("results", cwd=large_run)
    assert len(answer["run"]["outcomes"]) == COUNT + 2
    assert json.loads((large_run / "run.json").read_text()) == answer


def test_a_write_that_fails_after_some_pieces_leaves_the_old_file(afv, large_run):
    (large_run / "run.json").write_text("old")
    limit = (600_000, 600_000)
    done = afv.run(
        "results", "-o", "run.json", cwd=large_run, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    )
    assert (done.returncode, done.stderr) == (2, "autoflowview: cannot write run.json: file too large\n")
    assert (large_run / "run.json").read_text() == "old"
    assert sorted(os.listdir(large_run)) == ["run.json", "target"]


def test_the_worst_cause_comes_first_wherever_it_stands(afv, large_run):
    text = afv.run("results", cwd=large_run).stdout
    assert text.startswith("6,001 root causes\n\n  ✗ Z::open  blocked 1 test\n    down\n    blocked: use\n\n  ✗ A::m0")
    assert text.count("✗") == 50
