"""The promise of `run`, on many random suites and each release of TestNG. A small class stands in for Surefire.

AFV_SUITES sets the number of suites, and AFV_SEED chooses others.
"""

import os
import shutil
import sys
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest
from promise import choose_tests, faults_of, take_calls
from random_runs import RandomTests
from shop_project import create

sys.path.append(str(Path(__file__).parent.parent / "differential"))
import oracle

PACKAGES = [f"s{number}" for number in range(int(os.environ.get("AFV_SUITES", "30")))]
SEED = os.environ.get("AFV_SEED", "1")
STARTER = """public class Starter {
  public static void main(String[] files) {
    for (String file : files) {
      org.testng.TestNG testng = new org.testng.TestNG(false);
      testng.setTestSuites(java.util.Arrays.asList(file));
      testng.setVerbose(0);
      try {
        testng.run();
      } catch (RuntimeException refusal) {
        System.out.println(file + " was refused: " + refusal);
      }
    }
  }
}"""


def pom(version):
    suites = "".join(f"<file>{package}.xml</file>" for package in PACKAGES)
    return f"""<project><dependencies><dependency>
      <groupId>org.testng</groupId><artifactId>testng</artifactId><version>{version}</version></dependency></dependencies>
      <build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.6</version>
      <configuration><suiteXmlFiles>{suites}</suiteXmlFiles></configuration></plugin></plugins></build></project>"""


@pytest.fixture(scope="module")
def project(require, tmp_path_factory):
    require("mvn")
    files = {"Starter.java": STARTER}
    for package in PACKAGES:
        tests = RandomTests(Random(f"{SEED} {package}"), package)
        files |= tests.files | {f"{package}.xml": tests.suite()}
    folder = create(tmp_path_factory.mktemp("suites"), files)
    oracle.run(
        [require("javac"), "-d", folder / "classes", "-cp", oracle.class_path("7.12.0"), *folder.rglob("*.java")]
    )
    return folder


def calls_by_package(folder, class_path):
    suites = [f"{package}.xml" for package in PACKAGES]
    printed = oracle.run(["java", *oracle.JAVA_OPTIONS, "-cp", os.pathsep.join(class_path), "Starter", *suites])
    calls = take_calls(folder)
    by_package = {package: [call for call in calls if call.id.startswith(f"{package}.")] for package in PACKAGES}
    return by_package, "\n".join(line for line in printed.splitlines() if "was refused" in line)


@pytest.mark.parametrize("version", ["6.8", "6.9.10", "6.14.3", "7.0.0", "7.5.1", "7.12.0"])
def test_the_listener_keeps_the_promise(afv, project, monkeypatch, version):
    class_path = ["classes", oracle.class_path(version)]
    monkeypatch.chdir(project)
    (project / "pom.xml").write_text(pom(version))
    full, refusals = calls_by_package(project, class_path)
    selected = {
        package: set() if f"{package}.xml was" in refusals else choose_tests(Random(f"{SEED} {package}"), calls)
        for package, calls in full.items()
    }
    assert sum(map(bool, selected.values())) > len(PACKAGES) / 2, refusals

    plan = afv.json("run", *sorted(set().union(*selected.values())), "--dry-run", cwd=project)
    extension = Path(plan["commands"][0][-1].partition("=")[2])
    added = ElementTree.parse(extension / "autoflowview-tasks.xml").find(".//additionalClasspathElements")
    narrowed, refusals = calls_by_package(project, class_path + [entry.text for entry in added])
    shutil.rmtree(extension.parent)
    scopes = afv.json("order", cwd=project)["scopes"]
    faults = [
        f"{project / package}.xml, for {sorted(selected[package])}: {fault}"
        for package in PACKAGES
        for fault in faults_of(full[package], narrowed[package], selected[package], set(plan["tests"]), scopes)
    ]
    assert not faults, "\n".join([*faults, refusals])
