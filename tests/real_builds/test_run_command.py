"""`run` with a stand-in for the build's wrapper: arguments, statuses and signals."""

import json
import os
import signal
import subprocess
import sys

import pytest
import shop_project as shop

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are POSIX scripts")

POM = """<project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.6</version>
</plugin></plugins></build></project>"""
REPORT = "target/surefire-reports/TEST-shop.StockTest.xml"
PASSED = '<testsuite name="shop.StockTest"><testcase classname="shop.StockTest" name="count"/></testsuite>'
EVENTS = ["suiteStarted|0", "passed|0||s|t|shop.StockTest::count|test|3|||", "suiteEnded|0"]
RECORDS = "".join(f"{event}|\x1e" for event in EVENTS).replace("|", "\x1f")
PASS_COUNT = f"open(os.path.dirname(sys.argv[-1].split('=')[1]) + '/events', 'a').write({RECORDS!r})"
AWKWARD = ["-Da=b c", "$(touch x)", "`id`;&|", 'it\'s "q"', "", "*", "é\\", "two\nlines", "--failed"]


@pytest.fixture
def project(tmp_path):
    """Makes the project, with a wrapper that notes its arguments and then runs `script`."""

    def make(script=PASS_COUNT):
        wrapper = f"""#!{sys.executable}
import json, os, signal, subprocess, sys, time
json.dump(sys.argv[1:], open("arguments.json", "w"))
{script}"""
        folder = shop.create(tmp_path / "my café", {"pom.xml": POM, "mvnw": wrapper, **shop.sources()})
        (folder / "mvnw").chmod(0o755)
        return folder

    return make


def arguments_given(folder):
    *arguments, extension = json.loads((folder / "arguments.json").read_text())
    assert extension.startswith("-Dmaven.ext.class.path=")
    return arguments


def test_arguments_reach_the_wrapper_as_they_are(afv, project):
    folder = project()
    done = afv.run("run", "count", "--", *AWKWARD, cwd=folder / "src" / "test")
    assert done.returncode == 0, done.stderr
    assert arguments_given(folder) == ["test", *AWKWARD]
    assert "1 passed" in done.stdout
    assert "[1/1] StockTest::count" in done.stderr
    assert "b c" not in done.stderr, "a value may be a password"


def test_a_dry_run_starts_nothing_and_prints_a_command_that_works(afv, project):
    folder = project()
    line = afv.run("run", "count", "--dry-run", "--", *AWKWARD, cwd=folder / "src").stdout
    assert not (folder / "arguments.json").exists()
    subprocess.run(["sh", "-c", line], cwd=folder / "src", check=True)
    assert arguments_given(folder) == ["test", *AWKWARD]


def test_a_dry_run_in_json_and_for_another_shell(afv, project):
    folder = project()
    plan = afv.json("run", "CheckoutTest::pay", "--dry-run", cwd=folder)
    assert plan["tests"] == ["shop.CheckoutTest::signIn", "shop.CheckoutTest::pay"]
    assert plan["commands"][0][:-1] == ["./mvnw", "test"]
    assert plan["folders"] == ["."]
    assert '"-Da=b"' in afv.run("run", "count", "--dry-run", "--shell=cmd", "--", "-Da=b", cwd=folder).stdout


def test_json_stays_apart_from_the_builds_output(afv, project):
    folder = project(f"print('building'); {PASS_COUNT}")
    done = afv.run("run", "count", "--format", "json", "--", "-Dpassword=open-sesame", cwd=folder)
    assert "open-sesame" not in done.stdout + done.stderr
    assert json.loads(done.stdout)["runs"][0]["outcomes"]["shop.StockTest::count"]["status"] == "pass"
    assert "building" in done.stderr


@pytest.mark.parametrize(("ending", "status"), [("sys.exit(7)", 7), ("os.kill(os.getpid(), signal.SIGKILL)", 137)])
def test_the_status_is_the_builds(afv, project, ending, status):
    assert afv.run("run", "count", cwd=project(f"{PASS_COUNT}; {ending}")).returncode == status


def test_a_green_build_that_ran_nothing_fails_in_spite_of_an_old_report(afv, project):
    folder = shop.create(project(""), {REPORT: PASSED})
    done = afv.run("run", "count", cwd=folder)
    assert done.returncode == 1
    assert "ended before TestNG started" in done.stderr
    assert "passed" not in done.stdout


def test_a_green_build_that_ran_other_tests_fails(afv, project):
    assert afv.run("run", "browse", cwd=project()).returncode == 1


def test_a_green_build_that_left_out_one_selected_test_fails(afv, project):
    done = afv.run("run", "count", "browse", cwd=project())
    assert (done.returncode, "such as shop.CheckoutTest::browse" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "hints"),
    [
        (["open"], ["CardTest", "CashTest"]),
        (["CheckoutTest::delivr"], ["deliver"]),
        ([], ["needs a selector"]),
        (["--failed"], ["no report"]),
        (["count@firefox"], ['called "firefox"']),
        (["count", "--events", "no/such/folder"], ["--events cannot write"]),
        (["count", "--shell", "fish"], ["powershell"]),
    ],
)
def test_bad_usage_starts_nothing(afv, project, arguments, hints):
    folder = project()
    done = afv.run("run", *arguments, cwd=folder)
    assert done.returncode == 2
    assert all(hint in done.stderr for hint in hints), done.stderr
    assert not (folder / "arguments.json").exists()


def test_nothing_failed_is_said_only_of_a_whole_green_run(afv, project):
    folder = shop.create(project(), {REPORT: PASSED})
    done = afv.run("run", "--failed", cwd=folder)
    assert (done.returncode, "the last run is incomplete" in done.stderr) == (2, True)
    for source in folder.rglob("*.java"):
        if source.stem != "StockTest":
            source.unlink()
    done = afv.run("run", "--failed", cwd=folder)
    assert (done.returncode, "nothing failed" in done.stderr) == (0, True)
    assert not (folder / "arguments.json").exists()


def test_a_later_command_that_cleans_does_not_lose_an_earlier_ones_failure(afv, project):
    fail_count = PASS_COUNT.replace("passed", "failed")
    folder = project(f"import shutil; shutil.rmtree('target', True)\nif sys.argv[-1].endswith('-0'): {fail_count}")
    shop.create(folder, shop.sources({"Manual": "class Manual {" + shop.step("ask") + "}"}))
    assert afv.run("run", "count", "ask", "--", "clean", cwd=folder).stderr.count("mvnw clean test") == 2
    assert afv.json("results", cwd=folder)["run"]["outcomes"]["shop.StockTest::count"]["status"] == "fail"


def test_a_missing_tool_is_named(afv, project):
    folder = project()
    (folder / "mvnw").unlink()
    done = afv.run("run", "count", cwd=folder, env={"PATH": str(folder)})
    assert done.returncode == 2
    assert "cannot start mvn: it is not on PATH" in done.stderr


def test_files_for_the_build_are_removed_afterwards(afv, project, tmp_path):
    folder = project()
    (tmp_path / "temp").mkdir()
    afv.run("run", "count", cwd=folder, env={**os.environ, "TMPDIR": str(tmp_path / "temp")})
    assert str(tmp_path / "temp") in (folder / "arguments.json").read_text()
    assert not list((tmp_path / "temp").iterdir())


def test_events_are_written_as_json_lines(afv, project):
    folder = project()
    afv.run("run", "count", "--events", "events.jsonl", cwd=folder)
    step = {"id": "shop.StockTest::count", "state": "pass", "module": ".", "task": "default-test", "durationMs": 3}
    assert [json.loads(line) for line in (folder / "events.jsonl").read_text().splitlines()] == [
        {"event": "runStarted", "tests": ["shop.StockTest::count"], "modules": ["."]},
        {"event": "step", **step},
        {"event": "runEnded", "exitStatus": 0},
    ]


def start_long_build(afv, folder):
    process = subprocess.Popen([afv.path, "run", "count"], cwd=folder, stdout=subprocess.PIPE, text=True)
    assert process.stdout.readline() == "started\n", "the build's output must stream through"
    return process


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_build_and_its_children(afv, project, number):
    process = start_long_build(
        afv, project("subprocess.Popen(['sleep', '60']); print('started', flush=True); time.sleep(60)")
    )
    process.send_signal(number)
    # The output ends only when no process is left to write it.
    process.communicate(timeout=8)
    assert process.returncode == 128 + number


def test_a_second_signal_ends_a_build_that_ignores_the_first(afv, project):
    script = (
        "signal.signal(signal.SIGINT, lambda *_: os.write(1, b'no\\n')); os.write(1, b'started\\n'); time.sleep(60)"
    )
    process = start_long_build(afv, project(script))
    process.send_signal(signal.SIGINT)
    assert process.stdout.readline() == "no\n"
    process.send_signal(signal.SIGINT)
    process.communicate(timeout=8)
    assert process.returncode == 130
