"""A small project for the real builds, and the reading of their reports."""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
URL = "http://shop/?a=1&b=%20 'c'"

# Each step prints its place in the run, which the reports keep. BREAK names a step that fails.
STEPS = """package shop;
public class Steps {
  private static int count;
  public static void ran(Object test, String step) {
    System.out.println("ran " + ++count + " " + test.getClass().getName().substring(5) + "::" + step + ";");
    if (step.equals(System.getenv("BREAK"))) throw new AssertionError("broken on purpose");
  }
}"""


def step(name, attributes=""):
    return f'@Test({attributes}) public void {name}() {{ Steps.ran(this, "{name}"); }}\n'


def after(name, prerequisite):
    return step(name, f'dependsOnMethods = "{prerequisite}"')


CLASSES = {
    "CheckoutTest": "class CheckoutTest {"
    + step("signIn")
    + after("pay", "signIn")
    + after("deliver", "pay")
    + step("browse")
    + after("refund", "shop.StockTest.count")
    + "}",
    "StockTest": "class StockTest {" + step("count") + "}",
    "BaseFlow": "abstract class BaseFlow {" + step("open") + step("close") + "}",
    "CardTest": "class CardTest extends BaseFlow {" + after("charge", "open") + "}",
    "CashTest": "class CashTest extends BaseFlow {" + step("tip") + "}",
    "UserTest": "class UserTest {" + step("register", 'groups = "users"') + step("leave") + "}",
    "ReportTest": "class ReportTest {" + step("print", 'dependsOnGroups = "users"') + "}",
    "PageTest": """class PageTest {
      @Parameters("url") @Test public void load(@Optional("none") String url) {
        Steps.ran(this, "load " + java.net.URLEncoder.encode(url) + " " + System.getProperty("server") + " "
            + System.getProperty("listener"));
      } }""",
    "Server": 'class Server { @BeforeSuite public void start() { System.setProperty("server", "up"); } }',
    "Ear": """class Ear extends org.testng.TestListenerAdapter {
      @Override public void onStart(org.testng.ITestContext context) { System.setProperty("listener", "heard"); } }""",
}
LOADED = "PageTest::load http%3A%2F%2Fshop%2F%3Fa%3D1%26b%3D%2520+%27c%27 {server} heard"

SUITE = f"""<suite name="shop">
  <parameter name="url" value="{URL.replace("&", "&amp;")}"/>
  <listeners><listener class-name="shop.Ear"/></listeners>
  <test name="all"><classes>
    {"".join(f'<class name="shop.{name}"/>' for name in CLASSES if name not in ("BaseFlow", "Ear"))}
  </classes></test>
</suite>"""

# What selecting each step must run, in this order.
SCENARIOS = {
    "CheckoutTest::deliver": ["CheckoutTest::signIn", "CheckoutTest::pay", "CheckoutTest::deliver"],
    "CardTest::charge": ["CardTest::open", "CardTest::charge"],
    "ReportTest::print": ["UserTest::register", "ReportTest::print"],
}

JUNIT_TEST = """package shop;
import org.junit.jupiter.api.*;
class PriceTest {
  @Test void adds() { Steps.ran(this, "adds"); }
  @Test void rounds() { Steps.ran(this, "rounds"); }
  @Nested class Taxes {
    @Test void applies() { Steps.ran(this, "applies"); }
    @Test void exempts() { Steps.ran(this, "exempts"); }
  }
}"""

# Together their names are longer than an argument may be.
MANY_STEPS = [f"{'long' * 50}{number}" for number in range(100, 800)]
BIG_TEST = {"BigTest": "class BigTest {" + step("other") + "".join(map(step, MANY_STEPS)) + "}"}


def sources(classes=CLASSES, folder="src/test/java"):
    header = "package shop;\nimport org.testng.annotations.*;\npublic "
    return {f"{folder}/shop/{name}.java": header + text for name, text in classes.items()}


def create(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@dataclass
class Run:
    process: subprocess.CompletedProcess
    reports: list[Path]
    steps: list[str]
    failed: list[str]

    @property
    def output(self):
        return self.process.stdout + self.process.stderr


def observe(folder, start):
    """Calls `start`, and reads the reports that were written meanwhile."""
    earlier = {file: file.stat().st_mtime_ns for file in folder.rglob("TEST-*.xml")}
    process = start()
    reports = [
        file
        for file in folder.rglob("TEST-*.xml")
        if earlier.get(file) != file.stat().st_mtime_ns and file.parent.name != "junitreports"
    ]
    roots = [ElementTree.parse(file).getroot() for file in reports]
    # An old Surefire keeps no output in its reports, and Gradle prints none.
    printed = process.stdout + "".join(out.text or "" for root in roots for out in root.iter("system-out"))
    steps = [name for _, name in sorted({(int(n), name) for n, name in re.findall(r"ran (\d+) (.*);", printed)})]
    cases = [case for root in roots for case in root.iter("testcase")]
    assert len([case for case in cases if case.find("skipped") is None]) == len(steps), process.stdout + process.stderr
    return Run(process, reports, steps, [case.get("name") for case in cases if case.find("failure") is not None])


def run(afv, folder, *arguments, **variables):
    environment = {**os.environ, "MAVEN_OPTS": f"{os.environ.get('MAVEN_OPTS', '')} {QUICK_JVM}", **variables}
    return observe(folder, lambda: afv.run("run", *arguments, cwd=folder, env=environment))


def assert_scenarios(done, *others):
    """Each scenario ran in its order, and apart from `others` nothing else did."""
    assert done.process.returncode == 0, done.output
    for expected in SCENARIOS.values():
        assert [name for name in done.steps if name in expected] == expected
    assert sorted(done.steps) == sorted([*others, *(name for names in SCENARIOS.values() for name in names)])


def assert_failures_are_rerun(start):
    broken = start("CheckoutTest::deliver", "CheckoutTest::browse", BREAK="pay")
    assert broken.process.returncode == 1
    assert broken.failed == ["pay"]
    assert "1 failed, 1 blocked, 2 passed" in broken.process.stdout
    again = start("--failed")
    assert again.process.returncode == 0, again.output
    assert again.steps == SCENARIOS["CheckoutTest::deliver"]
