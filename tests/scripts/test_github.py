"""What we offer for GitHub Actions passes actionlint, and the action's script does its work."""

import json
import os
import shutil
import subprocess
import tarfile
import textwrap

import pytest


@pytest.fixture(scope="module")
def actionlint(repository, require):
    """Returns its findings for a workflow. It checks the scripts in one with ShellCheck."""
    prefix = repository / "build" / "tools" / "actionlint"
    if not (prefix / "bin/actionlint").exists():
        install = ["create", "-qy", "-p", prefix, "-c", "conda-forge", "--no-deps", "actionlint=1.7.12"]
        subprocess.run([require("micromamba"), *install], check=True)

    def lint(workflow):
        # The name makes it look for `uses: ./` in this repository.
        command = [prefix / "bin/actionlint", "-stdin-filename", ".github/workflows/packages.yml", "-"]
        done = subprocess.run(command, cwd=repository, input=workflow, capture_output=True, text=True, check=False)
        return done.stdout + done.stderr

    return lint


def yaml_in(page):
    return [block.split("```")[0] for block in page.read_text().split("```yaml\n")[1:]]


def as_workflow(steps):
    steps = textwrap.indent(steps.replace("OWNER/autoflowview@vVERSION", "./"), "      ")
    return f"on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n{steps}"


def test_the_workflow_and_the_recipes_pass_actionlint(actionlint, repository):
    workflows = [file.read_text() for file in (repository / ".github" / "workflows").iterdir()]
    shards = yaml_in(repository / "docs" / "shards.md")[0]
    recipes = [as_workflow(steps) for steps in yaml_in(repository / "docs" / "ci.md")]
    for workflow in [*workflows, shards, *recipes, *yaml_in(repository / "docs" / "diff.md")]:
        assert actionlint(workflow) == ""
    assert '"shards" is not defined' in actionlint(shards.replace("matrix.shard", "matrix.shards"))
    assert '"chek" is not defined' in actionlint(as_workflow("- uses: ./\n  with: {chek: 'true'}"))


def test_the_comment_of_a_diff_replaces_only_its_own(repository, require, write, tmp_path):
    # The stand-in for `gh` lists the comments through the filter, and prints any other request.
    write({"gh": f'#!/bin/sh\nif [ "$2" = --paginate ]; then "{require("jq")}" "$5" comments; else echo "$4 $5"; fi'})
    (tmp_path / "gh").chmod(0o755)
    script = yaml_in(repository / "docs" / "diff.md")[0].split("run: |\n")[-1]
    runner = {"PATH": f"{tmp_path}:{os.defpath}", "RUNNER_TEMP": tmp_path, "GITHUB_REPOSITORY": "o/r", "NUMBER": "7"}

    def request_after(*comments):
        listed = [{"id": n, "user": {"type": kind}, "body": body} for n, (kind, body) in enumerate(comments, 1)]
        write({"comments": json.dumps(listed), "flows.md": "## Test flows"})
        return subprocess.check_output(["bash", "-ec", script], cwd=tmp_path, env=runner, text=True).strip()

    assert request_after(("Bot", "Coverage")) == "POST repos/o/r/issues/7/comments"
    own = (tmp_path / "flows.md").read_text()
    assert request_after(("Bot", own), ("User", f"> {own}"), ("Bot", "Coverage")) == "PATCH repos/o/r/issues/comments/1"


@pytest.fixture
def run_action(afv, repository, write, tmp_path):
    """Runs the script as on a runner without the program, where `gh` is a stand-in that has one release."""
    name = afv.run("--version", cwd=tmp_path).stdout.strip().replace(" ", "-") + "-linux-x64"
    version = name.split("-")[1]
    wanted = f"release download v{version} --repo owner/autoflowview --pattern {name}.tar.gz --clobber"
    write({"tools/gh": f'#!/bin/sh\n[ "$*" = "{wanted}" ] && cp "{tmp_path}/{name}.tar.gz" .', "temp/summary": ""})
    write({"packed": f'#!/bin/sh\nexec "{afv.path}" "$@"'})
    for script in ("tools/gh", "packed"):
        (tmp_path / script).chmod(0o755)
    with tarfile.open(tmp_path / f"{name}.tar.gz", "w:gz") as archive:
        archive.add(tmp_path / "packed", f"{name}/autoflowview")
    shutil.copytree(repository / "examples" / "checkout", tmp_path / "shop")
    runner = {
        "PATH": f"{tmp_path}/tools:{os.defpath}",
        "RUNNER_OS": "Linux",
        "RUNNER_ARCH": "X64",
        "RUNNER_TEMP": tmp_path / "temp",
        "GITHUB_ACTION_PATH": repository,
        "GITHUB_PATH": tmp_path / "temp/path",
        "GITHUB_STEP_SUMMARY": tmp_path / "temp/summary",
        "AFV_REPOSITORY": "owner/autoflowview",
        "AFV_CHECK": "true",
        "AFV_RESULTS": "true",
    }

    def run(**variables):
        (tmp_path / "temp/summary").write_text("")
        options = {"cwd": tmp_path / "shop", "env": runner | variables, "capture_output": True, "text": True}
        done = subprocess.run([repository / "scripts" / "github-action"], check=False, **options)
        return done.returncode, done.stdout, (tmp_path / "temp/summary").read_text()

    return run


def test_the_action_installs_checks_and_summarises(run_action, tmp_path):
    status, _, summary = run_action(AFV_BUILD_ARGUMENTS="-Da=1\n-Db=$(false)")
    assert status == 0 and "CheckoutTest::pay" in summary
    assert os.access((tmp_path / "temp/path").read_text().strip() + "/autoflowview", os.X_OK)

    source = tmp_path / "shop/src/test/java/shop/CheckoutTest.java"
    source.write_text(source.read_text().replace('dependsOnMethods = "pay"', 'dependsOnMethods = "pey"'))
    (tmp_path / "shop/target").rename(tmp_path / "shop/from ci")
    status, annotations, summary = run_action(AFV_REPORTS="other/*.xml\nfrom ci/**/*.xml\n")
    assert status == 1 and "::error file=src/test/java/shop/CheckoutTest.java" in annotations
    assert "CheckoutTest::pay" in summary
    assert run_action(AFV_CHECK="false", AFV_RESULTS="false") == (0, "", "")


@pytest.mark.parametrize(
    ("variables", "message"), [({"AFV_CHECK": "yes"}, "take true or false"), ({"RUNNER_ARCH": "X86"}, "has no package")]
)
def test_the_action_says_what_it_cannot_do(run_action, variables, message):
    status, output, _ = run_action(**variables)
    assert status == 2 and message in output


def test_a_failed_download_fails_the_action(run_action):
    assert run_action(AFV_REPOSITORY="owner/other", AFV_CHECK="false", AFV_RESULTS="false")[0] != 0
