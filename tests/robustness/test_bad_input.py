"""Under a memory cap, each bad file gets a located message, and the healthy one beside it is still shown."""

import json
import os
import resource

import pytest

HEALTHY = {"Healthy.java": "class Healthy { @org.testng.annotations.Test void fine() {} }"}
MIB = 1 << 20


def java(text):
    return {"Bad.java": "import org.testng.annotations.*;\n" + text}


def with_description(constants, name):
    return java(f"class Bad {{ static final String {constants};\n@Test(description = {name}) void a() {{}} }}")


def long_constant_in(test_count):
    constants = 'A0 = "x", ' + ", ".join(f"A{n + 1} = A{n} + A{n}" for n in range(19))
    tests = "".join(f'@Test(description = A19 + "{n}") void a{n}() {{}}\n' for n in range(test_count))
    return java(f"class Bad {{ static final String {constants};\n{tests} }}")


def suite(inside):
    return f'<suite name="s">{inside}</suite>'


def includes(path):
    return suite(f'<suite-files><suite-file path="{path}"/></suite-files>')


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2048 * MIB, 2048 * MIB))


def diagnostics_beside_healthy(afv, folder, *paths):
    # A sanitizer reserves terabytes of address space.
    cap = None if os.environ.get("AFV_SANITIZED") else cap_memory
    done = afv.run("show", ".", *paths, "--root", ".", "--format", "json", cwd=folder, preexec_fn=cap, timeout=60)
    assert done.returncode == 0, done.stderr
    answer = json.loads(done.stdout)
    assert "Healthy::fine" in [node["id"] for scope in answer["scopes"] for node in scope["nodes"]]
    return [found for found in answer["diagnostics"] if found["severity"] != "info"]


BAD_FILES = {
    "huge file": (lambda: java(" " * 32 * MIB), "limit of 32 MiB"),
    "deep nesting": (lambda: java("class A {" * 50_000 + "}" * 50_000), "limit of 200"),
    "deep inheritance": (
        lambda: java("".join(f"class A{n} extends A{n + 1} {{}}" for n in range(900))),
        "limit of 200",
    ),
    "extends itself": (lambda: java("class Bad extends Bad { @Test void a() {} }"), "inherits from itself"),
    "looping constant": (lambda: with_description("A = B, B = A", "A"), "defined by itself"),
    "doubling constant": (
        lambda: with_description('A0 = "x", ' + ", ".join(f"A{n + 1} = A{n} + A{n}" for n in range(60)), "A60"),
        "limit of 1 MiB",
    ),
    "long constant used often": (lambda: long_constant_in(5000), "limit of 64 MiB"),
    "long literal": (lambda: with_description(f'A = "{"x" * (MIB + 1)}"', "A"), "limit of 1 MiB"),
    "deep parentheses": (lambda: with_description("A = " + "(" * 90_000 + '"x"' + ")" * 90_000, "A"), "limit of 200"),
    "backtracking pattern": (
        lambda: java(
            f'class Bad {{ @Test void {"a" * 60}c() {{}}\n@Test(dependsOnMethods = "(a+)+[bd]") void z() {{}} }}'
        ),
        "limit",
    ),
    "binary": (lambda: {"Bad.java": bytes(range(256)) * 64}, "binary"),
    "UTF-16": (lambda: {"Bad.java": java("class Bad { @Test void a() {} }")["Bad.java"].encode("utf-16")}, "UTF-16"),
    "half typed": (lambda: java('class Bad { @Test(groups = "a'), "never closed"),
    "huge suite": (lambda: {"Bad.xml": suite(" " * 32 * MIB)}, "limit of 32 MiB"),
    "suite that includes itself": (lambda: {"Bad.xml": includes("Bad.xml")}, "itself"),
    "deep suites": (
        lambda: {"Bad.xml": includes("Bad0.xml"), **{f"Bad{n}.xml": includes(f"Bad{n + 1}.xml") for n in range(300)}},
        "200",
    ),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_named_with_its_cause(afv, write, name):
    make, cause = BAD_FILES[name]
    files = make()
    found = diagnostics_beside_healthy(afv, write(HEALTHY | files), *(["Bad.xml"] if "Bad.xml" in files else []))
    assert any(entry["file"].startswith("Bad") and cause in entry["message"] for entry in found), found


def test_a_named_pipe_is_not_waited_for(afv, write):
    folder = write(HEALTHY)
    os.mkfifo(folder / "X.java")
    [found] = diagnostics_beside_healthy(afv, folder)
    assert (found["file"], found["message"]) == ("X.java", "cannot read this file: it is not a regular file")


@pytest.mark.parametrize("name", ["pom.xml", "build.gradle"])
def test_a_build_file_that_cannot_be_read_is_named(afv, write, name):
    folder = write(HEALTHY)
    os.mkfifo(folder / name)
    [found] = diagnostics_beside_healthy(afv, folder)
    assert (found["file"], found["message"]) == (name, "cannot read this build file: it is not a regular file")


def test_a_merge_conflict_in_a_pom_is_located(afv, write):
    [found] = diagnostics_beside_healthy(afv, write(HEALTHY | {"pom.xml": "<project>\n<<<<<<< HEAD\n</project>"}))
    assert (found["line"], found["message"]) == (2, "cannot read this build file: it is not well-formed XML")


@pytest.mark.skipif(bool(os.environ.get("AFV_SANITIZED")), reason="needs the memory cap")
def test_running_out_of_memory_is_said(afv, write):
    base = long_constant_in(100)["Bad.java"]
    folder = write({"Bad.java": base + "".join(f"class Heir{n} extends Bad {{}}" for n in range(100))})

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (512 * MIB, 512 * MIB))

    done = afv.run("show", "--root", ".", "--format", "json", cwd=folder, preexec_fn=cap)
    assert done.returncode == 2
    assert "memory" in done.stderr


def test_links_that_loop_or_dangle_are_named(afv, write):
    folder = write(HEALTHY | {"a/keep": ""})
    (folder / "a/up").symlink_to("..")
    (folder / "Self.java").symlink_to("Self.java")
    (folder / "Gone.java").symlink_to("nowhere")
    found = {entry["file"]: entry["message"] for entry in diagnostics_beside_healthy(afv, folder)}
    assert found == {
        "a/up": "this link forms a loop, and was not followed",
        "Self.java": "cannot read this file: too many symbolic links encountered",
        "Gone.java": "cannot read this file: no such file or directory",
    }
