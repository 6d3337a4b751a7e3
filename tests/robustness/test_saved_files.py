"""Files as people really save them give the same answer as clean ones."""

import os
import shutil

import pytest

SAVINGS = {
    "byte order mark": lambda data: b"\xef\xbb\xbf" + data,
    "CRLF": lambda data: data.replace(b"\n", b"\r\n"),
    "CR": lambda data: data.replace(b"\n", b"\r"),
    "tabs": lambda data: data.replace(b"\n    ", b"\n\t").replace(b"\n  ", b"\n\t"),
    "no final line end": lambda data: data.rstrip(),
}


def facts(afv, folder, **options):
    """All that does not depend on columns, for the sources and for the suite file."""
    answers = [
        afv.json("show", path, "--root", ".", "--results", cwd=folder, **options) for path in (".", "testng.xml")
    ]
    scopes = [scope for answer in answers for scope in answer["scopes"]]
    return {
        "nodes": [(node["id"], node["line"], node.get("description")) for scope in scopes for node in scope["nodes"]],
        "edges": [(edge["from"], edge["to"]) for scope in scopes for edge in scope["edges"]],
        "lifecycle": [scope["lifecycle"] for scope in scopes],
        "versions": [scope.get("frameworkVersion") for scope in scopes],
        "diagnostics": [(found["code"], found["line"]) for answer in answers for found in answer["diagnostics"]],
        "outcomes": {test: (row["status"], row["durationMs"]) for test, row in answers[0]["run"]["outcomes"].items()},
    }


@pytest.fixture(scope="module")
def clean(afv, repository):
    answer = facts(afv, repository / "examples/checkout")
    assert answer["edges"] and answer["outcomes"]
    return answer


@pytest.fixture
def example(repository, tmp_path):
    return shutil.copytree(repository / "examples/checkout", tmp_path / "Mes projets" / "café (1)")


def rewrite(folder, pattern, change):
    files = list(folder.rglob(pattern))
    assert files
    for file in files:
        file.write_bytes(change(file.read_bytes()))


@pytest.mark.parametrize("name", SAVINGS)
def test_editors_habits(afv, example, clean, name):
    rewrite(example, "*.java", SAVINGS[name])
    rewrite(example, "*.xml", SAVINGS[name])
    assert facts(afv, example) == clean


def test_latin1_comments(afv, example, clean):
    rewrite(example, "*.java", lambda data: data.replace(b";\n", b"; // d\xe9j\xe0 vu\n"))
    assert facts(afv, example) == clean


def test_utf16_reports_and_suites(afv, example, clean):
    rewrite(example, "*.xml", lambda data: data.decode().replace('"UTF-8"', '"UTF-16"').encode("utf-16"))
    assert facts(afv, example) == clean


@pytest.mark.parametrize("locale", ["C", "tr_TR.ISO-8859-9", "de_DE.UTF-8", "no such locale"])
def test_any_locale(afv, example, clean, locale):
    assert facts(afv, example, env={**os.environ, "LC_ALL": locale}) == clean
