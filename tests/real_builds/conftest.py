"""The real Gradle, installed when it is first needed."""

import fcntl
import os
import shutil
import subprocess

import pytest
from shop_project import QUICK_JVM


def install_gradle(folder):
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Several test processes may come here at once.
    with open(folder.parent / "gradle.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "bin" / "gradle").exists():
            command = ["micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", "--no-deps", "gradle"]
            subprocess.run(command, check=True)


@pytest.fixture(scope="module")
def gradle(repository, require, tmp_path_factory):
    tools = repository / "build" / "tools"
    if not shutil.which("gradle") and shutil.which("micromamba"):
        install_gradle(tools / "gradle")
    # With a registry of their own, the daemons that `--stop` reaches are those of this file's tests.
    registry = f"-Dorg.gradle.daemon.registry.base={tmp_path_factory.mktemp('daemons')}"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", f"{os.environ['PATH']}{os.pathsep}{tools / 'gradle' / 'bin'}")
        patch.setenv("GRADLE_USER_HOME", str(tools / "gradle-home"))
        patch.setenv("GRADLE_OPTS", f"{os.environ.get('GRADLE_OPTS', '')} {QUICK_JVM} {registry}")
        program = require("gradle")
        yield
        subprocess.run([program, "--stop"], check=True, capture_output=True)
