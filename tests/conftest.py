"""What the tests of the whole program share. AFV_BINARY names the program to test."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).resolve().parent.parent


class Program:
    def __init__(self, path):
        self.path = path

    def run(self, *arguments, cwd, **options):
        options = {"capture_output": True, "encoding": "utf-8", "timeout": 300, **options}
        return subprocess.run([self.path, *map(str, arguments)], cwd=cwd, check=False, **options)

    def json(self, *arguments, cwd, **options):
        done = self.run(arguments[0], "--format", "json", *arguments[1:], cwd=cwd, **options)
        assert done.returncode in (0, 1), done.stderr
        return json.loads(done.stdout)


@pytest.fixture(scope="session")
def repository():
    return REPOSITORY


@pytest.fixture(scope="session")
def afv():
    return Program(Path(os.environ.get("AFV_BINARY", REPOSITORY / "build" / "autoflowview")).resolve())


@pytest.fixture
def write(tmp_path):
    """Writes {path: text or bytes} into a fresh folder, and returns the folder."""

    def write_files(files):
        for name, content in files.items():
            file = tmp_path / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path

    return write_files


@pytest.fixture(scope="session")
def require():
    """Returns a tool's path. Without the tool, the test is skipped; in CI it fails."""

    def require_tool(name):
        path = shutil.which(name)
        if not path:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return path

    return require_tool
