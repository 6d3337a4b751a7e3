"""Small projects, each set beside a real Maven or Gradle build. expect.sh explains their scripts."""

import os
import subprocess
from pathlib import Path

import pytest
from shop_project import QUICK_JVM

HERE = Path(__file__).parent
CASES = sorted(script.parent for script in (HERE.parent / "data" / "builds").rglob("expect"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(afv, require, request, case):
    require("jq")
    if (case / "pom.xml").exists():
        require("mvn")
    else:
        request.getfixturevalue("gradle")
    environment = os.environ | {"AFV_BINARY": str(afv.path), "MAVEN_OPTS": QUICK_JVM}
    done = subprocess.run([HERE / "expect.sh", case], env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
