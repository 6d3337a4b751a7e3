import re

import pytest

COMMANDS = ["show", "order", "check", "suites", "diff", "results", "run", "split", "serve"]


def test_help_lists_every_command(afv, tmp_path):
    done = afv.run("--help", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert re.findall(r"^  (\w+)  ", done.stdout, re.MULTILINE) == COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_help_fits_80_columns_and_the_manual_has_every_option(afv, repository, command):
    text = afv.run(command, "--help", cwd=repository).stdout
    assert text == afv.run("help", command, cwd=repository).stdout
    assert max(map(len, text.splitlines())) <= 80
    manual = (repository / "docs/command-line.md").read_text(encoding="utf-8")
    assert [option for option in re.findall(r"--[a-z][a-z-]+", text) if option not in manual] == []


def test_version(afv, tmp_path):
    assert re.fullmatch(r"autoflowview \d+\.\d+\.\d+\n", afv.run("--version", cwd=tmp_path).stdout)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chek", "did you mean check?"),
        ("show --selct pay", "did you mean --select?"),
        ("show --select", "--select needs a value"),
        ("show -s a -s b -s", "--select needs a value"),
        ("show -f json -f dot", "--format takes one value, and can be given only once"),
        ("show --format xml", "text, json, html"),
        ("check -o findings.html", "which findings.html implies"),
        ("show -o flow.png", 'no format "png"'),
        ("show --open --format json", "--open needs"),
        ("show nowhere", 'cannot open "nowhere": no such file or directory (looked for a Java file, a folder or'),
        ("show --root src/shop/CartTest.java", "is not a folder"),
        ("show --testng-version new", "new"),
        ("show --select CartTest::pey", 'did you mean "CartTest::pay"?'),
        ("check --disable cycel", "did you mean cycle?"),
        ("check -- src", 'is for Maven or Gradle; put the path before it, as "src"'),
        ("suites --shell csh", "must be posix"),
        ("serve extra", "does not take extra"),
    ],
)
def test_bad_usage_gets_one_line_and_status_2(afv, cart, arguments, cause):
    done = afv.run(*arguments.split(), cwd=cart)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_a_path_may_follow_a_repeatable_option_or_look_odd(afv, cart):
    (cart / "src").rename(cart / "[é, b]")
    assert len(afv.json("order", "--select", "signIn", "[é, b]", cwd=cart)["scopes"]) == 1
    (cart / "[é, b]").rename(cart / "-x")
    assert "signIn" in afv.run("order", "./-x", cwd=cart).stdout


@pytest.mark.parametrize("command", ["show", "order", "check", "suites"])
def test_no_tests_is_one_line_and_no_failure(afv, write, command):
    done = afv.run(command, cwd=write({"Plain.java": "class Plain {}"}))
    assert done.returncode == 0
    assert re.fullmatch(r"warning: no tests in .*looked for.*\n", done.stdout + done.stderr)


def test_a_file_name_without_its_folder_points_to_select(afv, cart):
    done = afv.run("show", "CartTest.java", cwd=cart)
    assert done.returncode == 2
    assert "take a class with --select" in done.stderr
