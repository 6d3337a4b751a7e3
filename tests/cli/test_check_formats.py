import json
import subprocess
import tarfile

import jsonschema
import pytest


@pytest.fixture(scope="module")
def sarif_schema(request, require):
    """The schema of SARIF 2.1.0, from a package of its authors."""
    folder = request.config.cache.mkdir("sarif")
    archive = folder / "microsoft-jest-sarif-1.0.0-beta.0.tgz"
    if not archive.exists():
        subprocess.run(
            [require("npm"), "pack", "--silent", "@microsoft/jest-sarif@1.0.0-beta.0"], cwd=folder, check=True
        )
    with tarfile.open(archive) as package:
        return json.load(package.extractfile("package/lib/schemas/sarif-2.1.0-rtm.5.json"))


def test_a_sound_project_passes(afv, cart):
    done = afv.run("check", "src", cwd=cart)
    assert (done.returncode, done.stdout, done.stderr) == (0, "No errors or warnings in src.\n", "")


def test_text_points_at_the_very_string(afv, broken_cart):
    done = afv.run("check", cwd=broken_cart)
    lines = done.stdout.splitlines()
    assert done.returncode == 1
    assert lines[0].startswith("src/shop/CartTest.java:7:28: error: ")
    assert lines[0].endswith(" [missing-method]")
    assert lines[1][lines[2].index("^") : len(lines[2])] == '"singIn"'
    assert lines[-3:] == ['   fix: write "signIn"', "", "1 error in 1 file."]


def test_text_paths_work_from_the_current_folder_and_json_paths_from_the_root(afv, broken_cart):
    arguments = ("check", "--root", broken_cart)
    assert afv.run(*arguments, cwd=broken_cart / "src/shop").stdout.startswith("CartTest.java:7:")
    assert afv.json(*arguments, cwd=broken_cart / "src/shop")["diagnostics"][0]["file"] == "src/shop/CartTest.java"


def test_a_disabled_code_changes_the_status_too(afv, broken_cart):
    assert afv.run("check", "--disable", "cycle,missing-method", cwd=broken_cart).returncode == 0
    assert afv.run("check", "--disable", "cycle", cwd=broken_cart).returncode == 1


def test_the_suite_files_of_a_folder_are_checked(afv, cart, write):
    write(
        {"testng.xml": '<suite name="s"><test name="t"><classes><class name="shop.CratTest"/></classes></test></suite>'}
    )
    assert [found["code"] for found in afv.json("check", cwd=cart)["diagnostics"]] == ["missing-class"]


def test_github_gives_one_annotation_a_line(afv, broken_cart):
    [line] = afv.run("check", "--format", "github", cwd=broken_cart).stdout.splitlines()
    assert line.startswith("::error file=src/shop/CartTest.java,line=7,col=28,endColumn=36,title=missing-method::")
    assert "::src/shop/CartTest.java:7: " in line


def test_sarif_is_valid_and_its_fix_fixes(afv, broken_cart, sarif_schema):
    source = (broken_cart / "src").rename(broken_cart / "é #1") / "shop/CartTest.java"
    log = json.loads(afv.run("check", "--format", "sarif", cwd=broken_cart).stdout)
    jsonschema.validate(log, sarif_schema)
    [result] = log["runs"][0]["results"]
    [change] = result["fixes"][0]["artifactChanges"]
    assert change["artifactLocation"]["uri"] == "%C3%A9%20%231/shop/CartTest.java"

    region, inserted = change["replacements"][0]["deletedRegion"], change["replacements"][0]["insertedContent"]["text"]
    lines = source.read_text().splitlines()
    line = lines[region["startLine"] - 1]
    lines[region["startLine"] - 1] = line[: region["startColumn"] - 1] + inserted + line[region["endColumn"] - 1 :]
    source.write_text("\n".join(lines))
    assert afv.run("check", cwd=broken_cart).returncode == 0


@pytest.mark.parametrize(
    "case", ["error-cycle-methods", "error-xml-duplicate-test-name", "depends-regex-dot-star", None]
)
def test_sarif_is_valid_with_notes_warnings_and_no_place(afv, repository, tmp_path, sarif_schema, case):
    folder = repository / "tests/data/conformance" / case if case else tmp_path
    log = json.loads(afv.run("check", "--root", ".", "--format", "sarif", cwd=folder).stdout)
    jsonschema.validate(log, sarif_schema)
    [run] = log["runs"]
    assert run["results"]
    assert {result["ruleId"] for result in run["results"]} <= {rule["id"] for rule in run["tool"]["driver"]["rules"]}
