"""Puts seeded random settings to the real Maven and Gradle, and compares what ran and what was refused.

AFV_BUILDS sets the number of modules for each tool, and AFV_SEED chooses others.
"""

import os
import re
import subprocess
from random import Random

from random_builds import random_gradle_script, random_module, random_pom
from random_categories import random_junit_module, random_junit_pom, random_junit_script
from shop_project import QUICK_JVM

NAMES = [f"m{number}" for number in range(int(os.environ.get("AFV_BUILDS", "14")))]
SEED = os.environ.get("AFV_SEED", "1")
REFUSALS = {"missing-method", "missing-group", "excluded-dependency", "cycle", "priority-conflict"}


def write_modules(write, build_file, settings_of, junit_settings_of):
    """Every fifth module has JUnit 4 in place of TestNG."""
    modules = {}
    for number, name in enumerate(NAMES):
        random = Random(f"{SEED} {build_file} {name}")
        is_of_junit = number % 5 == 4
        module = modules[name] = (random_junit_module if is_of_junit else random_module)(random)
        module.files[build_file] = (junit_settings_of if is_of_junit else settings_of)(random, module, name)
        write({f"{name}/{path}": text for path, text in module.files.items()})
    return modules


def differences_of(afv, root, name, module, has_failed):
    found = afv.json("check", name, "--root", ".", cwd=root)["diagnostics"]
    errors = [each["message"] for each in found if each["severity"] == "error"]
    if has_failed:
        if not any(each["code"] in REFUSALS for each in found):
            yield "the build failed, and check says nothing"
        return
    if errors:
        yield f"the build passed, and check says {errors}"
    calls_file = root / name / "calls.txt"
    calls = calls_file.read_text().split() if calls_file.exists() else []
    scopes = afv.json("order", name, "--root", ".", cwd=root)["scopes"]
    scopes = [scope for scope in scopes if not scope.get("leftOutByBuild")]
    order = [step for scope in scopes for step in scope["order"]]
    if sorted(order) != sorted(calls) or (order != calls and all(scope["orderIsCertain"] for scope in scopes)):
        yield f"the build ran {calls}, and order says {order}"
    never_run = {each["id"] for each in afv.json("suites", name, "--root", ".", cwd=root)["neverRun"]}
    if never_run != module.tests - set(calls):
        yield f"the build left out {sorted(module.tests - set(calls))}, and suites says {sorted(never_run)}"


def compare(afv, root, modules, failed):
    assert len(failed) < len(modules) / 2, "too few builds ran to compare anything"
    differences = [
        f"{root / name}: {difference}"
        for name, module in modules.items()
        for difference in differences_of(afv, root, name, module, name in failed)
    ]
    assert not differences, "\n".join(differences)


def test_maven(afv, require, write):
    modules = write_modules(write, "pom.xml", random_pom, random_junit_pom)
    listed = "".join(f"<module>{name}</module>" for name in modules)
    root = write(
        {
            "pom.xml": "<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>all"
            f"</artifactId><version>1</version><packaging>pom</packaging><modules>{listed}</modules></project>"
        }
    )
    environment = os.environ | {"MAVEN_OPTS": QUICK_JVM}
    command = [require("mvn"), "--batch-mode", "--fail-never", "test"]
    output = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True, check=True).stdout
    compare(afv, root, modules, set(re.findall(r"\] (m\d+) \.+ FAILURE", output)))


def test_gradle(afv, gradle, write):
    modules = write_modules(write, "build.gradle", random_gradle_script, random_junit_script)
    root = write(
        {
            "settings.gradle": "".join(f"include '{name}'\n" for name in modules),
            "gradle.properties": f"org.gradle.jvmargs={QUICK_JVM} -Xmx512m",
        }
    )
    command = ["gradle", "--continue", "--console=plain", "test"]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    assert "> Task :m0:test" in done.stdout, done.stderr
    compare(afv, root, modules, set(re.findall(r"Task :(m\d+):test FAILED", done.stdout)))
