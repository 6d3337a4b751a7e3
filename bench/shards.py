"""Wall times of a real Maven and a real Gradle suite, whole and as shards side by side in separate copies.

The tests sleep, so the shards need few cores. A tool that is not on the PATH is left out.
"""

import shutil
import subprocess
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import trees
from commands import ours
from common import Command, print_table

SHARDS = 3
CLASSES = 24
SECONDS = 180
QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
BUILD_FILES = {
    "mvn": {
        ".mvn/jvm.config": QUICK_JVM,
        "pom.xml": """<project><modelVersion>4.0.0</modelVersion>
<groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
<properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
<dependencies><dependency><groupId>org.testng</groupId><artifactId>testng</artifactId><version>7.12.0</version>
</dependency></dependencies>
<build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.6</version></plugin></plugins></build>
</project>""",
    },
    "gradle": {
        "settings.gradle": "rootProject.name = 'shop'",
        "gradle.properties": f"org.gradle.daemon=false\norg.gradle.jvmargs={QUICK_JVM}",
        "build.gradle": """plugins { id 'java' }
repositories { mavenCentral() }
dependencies { testImplementation 'org.testng:testng:7.12.0' }
test { useTestNG() }""",
    },
}
NOTE = """static synchronized void call(String name, long milliseconds) throws Exception {
    Thread.sleep(milliseconds);
    try (var file = new java.io.FileWriter("calls.txt", true)) { file.write(name + "\\n"); }
  }"""


def write_suite(root: Path, tool: str) -> Path:
    """Each class is a chain of three tests with skewed times, and every fourth needs the class before it."""
    random = Random(1)
    weights = [random.lognormvariate(0, 1) for _ in range(CLASSES)]
    for number, weight in enumerate(weights):
        needs = [f'dependsOnGroups = "g{number - 1}"' if number % 4 == 3 else ""]
        needs += [f'dependsOnMethods = "step{step}"' for step in range(2)]
        milliseconds = round(1000 * SECONDS * weight / sum(weights) / len(needs))
        members = [
            f"@Test({need}) public void step{step}() throws Exception {{ "
            f'call("C{number}Test::step{step}", {milliseconds}); }}'
            for step, need in enumerate(needs)
        ]
        heading = f'@Test(groups = "g{number}") public class C{number}Test'
        trees.write_class(root / "src/test/java", "shop", ["org.testng.annotations.Test"], heading, [*members, NOTE])
    for name, text in BUILD_FILES[tool].items():
        trees.write(root / name, text)
    return root


def run_in(copy: Path, command: Command) -> tuple[float, Counter[str]]:
    """Seconds, and the test calls."""
    start = time.perf_counter()
    subprocess.run(command, cwd=copy, check=True, capture_output=True)
    return time.perf_counter() - start, Counter((copy / "calls.txt").read_text().split())


def measure(tool: str, scratch: Path) -> list[str]:
    full, *copies = (write_suite(scratch / f"{tool}-{number}", tool) for number in range(SHARDS + 1))
    full_seconds, full_calls = run_in(full, [tool, "test"])
    plan = scratch / f"{tool}.json"
    reports = "target/surefire-reports" if tool == "mvn" else "build/test-results"
    subprocess.run(ours("split", str(SHARDS), "--reports", reports, "-o", str(plan)), cwd=full, check=True)
    commands = [ours("run", "--shard", f"{number + 1}/{SHARDS}", "--plan", str(plan)) for number in range(SHARDS)]
    with ThreadPoolExecutor(SHARDS) as pool:
        seconds, calls = zip(*pool.map(run_in, copies, commands), strict=True)
    return [
        tool,
        f"{full_seconds:.0f}",
        ", ".join(f"{each:.0f}" for each in seconds),
        f"{full_seconds / max(seconds):.2f}",
        f"{full_calls.total()}, " + ("the same" if sum(calls, Counter()) == full_calls else "NOT the same"),
    ]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        print_table(
            f"{SHARDS} shards of a suite that sleeps for {SECONDS} s",
            ["Build", "Full run, s", "Shards, s", "Times as fast", "Test calls"],
            (measure(tool, Path(scratch)) for tool in BUILD_FILES if shutil.which(tool)),
        )


if __name__ == "__main__":
    main()
