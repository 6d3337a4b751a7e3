"""Paths that are too long for Windows' plain calls, and links to folders, which are junctions there."""

import os
import subprocess
from pathlib import Path

PACKAGE = ".".join(f"department{number}ofthecompany" for number in range(12))
FOLDER = "src/test/java/" + PACKAGE.replace(".", "/")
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


def test_files_past_259_characters_are_read_and_written(afv, tmp_path):
    run = "runs/" + PACKAGE.replace(".", "/")
    create(tmp_path, {"pom.xml": "<project/>", f"{FOLDER}/CartTest.java": SOURCE, f"{run}/TEST-a.xml": REPORT})
    assert len(FOLDER) > 259
    for path in (".", FOLDER, f"{FOLDER}/CartTest.java"):
        answer = afv.json("show", path, cwd=tmp_path)
        assert (ids_in(answer), answer["diagnostics"]) == ([ID], [])
        assert answer["scopes"][0]["nodes"][0]["file"] == f"{FOLDER}/CartTest.java"
    assert list(afv.json("results", "--reports", run, cwd=tmp_path)["run"]["outcomes"]) == [ID]
    assert list(afv.json("results", "--history", run[:-1] + "?", cwd=tmp_path)["history"]["tests"]) == [ID]
    for _ in range(2):
        assert afv.run("show", "-o", f"{run}/flows.json", cwd=tmp_path).returncode == 0
    assert ID in long_form(tmp_path / run / "flows.json").read_text()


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
