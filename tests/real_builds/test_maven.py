"""`run` with the real Maven, judged from its reports."""

import os
import subprocess
from functools import partial

import pytest
import shop_project as shop
from shop_project import LOADED, QUICK_JVM, SCENARIOS

TESTNG = ("org.testng", "testng", "${testng.version}")
JUPITER = ("org.junit.jupiter", "junit-jupiter-engine", "5.11.4")
SUITE_FILES = "<suiteXmlFiles><suiteXmlFile>testng.xml</suiteXmlFile></suiteXmlFiles>"
FAILSAFE = """<plugin><artifactId>maven-failsafe-plugin</artifactId><version>3.5.6</version>
  <executions><execution><goals><goal>integration-test</goal><goal>verify</goal></goals></execution></executions>
</plugin>"""
STEPS = {"src/test/java/shop/Steps.java": shop.STEPS}


def surefire(version, configuration=""):
    return f"""<plugin><artifactId>maven-surefire-plugin</artifactId><version>{version}</version>
      <configuration>{configuration}</configuration></plugin>"""


def pom(name, plugins="", dependencies=(TESTNG,), more=""):
    listed = "".join(
        f"<dependency><groupId>{group}</groupId><artifactId>{artifact}</artifactId><version>{version}</version>"
        "</dependency>"
        for group, artifact, version in dependencies
    )
    return f"""<project><modelVersion>4.0.0</modelVersion>
      <groupId>shop</groupId><artifactId>{name}</artifactId><version>1</version>{more}
      <properties>
        <maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target>
        <testng.version>7.12.0</testng.version><argLine>{QUICK_JVM}</argLine>
      </properties>
      <dependencies>{listed}</dependencies><build><plugins>{plugins}</plugins></build></project>"""


@pytest.fixture(autouse=True, scope="module")
def maven(require):
    return require("mvn")


@pytest.fixture(scope="module")
def reactor(tmp_path_factory):
    """`web` needs a class of `core`, which is never installed."""
    modules = "<packaging>pom</packaging><modules><module>core</module><module>web</module></modules>"
    order = {"OrderIT": "class OrderIT {" + shop.step("place") + shop.after("track", "place") + shop.step("no") + "}"}
    files = {
        "pom.xml": pom("all", dependencies=(), more=modules),
        "core/pom.xml": pom("core", surefire("3.5.6") + FAILSAFE),
        "core/src/main/java/shop/Steps.java": shop.STEPS,
        **shop.sources({"CoreTest": "class CoreTest {" + shop.step("core") + "}"}, "core/src/test/java"),
        "web/pom.xml": pom("web", surefire("3.5.6", SUITE_FILES) + FAILSAFE, (TESTNG, ("shop", "core", "1"))),
        "web/testng.xml": shop.SUITE,
        **shop.sources(shop.CLASSES | order, "web/src/test/java"),
    }
    return shop.create(tmp_path_factory.mktemp("two modules"), files)


def single_module(folder, plugins, classes=shop.CLASSES):
    return shop.create(
        folder, {"pom.xml": pom("shop", plugins), "testng.xml": shop.SUITE, **STEPS, **shop.sources(classes)}
    )


def test_surefire_3_5_runs_prerequisites_with_the_suites_parameters(afv, reactor):
    before = {file for file in reactor.rglob("*") if "target" not in file.parts}
    done = shop.run(afv, reactor, *SCENARIOS, "load")
    shop.assert_scenarios(done, LOADED.format(server="up"))
    assert "8 passed" in done.process.stdout.split("BUILD SUCCESS")[1]
    assert {file for file in reactor.rglob("*") if "target" not in file.parts} == before


def test_surefire_3_5_reruns_failures(afv, reactor):
    shop.assert_failures_are_rerun(partial(shop.run, afv, reactor))


def test_failsafe_runs_its_class_and_no_unit_test(afv, reactor):
    done = shop.run(afv, reactor, "track")
    assert done.process.returncode == 0, done.output
    assert done.steps == ["OrderIT::place", "OrderIT::track"]
    assert {file.parent.name for file in done.reports} == {"failsafe-reports"}


def test_surefire_3_6_runs_prerequisites_and_reruns_failures(afv, tmp_path):
    project = single_module(tmp_path, surefire("3.6.1"))
    done = shop.run(afv, project, "--suite", "testng.xml", *SCENARIOS, "load")
    shop.assert_scenarios(done, LOADED.format(server="up"))
    assert "because 3.6.1 reads no suite file" in done.process.stderr
    shop.assert_failures_are_rerun(partial(shop.run, afv, project))


@pytest.mark.parametrize(
    ("plugin", "code", "complaint"),
    [
        (surefire("3.6.1", SUITE_FILES), "unsupported-suite-files", '"suiteXmlFiles" is not supported'),
        (surefire("3.6.0"), "unsupported-cross-class-dependency", "failed to discover tests"),
    ],
    ids=["suite files", "across classes"],
)
def test_what_check_warns_of_does_fail(afv, tmp_path, plugin, code, complaint):
    project = single_module(tmp_path, plugin)
    assert code in {found["code"] for found in afv.json("check", cwd=project)["diagnostics"]}
    done = shop.run(afv, project, "ReportTest::print")
    assert done.process.returncode == 1
    assert complaint in done.output


def test_a_junit_5_method(afv, tmp_path):
    files = {"pom.xml": pom("shop", surefire("3.5.6"), [JUPITER]), "src/test/java/shop/PriceTest.java": shop.JUNIT_TEST}
    done = shop.run(afv, shop.create(tmp_path, files | STEPS), "rounds", "applies")
    assert done.process.returncode == 0, done.output
    assert sorted(done.steps) == ["PriceTest$Taxes::applies", "PriceTest::rounds"]


def test_a_selection_too_long_for_a_command_line_and_no_surefire_version(afv, tmp_path):
    done = shop.run(afv, single_module(tmp_path, "", shop.BIG_TEST), "long*", "--", "-Dtestng.version=6.9.10")
    assert done.process.returncode == 0, done.output
    assert done.steps == [f"BigTest::{name}" for name in shop.MANY_STEPS]


def test_an_old_surefires_configuration_and_the_suites_properties_are_kept(afv, tmp_path):
    page = """class PageTest {
      @Parameters({"browser", "url"}) @Test public void load(String browser, String url) {
        Steps.ran(this, browser + " " + url);
      } }"""
    variables = "<systemPropertyVariables><browser>edge</browser><site>qa</site></systemPropertyVariables>"
    project = single_module(tmp_path, surefire("2.18.1", SUITE_FILES + variables), {"PageTest": page})
    (project / "testng.xml").write_text("""<suite name="shop">
      <parameter name="browser" value="${browser}"/><parameter name="url" value="${site}.shop"/>
      <test name="all"><classes><class name="shop.PageTest"/></classes></test></suite>""")
    done = shop.run(afv, project, "load")
    assert done.process.returncode == 0, done.output
    assert done.steps == ["PageTest::edge qa.shop"]
    assert "maven-surefire-plugin:2.18.1:test" in done.output


def test_a_testng_too_old_for_the_listener(afv, tmp_path):
    classes = {name: shop.CLASSES[name] for name in ("CheckoutTest", "StockTest")}
    project = single_module(tmp_path, surefire("2.22.2"), classes)
    done = shop.run(afv, project, "deliver", "--", "-Dtestng.version=6.1.1")
    assert (done.process.returncode, done.steps) == (0, SCENARIOS["CheckoutTest::deliver"]), done.output


def test_a_step_that_no_task_runs_borrows_no_set_up(afv, tmp_path):
    manual = {"Manual": "class Manual {" + shop.step("ask") + shop.after("confirm", "ask") + shop.step("no") + "}"}
    wipe = {"Server": 'class Server { @BeforeSuite public void start() { throw new AssertionError("borrowed"); } }'}
    settings = SUITE_FILES + "<groups>smoke</groups><skipTests>true</skipTests>"
    done = shop.run(afv, single_module(tmp_path, surefire("3.5.6", settings), shop.CLASSES | manual | wipe), "confirm")
    assert (done.process.returncode, done.steps) == (0, ["Manual::ask", "Manual::confirm"]), done.output
    assert "no task of the build runs shop.Manual::confirm" in done.process.stderr


def test_junit_4_beside_testng_stays_out(afv, tmp_path):
    old = 'package shop; public class OldTest { @org.junit.Test public void old() { Steps.ran(this, "old"); } }'
    dependencies = [("org.testng", "testng", "7.5.1"), ("junit", "junit", "4.13.2")]
    files = {"pom.xml": pom("shop", surefire("3.5.6"), dependencies), "src/test/java/shop/OldTest.java": old}
    project = shop.create(tmp_path, files | STEPS | shop.sources({"StockTest": shop.CLASSES["StockTest"]}))
    assert shop.run(afv, project, "count").steps == ["StockTest::count"]


@pytest.mark.parametrize("version", ["7.12.0", "6.14.3"])
def test_the_suite_file_runs_the_selection(afv, maven, tmp_path, version):
    wipe = '@BeforeClass(groups = "wipe") public void wipe() { throw new AssertionError("the suite excludes it"); }'
    nested = "class OuterTest {" + wipe + shop.step("outer") + "public static class Inner {" + shop.step("inner") + "}}"
    project = single_module(tmp_path, surefire("3.5.6"), shop.CLASSES | {"OuterTest": nested})
    ending = '<class name="shop.OuterTest"/></classes><groups><run><exclude name="wipe"/></run></groups>'
    (project / "testng.xml").write_text(shop.SUITE.replace("</classes>", ending))
    selectors = [f"--select={name}" for name in [*SCENARIOS, "load", "tip", "outer"]]
    written = afv.run(
        "show", "testng.xml", *selectors, "--testng-version", version, "--format", "testng-xml", cwd=project
    )
    (project / "chosen.xml").write_text(written.stdout)
    command = [maven, "-B", "test", "-Dsurefire.suiteXmlFiles=chosen.xml", f"-Dtestng.version={version}"]
    options = {"cwd": project, "env": {"MAVEN_OPTS": QUICK_JVM, **os.environ}, "capture_output": True, "text": True}
    done = shop.observe(project, lambda: subprocess.run(command, check=False, **options))
    shop.assert_scenarios(done, LOADED.format(server="up"), "CashTest::tip", "OuterTest::outer")
