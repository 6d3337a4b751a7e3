"""`.autoflowview.toml`, and the options of `check` that it shares."""

import re

import pytest

IMPORT = "import org.testng.annotations.*;\n"
WARNED = IMPORT + "class CartTest { @Test void add() {} @Test int total() { return 0; } }"
BROKEN = IMPORT + 'class OldTest { @Test(dependsOnMethods = "gone") void pay() {} }'
POM = """<project><artifactId>shop</artifactId><profiles><profile><id>qa</id><build><plugins><plugin>
<artifactId>maven-surefire-plugin</artifactId><configuration><groups>qa</groups></configuration>
</plugin></plugins></build></profile></profiles><dependencies><dependency><groupId>org.testng</groupId>
<artifactId>testng</artifactId><version>7.12.0</version></dependency></dependencies></project>"""


def findings(afv, folder, *arguments):
    return [(it["code"], it["severity"]) for it in afv.json("check", *arguments, cwd=folder)["diagnostics"]]


def test_warnings_fail_on_request(afv, write):
    folder = write({"CartTest.java": WARNED})
    assert afv.run("check", cwd=folder).returncode == 0
    assert afv.run("check", "--fail-on", "warning", cwd=folder).returncode == 1
    assert "takes error or warning" in afv.run("check", "--fail-on", "warnings", cwd=folder).stderr
    write({".autoflowview.toml": 'fail-on = "warning"'})
    assert afv.run("check", cwd=folder).returncode == 1
    assert afv.run("check", "--fail-on", "error", cwd=folder).returncode == 0


def test_severities_as_windows_saves_them(afv, write):
    settings = '\ufeff[severity]\r\ntest-returns-value = "error"\r\nmissing-method = "off"\r\n'
    folder = write({"CartTest.java": WARNED, "OldTest.java": BROKEN, ".autoflowview.toml": settings})
    assert findings(afv, folder) == [("test-returns-value", "error")]
    assert "gone" not in afv.run("show", cwd=folder).stderr


@pytest.mark.parametrize("pattern", ["legacy", "legacy/", "/legacy/**", "**/Old*.java"])
def test_excluded_paths_are_left_out_until_they_are_named(afv, write, pattern):
    folder = write(
        {
            "pom.xml": POM,
            "src/test/java/CartTest.java": IMPORT
            + 'class CartTest extends OldBase { @Test(dependsOnMethods = "open") void add() {} }',
            "legacy/OldBase.java": IMPORT + 'abstract class OldBase { @Test(groups = "qa") public void open() {} }',
            "legacy/OldTest.java": BROKEN,
            ".autoflowview.toml": f'exclude = ["{pattern}"]',
        }
    )
    assert findings(afv, folder) == []
    shown = afv.run("show", cwd=folder).stdout
    assert "open" in shown
    assert "OldTest" not in shown
    assert [code for code, _ in findings(afv, folder, "legacy/OldTest.java")] == ["missing-method"]


def test_the_version_and_build_arguments_reach_every_command(afv, write):
    tests = IMPORT + 'public class CartTest { @Test public void add() {} @Test(groups = "qa") public void pay() {} }'
    settings = 'testng-version = "6.14.3"\nbuild-arguments = ["-Pqa"]'
    folder = write({"pom.xml": POM, "src/test/java/CartTest.java": tests, ".autoflowview.toml": settings})
    assert afv.json("order", cwd=folder / "src")["scopes"][0]["order"] == ["CartTest::pay"]
    assert "6.14.3" in afv.run("order", cwd=folder).stdout
    assert "7.5.1" in afv.run("order", "--testng-version", "7.5.1", cwd=folder).stdout
    assert re.search("-Pqa.* -Dx=1", afv.run("run", "pay", "--dry-run", "--", "-Dx=1", cwd=folder).stdout)


def test_reports_are_found_from_the_root(afv, write):
    report = '<testsuite name="s"><testcase classname="CartTest" name="add"><failure/></testcase></testsuite>'
    folder = write({".git/HEAD": "", "src/CartTest.java": WARNED, "ci/a.xml": report})
    write({".autoflowview.toml": 'reports = ["ci/*.xml"]'})
    assert afv.json("results", cwd=folder / "src")["run"]["outcomes"]["CartTest::add"]["status"] == "fail"


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ('\n  exlude = ["a"]', ':2:3: error: there is no setting "exlude"; did you mean exclude?'),
        ("[colours]", ':1:2: error: there is no setting "colours"; there are testng-version, '),
        ('[severity]\ncylce = "off"', ':2:1: error: there is no code "cylce"; did you mean cycle?'),
        ('[severity]\ncycle = "fatal"', ':2:9: error: cycle takes one of "error", "warning", "info", "off"'),
        ('[severity]\nexclude = ["a"]', ":2:1: error: exclude belongs above [severity]"),
        ('exclude = "a"', ":1:11: error: exclude takes a list of texts"),
        ("testng-version = 7.10", ":1:18: error: testng-version takes a text in quotes"),
        ('testng-version = "new"', ':1:18: error: "new" is not a TestNG version'),
        ("<<<<<<< HEAD", ":1:1: error: this is not valid TOML"),
    ],
)
def test_a_mistake_is_told_with_its_place(afv, write, settings, said):
    folder = write({"CartTest.java": IMPORT + "class CartTest { @Test void add() {} }", ".autoflowview.toml": settings})
    checked, shown = afv.run("check", cwd=folder), afv.run("show", cwd=folder)
    assert (checked.returncode, shown.returncode) == (1, 0)
    assert ".autoflowview.toml" + said in checked.stdout
    assert said in shown.stderr
    assert "add" in shown.stdout


def test_a_file_below_the_root_is_said_not_to_apply(afv, write):
    tests = IMPORT + 'public class CartTest { @Test(groups = "qa") public void add() {} }'
    folder = write({".git/HEAD": "", "shop/pom.xml": POM, "shop/src/test/java/CartTest.java": tests})
    write({"shop/.autoflowview.toml": 'fail-on = "warning"'})
    assert findings(afv, folder / "shop") == [("invalid-settings", "warning")]
    assert findings(afv, folder / "shop", "--root", ".") == []


def test_the_documented_example_is_understood(afv, write, repository):
    example = re.search(r"```toml\n(.*?)```", (repository / "docs" / "check.md").read_text("utf-8"), re.DOTALL)[1]
    folder = write({"CartTest.java": WARNED, "legacy/OldTest.java": BROKEN, ".autoflowview.toml": example})
    assert findings(afv, folder) == [("test-returns-value", "warning")]
