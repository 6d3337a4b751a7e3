"""Shards run side by side in copies of a project, and together make the test calls of the full run."""

import os
import re
import shutil
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

from promise import is_test, take_calls
from random_runs import RandomTests
from shop_project import QUICK_JVM
from test_maven import JUPITER, SUITE_FILES, pom, surefire

SEED = os.environ.get("AFV_SEED", "1")
ENVIRONMENT = {"MAVEN_OPTS": QUICK_JVM}
NOTE = """try (var file = new java.io.FileWriter("calls.txt", true)) { file.write("|%s::run||\\n"); }"""


def junit_test(owner):
    return f"@org.junit.jupiter.api.Test void run() throws Exception {{ {NOTE % f'j.{owner}'} }}"


def nested_class(outer):
    return f"@org.junit.jupiter.api.Nested class In {{ {junit_test(f'{outer}$In')} }}"


def junit_class(name):
    return f"package j; class {name} {{ {junit_test(name)} {nested_class(name)} }}"


def junit_classes():
    """The subclasses of `Base` each run its nested class."""
    sources = {f"{name}Test": junit_class(f"{name}Test") for name in "ABCD"}
    sources["Base"] = f"package j; abstract class Base {{ {nested_class('Base')} }}"
    for name, own in (("ETest", ""), ("FTest", junit_test("FTest")), ("GTest", ""), ("HTest", junit_test("HTest"))):
        sources[name] = f"package j; class {name} extends Base {{ {own} }}"
    return {f"unit/src/test/java/j/{name}.java": text for name, text in sources.items()}


def modules():
    """`web` has TestNG classes in a suite, and `unit` has JUnit's."""
    files, classes = {}, ""
    for package in ("a", "b"):
        tests = RandomTests(Random(f"{SEED} shards {package}"), package)
        files |= {f"web/{path}": text.replace("throw new", "new") for path, text in tests.files.items()}
        classes += "".join(f'<class name="{package}.{name}"/>' for name in tests.classes)
    tests = "".join(f'<test name="{name}"><classes>{classes}</classes></test>' for name in ("chrome", "edge"))
    files["web/testng.xml"] = f'<suite name="all">{tests}</suite>'
    return files | junit_classes()


def calls_of_tests(root):
    return Counter(call for module in ("web", "unit") for call in take_calls(root / module) if is_test(call))


def run_in_copies(root, commands, **variables):
    """Returns the calls of each command, which runs in a copy of its own."""

    def run(number):
        copy = shutil.copytree(root, root.parent / f"machine-{number}")
        options = {"shell": True, "capture_output": True, "text": True, "env": os.environ | ENVIRONMENT | variables}
        done = subprocess.run(commands[number], cwd=copy, check=False, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return calls_of_tests(copy)

    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(run, range(len(commands))))


def create(write, files):
    return write({f"shop/{path}": text for path, text in files.items()}) / "shop"


def test_the_recipe_for_github_with_maven(afv, repository, require, write):
    require("mvn")
    parent = pom("all", dependencies=(), more="<packaging>pom</packaging><modules><m>web</m><m>unit</m></modules>")
    poms = {
        "pom.xml": parent.replace("<m>", "<module>").replace("</m>", "</module>"),
        "web/pom.xml": pom("web", surefire("3.5.6", SUITE_FILES)),
        "unit/pom.xml": pom("unit", surefire("3.5.6"), [JUPITER]),
    }
    root = create(write, modules() | poms)
    recipe = (repository / "docs" / "shards.md").read_text().split("```yaml")[1]
    plan, shard, summary = re.findall(r"- run: (.*)", recipe)
    path = {"PATH": f"{afv.path.parent}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run(plan, shell=True, cwd=root, env=os.environ | path, check=True)
    # The plan is older than these two.
    late = (
        'package a; public class Late { @org.testng.annotations.Test public void run() { Calls.note(this, "run"); } }'
    )
    suite = (root / "web/testng.xml").read_text().replace("<classes>", '<classes><class name="a.Late"/>')
    create(write, {"web/src/test/java/a/Late.java": late, "web/testng.xml": suite})
    create(write, {"unit/src/test/java/j/LateTest.java": junit_class("LateTest")})

    commands = [shard.replace("${{ matrix.shard }}", str(number)) for number in (1, 2, 3)]
    *shards, full = run_in_copies(root, [*commands, "mvn -B test"], **path)
    assert all(shards) and sum(shards, Counter()) == full

    def summary_of(*machines):
        shutil.rmtree(root / "shards", ignore_errors=True)
        for machine in machines:
            for report in (root.parent / f"machine-{machine}").glob("**/target/*-reports/*.xml"):
                copy = root / "shards" / f"shard-{machine}" / report.relative_to(root.parent / f"machine-{machine}")
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(report, copy)
        file = root.parent / f"summary-{len(machines)}.md"
        subprocess.run(summary, shell=True, cwd=root, env=os.environ | path | {"GITHUB_STEP_SUMMARY": file}, check=True)
        return file.read_text().splitlines()[0]

    assert "incomplete" in summary_of(0, 2).lower()
    assert re.search(r"\d+ passed", summary_of(0, 1, 2)) and "incomplete" not in summary_of(0, 1, 2).lower()


def test_gradle_without_a_saved_plan(afv, gradle, write):
    script = f"""subprojects {{ apply plugin: 'java'; repositories {{ mavenCentral() }}; test.jvmArgs '{QUICK_JVM}'.split(' ') }}"""
    scripts = {
        "settings.gradle": "include 'web', 'unit'",
        "gradle.properties": f"org.gradle.jvmargs={QUICK_JVM} -Xmx512m",
        "build.gradle": script,
        "web/build.gradle": """dependencies { testImplementation 'org.testng:testng:7.12.0' }
            test { useTestNG { suites 'testng.xml' } }""",
        "unit/build.gradle": """test { useJUnitPlatform() }
            dependencies { testImplementation 'org.junit.jupiter:junit-jupiter-engine:5.11.4'
              testRuntimeOnly 'org.junit.platform:junit-platform-launcher:1.11.4' }""",
    }
    commands = [f"'{afv.path}' run --shard {number}/2" for number in (1, 2)]
    *shards, full = run_in_copies(create(write, modules() | scripts), [*commands, "gradle test"])
    assert all(shards) and sum(shards, Counter()) == full
