"""Times our own share of `run` and `split`, and measures how well `split` balances."""

import json
import os
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

import trees
from commands import ours, time_of
from common import Command, compare, print_table

POM = """<project><groupId>shop</groupId><artifactId>{name}</artifactId><version>1</version>
<build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.6</version><configuration>
<suiteXmlFiles><suiteXmlFile>testng.xml</suiteXmlFile></suiteXmlFiles></configuration></plugin></plugins></build></project>"""


def write_reactor(root: Path, modules: int, classes: int = 3, tests: int = 5) -> Path:
    """Each module has a suite of chains. The wrapper does nothing, so all the time of a run is ours."""
    names = [f"m{number}" for number in range(modules)]
    listed = "".join(f"<module>{name}</module>" for name in names)
    trees.write(root / "pom.xml", f"<project><packaging>pom</packaging><modules>{listed}</modules></project>")
    trees.write(root / "mvnw", "")
    members = [f"@Test({trees.SHAPES['chain'](index, tests)}) public void step{index}() {{}}" for index in range(tests)]
    for name in names:
        trees.write(root / name / "pom.xml", POM.format(name=name))
        entries = "".join(f'<class name="{name}.C{index}Test"/>' for index in range(classes))
        suite = f'<suite name="all"><test name="all"><classes>{entries}</classes></test></suite>'
        trees.write(root / name / "testng.xml", suite)
        for index in range(classes):
            heading = f"public class C{index}Test"
            trees.write_class(root / name / "src/test/java", name, ["org.testng.annotations.Test"], heading, members)
    return root


def own_share(scratch: Path) -> None:
    commands: dict[str, Command] = {
        "`run` of one step": ours("run", "m1.C1Test::step4"),
        '`run "*::*" --dry-run`': ours("run", "*::*", "--dry-run"),
        "`show --format testng-xml`": ours("show", "--format", "testng-xml"),
        "`split 8`": ours("split", "8"),
    }
    reactors = {
        "80 modules": write_reactor(scratch / "80", 80),
        "800 modules": write_reactor(scratch / "800", 800),
        "100,000 tests": write_reactor(scratch / "many", 100, classes=100, tests=10),
    }
    columns = [compare(list(commands.values()), tree, runs=5) for tree in reactors.values()]
    rows = [
        [name, *(f"{time_of(each)}, {each.peak_mib:.0f} MiB" for each in times)]
        for name, *times in zip(commands, *columns, strict=True)
    ]
    print_table("Planning a run", ["Command", *reactors], rows)


def plan_of(tree: Path, *arguments: str) -> Any:
    command = ours("split", "8", "--format", "json", *arguments)
    return json.loads(subprocess.run(command, cwd=tree, capture_output=True, check=True).stdout)


def balance_of(tree: Path, scratch: Path, seed: int) -> float:
    """The slowest of 8 shards against the best possible, with made-up times that spread over a factor of 100 or more."""
    chance = random.Random(seed)
    rows = defaultdict(list)
    for shard in plan_of(tree)["shards"]:
        modules = {name: module for module, names in shard["classes"].items() for name in names}
        for owner, method in (test.split("::") for test in shard["tests"]):
            row = f'<testcase classname="{owner}" name="{method}" time="{chance.lognormvariate(0, 2):.3f}"/>'
            rows[modules[owner.partition("$")[0]]].append(row)
    reports = scratch / f"{tree.name}-{seed}"
    for module, cases in rows.items():
        report = f'<testsuite name="TestSuite">{"".join(cases)}</testsuite>'
        trees.write(reports / module / "target/surefire-reports/TEST-TestSuite.xml", report)
    plan = plan_of(tree, "--reports", f"{reports}/**/*.xml")
    return float(max(shard["estimatedMs"] for shard in plan["shards"]) / plan["bestPossibleMs"])


def main(checkouts: list[Path]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        # A dry run leaves its files behind.
        os.environ["TMPDIR"] = scratch
        own_share(Path(scratch))
        rows = [
            [tree.name, f"{max(balance_of(tree, Path(scratch), seed) for seed in range(3)):.3f}"] for tree in checkouts
        ]
    print_table("The slowest of 8 shards against the best possible", ["Tree", "Worst of 3 seeds"], rows)


if __name__ == "__main__":
    main([Path(argument).resolve() for argument in sys.argv[1:]])
