"""What `run` hears from inside the real Maven and TestNG, and what it keeps for later."""

import json
import os
import re
import subprocess
import time

import pytest
import shop_project as shop
from shop_project import QUICK_JVM
from test_maven import SUITE_FILES, pom, surefire

CLASSES = {
    "PayTest": """class PayTest implements org.testng.ITest {
      public String getTestName() { return "a name of its own"; }
      @Test public void open() {}
      @Parameters("browser") @Test(dependsOnMethods = "open") public void pay(String browser) {
        System.out.println("CALL pay in " + browser);
        if (browser.equals(System.getenv("BREAK"))) throw new AssertionError("declined");
        if ("exit".equals(System.getenv("BREAK"))) Runtime.getRuntime().halt(0);
      }
      @Test(dependsOnMethods = "pay") public void ship() {}
      @Test public void browse() {} }""",
    "OddTest": """class OddTest {
      final int number; int attempts;
      @Factory(dataProvider = "numbers") public OddTest(int number) { this.number = number; }
      @DataProvider public static Object[][] numbers() { return new Object[][] {{1}, {2}}; }
      @Test(retryAnalyzer = Again.class) public void flaky() { if (++attempts == 1) throw new AssertionError("once"); }
      @Test(dependsOnMethods = "flaky") public void after() { System.out.println("CALL after " + number); }
      @Test public void other() { System.out.println("CALL other"); }
      @AfterClass public void close() { System.out.println("CALL close " + number); } }""",
    "Again": """class Again implements org.testng.IRetryAnalyzer {
      int count; public boolean retry(org.testng.ITestResult result) { return ++count < 3; } }""",
}
SUITE = """<suite name="shop" parallel="tests" thread-count="2">
  <test name="chrome"><parameter name="browser" value="chrome"/><classes><class name="shop.PayTest"/></classes></test>
  <test name="firefox"><parameter name="browser" value="firefox"/><classes><class name="shop.PayTest"/></classes></test>
  <test name="odd" parallel="methods"><classes><class name="shop.OddTest"/></classes></test>
</suite>"""
ENVIRONMENT = os.environ | {"MAVEN_OPTS": QUICK_JVM}


@pytest.fixture
def project(require, tmp_path):
    require("mvn")
    plugin = surefire("3.5.6", SUITE_FILES + "<testFailureIgnore>true</testFailureIgnore>")
    return shop.create(tmp_path, {"pom.xml": pom("shop", plugin), "testng.xml": SUITE, **shop.sources(CLASSES)})


def run(afv, project, *arguments, **variables):
    done = afv.run("run", *arguments, "--format", "json", cwd=project, env=ENVIRONMENT | variables)
    return done, sorted(re.findall(r"CALL (\w+(?: \w+)*)", done.stderr))


def test_a_failure_is_rerun_in_its_context_and_the_rest_is_kept(afv, project):
    subprocess.run(["mvn", "-q", "test"], cwd=project, env=ENVIRONMENT | {"BREAK": "firefox"}, check=True)
    done, calls = run(afv, project, "--failed", "--events", "events", BREAK="firefox")
    assert (done.returncode, calls) == (1, ["pay in firefox"]), done.stderr
    ends = {it.get("state"): it for it in map(json.loads, (project / "events").read_text().splitlines())}
    assert "AssertionError" in (project / ends["fail"]["file"]).read_text().splitlines()[ends["fail"]["line"] - 1]
    assert (ends["skip"]["id"], ends["skip"]["blockedBy"]) == ("shop.PayTest::ship", "shop.PayTest::pay")
    outcomes = afv.json("results", cwd=project)["run"]["outcomes"]
    pay = outcomes["shop.PayTest::pay"]["contexts"]
    assert (pay["firefox"]["status"], pay["chrome"]["status"]) == ("fail", "pass")
    assert pay["chrome"]["fromOlderRun"] and "fromOlderRun" not in pay["firefox"]
    assert outcomes["shop.OddTest::other"]["fromOlderRun"]

    # A pass in Chrome says nothing about Firefox.
    assert run(afv, project, "pay@chrome")[0].returncode == 0
    done, calls = run(afv, project, "--failed")
    assert (done.returncode, calls) == (0, ["pay in firefox"]), done.stderr
    assert afv.json("results", cwd=project)["run"]["summary"]["verdict"] == "passed"
    done, calls = run(afv, project, "--failed")
    assert (done.returncode, calls, "nothing failed" in done.stderr) == (0, [], True)


def test_factories_retries_and_threads(afv, project):
    done, calls = run(afv, project, "OddTest::after")
    assert (done.returncode, calls) == (0, ["after 1", "after 2", "close 1", "close 2"]), done.stderr
    assert json.loads(done.stdout)["runs"][0]["outcomes"]["shop.OddTest::flaky"]["flaky"]


def test_a_run_that_was_cut_short_is_never_green(afv, project):
    done, _ = run(afv, project, "ship@chrome", BREAK="exit")
    assert (done.returncode, "the test JVM ended during shop.PayTest::pay" in done.stderr) == (1, True), done.stderr
    assert afv.json("results", cwd=project)["run"]["summary"]["verdict"] == "failed"
    assert afv.json("run", "--failed", "--dry-run", cwd=project)["tests"][-1] == "shop.PayTest::pay"

    shop.create(project, shop.sources({"Broken": "class Broken { int number = true; }"}))
    done, _ = run(afv, project, "browse")
    assert (done.returncode, "the build failed to compile" in done.stderr) == (1, True), done.stderr


def test_a_debugger_stops_in_the_step(afv, require, project):
    command = [afv.path, "run", "browse@chrome", "--debug"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=project, env=ENVIRONMENT, **options) as build:
        port = next(filter(None, (re.search(r"debugger on 127.0.0.1:(\d+)", line) for line in build.stdout)))[1]
        next(line for line in build.stdout if "Listening for transport" in line)
        with subprocess.Popen(
            [require("jdb"), "-attach", f"127.0.0.1:{port}"], stdin=subprocess.PIPE, **options
        ) as jdb:
            next(line for line in jdb.stdout if "VM Started" in line)
            time.sleep(0.2)
            print("stop in shop.PayTest.browse\nrun", file=jdb.stdin, flush=True)
            assert any("shop.PayTest.browse(), line" in line for line in jdb.stdout)
            jdb.communicate("cont\n", timeout=60)
        assert "1 passed" in build.communicate(timeout=60)[0]
