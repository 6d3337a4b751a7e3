"""`results` on large runs, against the time that Python's ElementTree needs merely to parse the same files."""

import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from common import BINARY, Command, Measurement, compare, print_table

PARSE_ONLY = """
import glob, xml.etree.ElementTree as tree
for file in glob.glob("target/surefire-reports/*.xml"):
    tree.parse(file)
"""
TRACE = "java.lang.AssertionError: expected [1] but found [2]\n" + "".join(
    f"\tat org.testng.internal.invokers.TestInvoker.invoke{depth}(TestInvoker.java:{depth})\n" for depth in range(40)
)
PROPERTIES = "".join(f'    <property name="system.property.{n}" value="/opt/java/lib/{n}"/>\n' for n in range(60))
LOG_LINE = "2027-01-02 08:09:01.123 [main] INFO  shop.Client - GET /orders/12345 answered 200 in 12 ms\n"


def case(owner: int, method: int, content: str = "") -> str:
    """One row in 100 fails."""
    if (owner + method) % 100 == 0:
        failure = '<failure message="expected [1] but found [2]" type="java.lang.AssertionError">'
        content = f"{failure}<![CDATA[{TRACE}]]></failure>{content}"
    start = f'  <testcase name="checksOrder{method}" classname="com.example.shop.Order{owner}Test" time="0.012"'
    return f"{start}>{content}</testcase>\n" if content else f"{start}/>\n"


def suite(rows: Iterable[str]) -> str:
    return f"<testsuite>\n  <properties>\n{PROPERTIES}  </properties>\n{''.join(rows)}</testsuite>\n"


def native_row(method: int) -> str:
    times = 'started-at="2027-01-02T07:17:26 UTC" finished-at="2027-01-02T07:17:26 UTC" duration-ms="12"'
    signature = f"checksOrder{method}()[pri:0, instance:com.example.shop.OrderTest@7f77e91b]"
    return f"""        <test-method signature="{signature}" name="checksOrder{method}" {times} status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- checksOrder{method} -->
"""


def surefire_rows() -> dict[str, str]:
    return {"TEST-TestSuite.xml": suite(case(owner, method) for owner in range(2000) for method in range(100))}


def native_rows() -> dict[str, str]:
    rows = "".join(map(native_row, range(100)))
    classes = "".join(f'<class name="com.example.shop.Order{n}Test">\n{rows}</class>\n' for n in range(2000))
    return {"testng-results.xml": f"<testng-results><suite><test>{classes}</test></suite></testng-results>"}


def small_files() -> dict[str, str]:
    return {f"TEST-Order{n}Test.xml": suite(case(n, method) for method in range(10)) for n in range(4000)}


def captured_output() -> dict[str, str]:
    output = f"<system-out><![CDATA[{LOG_LINE * (50_000 // len(LOG_LINE))}]]></system-out>"
    return {"TEST-TestSuite.xml": suite(case(owner, method, output) for owner in range(100) for method in range(20))}


def distinct_tests(children: Callable[[int], str]) -> dict[str, str]:
    """A million tests in about 100 MB, which is the most outcomes for the memory that is allowed."""

    def row(test: int) -> str:
        content = children(test)
        method, owner = ("m", "a.C") if content else ("checksOrder", "com.example.shop.OrderTest")
        start = f'  <testcase name="{method}{test % 100}" classname="{owner}{test // 100}" time="0.{test % 997:03}"'
        return f"{start}>{content}</testcase>\n" if content else f"{start}/>\n"

    return {"TEST-TestSuite.xml": suite(map(row, range(1_000_000)))}


def passing_tests() -> dict[str, str]:
    return distinct_tests(lambda _: "")


def troubled_tests() -> dict[str, str]:
    """Each skip has the message of one failure, which is then taken for its set-up."""
    return distinct_tests(lambda test: f'<{"failure" if test % 2 else "skipped"} message="no {test // 2}"/>')


def cells_of(own: Measurement, parser: Measurement) -> list[str]:
    """Both times, their ratios, and our peak memory."""
    ratios = [f"{own.wall_ms / parser.wall_ms:.2f}", f"{own.cpu_ms / parser.cpu_ms:.2f}"]
    return [f"{own.wall_ms:.0f}", f"{parser.wall_ms:.0f}", *ratios, f"{own.peak_mib:.0f}"]


def measure(title: str, make: Callable[[], dict[str, str]]) -> list[list[str]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "target", "surefire-reports")
        folder.mkdir(parents=True)
        largest = max((folder / file).write_text(text) for file, text in make().items()) / 2**20
        formats = ["text", "json"]
        commands: list[Command] = [[BINARY, "results", "--format", format_name] for format_name in formats]
        *ours, parser = compare([*commands, [sys.executable, "-S", "-c", PARSE_ONLY]], Path(name), runs=5)
    return [
        [
            f"{title}, as {format_name}",
            *cells_of(own, parser),
            f"{2.5 * largest + 100:.0f}",
        ]
        for format_name, own in zip(formats, ours, strict=True)
    ]


def main() -> None:
    shapes = {
        "200,000 Surefire rows": surefire_rows,
        "200,000 TestNG rows": native_rows,
        "4,000 small files": small_files,
        "A 100 MB file": captured_output,
        "A million tests that pass": passing_tests,
        "A million tests that fail or are blocked": troubled_tests,
    }
    print_table(
        "Reading reports (the aim is a ratio of 0.5 at most)",
        ["Reports", "results, ms", "ElementTree, ms", "Wall ratio", "CPU ratio", "Peak MiB", "Allowed MiB"],
        (row for title, make in shapes.items() for row in measure(title, make)),
    )


if __name__ == "__main__":
    main()
