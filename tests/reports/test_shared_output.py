"""What is made to be shared holds no test data, comments or absolute paths."""

import json

import pytest

SOURCES = {
    "pom.xml": "<project/>",
    "src/test/java/a/PayTest.java": """package a;
import org.testng.annotations.*;
public class PayTest {
  @Test(description = "see http://shop/*kept*/") // SECRET
  /* SECRET
     SECRET */ @Parameters("key")
  public void pay(@Optional("SECRET)") String key, @org.testng.annotations.Optional(value = ("SECRET")) String pin) {
    refuse(); // SECRET
  }
  @AfterClass public void close() {}
}""",
    "src/test/java/a/RowsTest.java": """package a;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
class RowsTest {
  @ParameterizedTest @CsvSource(textBlock = \"""
    "SECRET)", 1
    \""") void one(String text, int count) {}
  @ParameterizedTest @ValueSource(strings = {"SECRET", "\\")SECRET"}) void two(String text) {}
}""",
}
ROWS = """<testsuite>
<testcase classname="a.PayTest" name="pay[SECRET](1)"><failure message="cannot read {root}/data.csv">a.E
\tat a.PayTest.pay(PayTest.java:8)</failure></testcase>
<testcase classname="a.PayTest" name="close[SECRET](0)"><failure message="still open"/></testcase>
<testcase classname="a.PayTest" name="gone[SECRET](1)"><failure message="of a renamed test"/></testcase>
<testcase classname="a.RowsTest" name="[1] SECRET"><failure message="of either test"/></testcase>
<testcase classname="a.Deleted" name="was here[SECRET](1)"><failure message="of a deleted class"/></testcase>
</testsuite>"""


@pytest.mark.parametrize(
    "command", ["results --format markdown", "show --results --format html", "show --results --format svg"]
)
def test_each_failure_is_shown_and_nothing_private(afv, write, tmp_path, command):
    folder = write(SOURCES | {"target/surefire-reports/TEST-TestSuite.xml": ROWS.format(root=tmp_path)})
    text = afv.run(*command.split(), cwd=folder).stdout
    for message in ["read ./data.csv", "still open", "of a renamed test", "of either test", "of a deleted class"]:
        assert message in text
    assert "SECRET" not in text
    assert str(tmp_path.parent) not in text
    if "markdown" in command:
        assert "```java\nrefuse();\n```" in text
    if "html" in command:
        assert "@Optional(…) String key" in text and "@ValueSource(…) void two" in text
        assert '@Test(description = \\"see http://shop/*kept*/\\")' in text


def test_each_result_of_a_sarif_log_has_a_place(afv, write):
    folder = write({"pom.xml": "<project/>"})
    [result] = json.loads(afv.run("check", "--format", "sarif", cwd=folder).stdout)["runs"][0]["results"]
    [location] = result["locations"]
    assert location["physicalLocation"]["artifactLocation"]["uri"] == "pom.xml"
    assert location["physicalLocation"]["region"] == {"startLine": 1}
