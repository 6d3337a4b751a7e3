"""Runs the examples of docs/diagnostics.md."""

import re
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parent.parent.parent
PAGE = (REPOSITORY / "docs" / "diagnostics.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^### (\S+)\n(.*?)(?=^##|\Z)", PAGE, re.MULTILINE | re.DOTALL))
# These come from the disk or from reports, not from the text of a source.
WITHOUT_EXAMPLE = {"unreadable-file", "undecodable-text", "damaged-report", "no-reports", "reports-left-out"}
WITHOUT_EXAMPLE |= {"missing-jars", "damaged-jar", "uncompiled-source", "yaml-suite", "invalid-settings"}
WITHOUT_EXAMPLE |= {"invalid-build"}


def files_in(text):
    files = {}
    for language, code in re.findall(r"```(java|xml)\n(.*?)```", text, re.DOTALL):
        if language == "xml":
            files["pom.xml" if code.startswith("<project") else "testng.xml"] = code
        else:
            named = re.match(r"// (\S+)", code)
            name = named[1] if named else re.search(r"class (\w+)", code)[1] + ".java"
            imports = "" if "\npackage " in code else "import org.testng.annotations.*;\n"
            files[f"src/test/java/{name}"] = imports + code
    return files


def diagnostics_of(afv, folder, code):
    command = "show" if code == "parallel-layer" else "check"
    return afv.json(command, "--root", ".", cwd=folder)["diagnostics"]


def test_the_page_has_every_code():
    header = (REPOSITORY / "src" / "diagnostics" / "codes.hpp").read_text(encoding="utf-8")
    assert set(SECTIONS) == set(re.findall(r'\{"([a-z-]+)",\s+Severity', header))


@pytest.mark.parametrize("code", sorted(set(SECTIONS) - WITHOUT_EXAMPLE))
def test_example(afv, write, code):
    reported, fixed = SECTIONS[code].split("\nFixed:\n")
    assert code in [each["code"] for each in diagnostics_of(afv, write(files_in(reported)), code)]
    assert diagnostics_of(afv, write(files_in(fixed)), code) == []


@pytest.mark.parametrize("code", sorted(set(SECTIONS) - WITHOUT_EXAMPLE))
def test_suppress_warnings_turns_off_what_points_into_java(afv, write, code):
    files = files_in(SECTIONS[code].split("\nFixed:\n")[0])
    before = diagnostics_of(afv, write(files), code)
    annotation = f'@SuppressWarnings("{code}") '
    annotated = {
        name: re.sub(r"(?:public )?(?:abstract )?class \w", lambda start: annotation + start[0], text)
        for name, text in files.items()
        if name.endswith(".java")
    }
    after = diagnostics_of(afv, write(annotated), code)
    kept = [each for each in before if each["code"] != code or not each.get("file", "").endswith(".java")]
    assert [each["code"] for each in after] == [each["code"] for each in kept]
