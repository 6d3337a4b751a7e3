"""`results` as users run it, and what no command may do with a report."""

import os
import re
import shutil
import subprocess
import sys
import time

import pytest

REPORTS = "target/surefire-reports"


@pytest.fixture
def example(repository, tmp_path):
    """A copy with the times of a checkout that wrote the reports first."""
    shutil.copytree(repository / "examples" / "checkout", tmp_path, dirs_exist_ok=True, copy_function=shutil.copy)
    for report in tmp_path.glob(f"{REPORTS}/*.xml"):
        os.utime(report, (time.time() - 3, time.time() - 3))
    return tmp_path


def test_the_example_has_no_fault(afv, example):
    assert afv.json("check", cwd=example)["diagnostics"] == []
    assert afv.json("check", "testng.xml", cwd=example)["diagnostics"] == []


def test_root_causes_come_first_with_their_line_and_toll(afv, example):
    done = afv.run("results", cwd=example)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("""2 root causes

  ✗ CheckoutTest::pay  blocked 4 tests
    Card ending in 0002 was declined: insufficient funds
    src/test/java/shop/CheckoutTest.java:59
    │ shop.pay(card);
    blocked: sendReceipt, shipOrder, RefundTest::approveRefund,
             RefundTest::requestRefund

  ✗ CatalogTest::search  1 of 5 rows failed
    Hits for "Notebook": expected [1] but found [0]
""")
    assert done.stdout.index("Flaky\n  ≈ CheckoutTest::reserveStock") < done.stdout.index("Slowest")
    assert "Last run: 2 failed, 4 blocked, 1 flaky, 8 passed in " in done.stdout
    assert "older" not in done.stdout


def test_one_file_shows_only_its_results_and_what_blocked_them(afv, example):
    text = afv.run("results", "src/test/java/shop/RefundTest.java", cwd=example).stdout
    assert "CheckoutTest::pay  blocked 2 tests" in text
    assert "Catalog" not in text


def test_reports_alone_are_enough(afv, example):
    shutil.rmtree(example / "src")
    outcomes = afv.json("results", cwd=example)["run"]["outcomes"]
    assert outcomes["shop.CheckoutTest::shipOrder"]["blockedBy"] == "shop.CheckoutTest::pay"
    assert "shop.CheckoutTest:59" in afv.run("results", cwd=example).stdout


def test_a_glob_is_taken_from_the_current_folder(afv, example):
    answer = afv.json("results", "..", "--reports", "surefire-reports/TEST-*.xml", cwd=example / "target")
    assert answer["run"]["reports"] == [f"{REPORTS}/TEST-TestSuite.xml"]


def test_finding_no_reports_names_the_places(afv, tmp_path):
    done = afv.run("results", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "Last run: no results\n")
    assert "**/build/test-results/**/TEST-*.xml" in done.stderr


def test_a_crash_of_the_engine_is_a_failure_with_its_deepest_cause(afv, write):
    trace = "a.Wrapper\n\tat org.apache.maven.surefire.Booter.main(Booter.java:5)\nCaused by: a.Real: no disk\n"
    row = f'<testcase classname="TestNG" name="TestNG"><error type="a.Wrapper">{trace}</error></testcase>'
    text = afv.run("results", cwd=write({f"{REPORTS}/TEST-TestNG.xml": f"<testsuite>{row}</testsuite>"})).stdout
    assert "TestNG::initializationError  the class itself\n    a.Wrapper\n    Caused by: a.Real: no disk\n" in text


def test_markdown_keeps_users_text_in_code(afv, write):
    row = '<testcase classname="a.T" name="`x` &lt;b&gt;"><failure message="```&#10;# [a](b) &lt;img&gt;"/></testcase>'
    folder = write({f"{REPORTS}/TEST-a.T.xml": f"<testsuite>{row}</testsuite>"})
    assert afv.run("results", "--format", "markdown", cwd=folder).stdout == (
        "## ❌ Last run: 1 failed\n\n### 1 root cause\n\n#### `` T::`x` <b> ``\n\n````text\n```\n# [a](b) <img>\n````\n"
    )


@pytest.mark.skipif(sys.platform != "linux", reason="needs strace")
def test_no_report_is_listed_or_opened_unless_asked_for(afv, example, require, tmp_path_factory):
    folders = [REPORTS, "target/failsafe-reports", "build/test-results/test", "build/reports/tests", "test-output"]
    for folder in folders[1:]:
        shutil.copytree(example / REPORTS, example / folder)
    (example / ".gitignore").unlink()
    log = tmp_path_factory.mktemp("strace") / "log"

    def touched(*arguments):
        trace = [require("strace"), "-f", "-y", "-s", "4096", "-e", "trace=%file,getdents64", "-o", log]
        # LeakSanitizer cannot run under a tracer.
        environment = {**os.environ, "ASAN_OPTIONS": "detect_leaks=0"}
        subprocess.run([*trace, afv.path, *arguments], cwd=example, env=environment, capture_output=True, check=True)
        # A folder with a build file is a module, whatever its name. Asking for one lists nothing.
        calls = re.sub(r'test-output/(pom\.xml|build\.gradle(\.kts)?)"', "", log.read_text(encoding="utf-8"))
        assert "CheckoutTest.java" in calls
        return [folder for folder in folders if folder in calls]

    for command in ["show", "order", "check", "show --format html", "run --dry-run pay"]:
        assert touched(*command.split()) == [], command
    assert touched("show", "--results") == touched("results") == folders


SECRETS = {
    f"{REPORTS}/TEST-a.OneTest.xml": """<testsuite name="a.OneTest" hostname="SECRET">
      <properties><property name="db.password" value="SECRET"/></properties>
      <testcase classname="a.OneTest" name="fails"><properties><property name="k" value="SECRET"/></properties>
        <failure message="visible"/><rerunFailure><system-out>SECRET</system-out></rerunFailure>
        <system-out><![CDATA[SECRET <testcase classname="SECRET" name="SECRET"/>]]></system-out></testcase>
      <testcase classname="a.OneTest" name="flakes">
        <flakyFailure><system-out>SECRET</system-out><system-err>SECRET</system-err></flakyFailure></testcase>
      <system-err><![CDATA[SECRET <testcase classname="SECRET" name="SECRET"/>""",
    "test-output/testng-results.xml": """<testng-results><reporter-output><line>SECRET</line></reporter-output>
      <suite><test><class name="a.OneTest"><test-method name="logs" status="FAIL">
        <params><param><value>SECRET</value></param></params><reporter-output><line>SECRET</line></reporter-output>
      </test-method></class></test></suite></testng-results>""",
    "src/a/OneTest.java": """package a;
      @org.testng.annotations.Test public class OneTest {
        public void fails() {} public void flakes() {} public void logs() {} }""",
}


@pytest.mark.parametrize(
    "command",
    [f"results --format {name}" for name in ["text", "json", "markdown"]]
    + [f"show --results --format {name}" for name in ["text", "json", "html", "svg", "mermaid", "dot"]],
)
def test_properties_and_captured_output_reach_no_output(afv, write, command):
    done = afv.run(*command.split(), cwd=write(SECRETS))
    assert done.returncode == 0
    assert "flak" in done.stdout and "failed" in done.stdout
    assert "SECRET" not in done.stdout + done.stderr
