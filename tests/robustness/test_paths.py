"""Paths that are too long for Windows' plain calls, and links to folders, which are junctions there."""

import os
import subprocess
from pathlib import Path

import pytest

PACKAGE = ".".join(f"department{number}ofthecompany" for number in range(12))
FOLDER = "src/test/java/" + PACKAGE.replace(".", "/")
RUN = "runs/" + PACKAGE.replace(".", "/")
SOURCE = f"package {PACKAGE}; public class CartTest {{ @org.testng.annotations.Test public void pay() {{}} }}"
REPORT = f'<testsuite><testcase classname="{PACKAGE}.CartTest" name="pay" time="1"/></testsuite>'
ID = f"{PACKAGE}.CartTest::pay"


def long_form(path):
    """Python has the same limit as other programs."""
    return Path(f"\\\\?\\{path}") if os.name == "nt" else path


def create(root, files):
    for name, text in files.items():
        long_form(root / name).parent.mkdir(parents=True, exist_ok=True)
        long_form(root / name).write_text(text)


def link_folder(link, target):
    if os.name == "nt":
        subprocess.run(["cmd", "/c", "mklink", "/J", link, target], check=True, capture_output=True)
    else:
        link.symlink_to(target)


def ids_in(answer):
    return [node["id"] for scope in answer["scopes"] for node in scope["nodes"]]


@pytest.fixture
def deep(tmp_path):
    assert len(FOLDER) > 259
    create(tmp_path, {"pom.xml": "<project/>", f"{FOLDER}/CartTest.java": SOURCE, f"{RUN}/TEST-a.xml": REPORT})
    return tmp_path


def test_files_past_259_characters_are_found_and_read(afv, deep):
    answer = afv.json("show", "--reports", "runs", cwd=deep)
    assert (ids_in(answer), answer["diagnostics"]) == ([ID], [])
    assert answer["scopes"][0]["nodes"][0]["file"] == f"{FOLDER}/CartTest.java"
    assert list(answer["run"]["outcomes"]) == [ID]
    assert list(afv.json("results", "--history", "runs/*", cwd=deep)["history"]["tests"]) == [ID]


def test_a_long_path_can_be_an_argument(afv, deep):
    for path in (FOLDER, f"{FOLDER}/CartTest.java"):
        assert ids_in(afv.json("show", path, cwd=deep)) == [ID]
    assert list(afv.json("results", "--reports", RUN, cwd=deep)["run"]["outcomes"]) == [ID]
    for _ in range(2):
        assert afv.run("show", "-o", f"{RUN}/flows.json", cwd=deep).returncode == 0
    assert ID in long_form(deep / RUN / "flows.json").read_text()


def test_links_to_folders_are_not_followed(afv, tmp_path):
    source = "public class {} {{ @org.testng.annotations.Test public void run() {{}} }}"
    report = '<testsuite><testcase classname="Own" name="run"/></testsuite>'
    root = tmp_path / "shop"
    create(root, {"pom.xml": "<project/>", "src/test/java/Own.java": source.format("Own")})
    create(root, {"target/surefire-reports/TEST-Own.xml": report})
    create(tmp_path, {"outside/Other.java": source.format("Other")})
    link_folder(root / "src/test/java/loop", root)
    link_folder(root / "src/test/java/out", tmp_path / "outside")
    answer = afv.json("show", "--results", cwd=root)
    assert ids_in(answer) == ["Own::run"]
    assert answer["run"]["reports"] == ["target/surefire-reports/TEST-Own.xml"]
