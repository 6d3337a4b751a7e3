"""The completions offer what --help lists."""

import re
import subprocess

import pytest


@pytest.fixture(scope="module")
def offered(afv, repository):
    """For each command, its options and its formats."""
    commands = {}
    for command in re.findall(r"^  (\w+)  ", afv.run("--help", cwd=repository).stdout, re.MULTILINE):
        text = afv.run(command, "--help", cwd=repository).stdout
        formats = re.search(r"--format FORMAT(.*?)^ {2,6}-", text, re.MULTILINE | re.DOTALL)
        commands[command] = (
            set(re.findall(r"^  (?:-\w, | {4})(--[a-z-]+)", text, re.MULTILINE)),
            re.findall(r"[a-z-]+", formats[1].replace("(default)", "")) if formats else [],
        )
    assert "sarif" in commands["check"][1]
    return commands


BASH = 'source "$1"; COMP_WORDS=("${@:2}"); COMP_CWORD=$(($# - 2)); _autoflowview; printf "%s\\n" "${COMPREPLY[@]}"'
SHELLS = {
    "bash": lambda file, words: ["-c", BASH, "bash", file, *words],
    "fish": lambda file, words: ["--no-config", "-c", 'source $argv[1]; complete -C "$argv[2..]"', "--", file, *words],
}


@pytest.mark.parametrize("shell", SHELLS)
def test_the_real_shell_completes_commands_options_and_formats(offered, repository, require, shell):
    def complete(*words):
        arguments = SHELLS[shell](repository / f"completions/autoflowview.{shell}", ["autoflowview", *words])
        lines = subprocess.run([require(shell), *arguments], capture_output=True, text=True, check=True).stdout
        return {line.split("\t")[0] for line in lines.splitlines()}

    assert complete("") - {"--help", "--version"} == set(offered)
    for command, (options, formats) in offered.items():
        assert complete(command, "--") == options
        assert complete(command, "--", "--") <= {""}
        assert not formats or complete(command, "--format", "") == set(formats)


@pytest.mark.parametrize("name", ["_autoflowview", "autoflowview.ps1"])
def test_the_other_scripts_name_the_same(offered, repository, name):
    script = (repository / "completions" / name).read_text()
    every_option = {"--version"}.union(*(options for options, _ in offered.values()))
    assert set(re.findall(r"--[a-z][a-z-]+", script)) == every_option
    for command, (_, formats) in offered.items():
        assert re.search(rf"^ +{command}\b", script, re.MULTILINE)
        assert not formats or re.search(rf"{command}\b[^']*'{' '.join(formats)}'", script)
