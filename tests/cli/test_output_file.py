import json
import os
import resource
import stat
import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("command", "name", "mark"),
    [
        ("show", "flow.json", '{"schemaVersion":1'),
        ("show", "Flow.HTML", "<!doctype html"),
        ("show", "flow.svg", "<svg"),
        ("show", "flow.mmd", "flowchart"),
        ("show", "flow.gv", "digraph"),
        ("show", "flow.txt", "●"),
        ("check", "findings.sarif", '"version":"2.1.0"'),
    ],
)
def test_the_extension_gives_the_format_and_a_second_run_replaces_the_file(afv, cart, command, name, mark):
    for _ in range(2):
        done = afv.run(command, "-o", name, cwd=cart)
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert mark.lower() in (cart / name).read_text(encoding="utf-8").lower()


@pytest.mark.parametrize(
    "name", ["src/shop/CartTest.java", "pom.xml", "build.gradle.kts", "target/TEST-a.xml", "smoke.suite", "link.txt"]
)
def test_an_input_is_never_overwritten(afv, cart, write, name):
    write({"pom.xml": "<project/>", "build.gradle.kts": "", "target/TEST-a.xml": "", "smoke.suite": "<suite/>"})
    (cart / "link.txt").symlink_to("src/shop/CartTest.java")
    before = (cart / name).read_bytes()
    done = afv.run("show", "--format", "json", "-o", name, cwd=cart)
    assert done.returncode == 2
    assert "it would overwrite" in done.stderr
    assert (cart / name).read_bytes() == before


def test_a_suite_that_we_wrote_is_replaced_until_it_is_renamed(afv, cart):
    def export(step):
        return afv.run("show", "--select", step, "--format", "testng-xml", "-o", "picked.xml", cwd=cart)

    suite = cart / "picked.xml"
    assert export("signIn").returncode == 0
    assert export("ship").returncode == 0
    assert "ship" in suite.read_text()
    suite.write_text(suite.read_text().replace('"Selection"', '"Nightly"'))
    assert "it would overwrite" in export("pay").stderr
    assert "Nightly" in suite.read_text()


def test_a_failed_write_leaves_the_old_file_and_nothing_else(afv, cart):
    (cart / "flow.json").write_text("old")
    done = afv.run(
        "show", "-o", "flow.json", cwd=cart, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
    )
    assert (done.returncode, done.stderr) == (2, "autoflowview: cannot write flow.json: file too large\n")
    assert (cart / "flow.json").read_text() == "old"
    assert sorted(os.listdir(cart)) == ["flow.json", "src"]


def test_a_replaced_file_keeps_its_mode_and_its_links(afv, cart):
    (cart / "real.json").touch(mode=0o600)
    (cart / "link.json").symlink_to("real.json")
    afv.run("show", "-o", "link.json", cwd=cart)
    assert json.loads((cart / "real.json").read_text())["scopes"]
    assert stat.S_IMODE((cart / "real.json").stat().st_mode) == 0o600


def test_an_input_is_not_overwritten_by_way_of_a_missing_folder(afv, cart):
    done = afv.run("show", "-o", "missing/../src/shop/CartTest.java", cwd=cart)
    assert done.returncode == 2
    assert "it would overwrite a Java source file" in done.stderr
    assert (cart / "src/shop/CartTest.java").read_text().startswith("package shop;")


def test_a_link_to_a_file_that_is_not_there_yet_stays_a_link(afv, cart):
    (cart / "link.json").symlink_to("src/real.json")
    afv.run("show", "-o", "link.json", cwd=cart)
    assert (cart / "link.json").is_symlink()
    assert json.loads((cart / "src/real.json").read_text())["scopes"]


@pytest.mark.parametrize(("name", "cause"), [("src", "it is a folder"), ("no/flow.txt", "its folder does not exist")])
def test_a_place_that_cannot_be_written_is_named(afv, cart, name, cause):
    done = afv.run("show", "-o", name, cwd=cart)
    assert (done.returncode, done.stderr) == (2, f"autoflowview: cannot write {name}: {cause}\n")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="the system has no /dev/full")
def test_a_full_disk_is_an_error(afv, cart):
    with open("/dev/full", "wb") as full:
        done = afv.run("show", cwd=cart, capture_output=False, stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 2
    assert "no space left" in done.stderr


def test_a_closed_pipe_is_quiet_and_keeps_the_status(afv, broken_cart):
    reader, writer = os.pipe()
    os.close(reader)
    done = afv.run("check", cwd=broken_cart, capture_output=False, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.fixture
def desktop(cart):
    """An environment whose only opener notes its arguments in the file `opened`."""
    for name in ("xdg-open", "open"):
        (cart / name).write_text('#!/bin/sh\nprintf "%s" "$*" > opened\n')
        (cart / name).chmod(0o755)
    return {**os.environ, "PATH": str(cart), "TMPDIR": str(cart)}


def test_open_writes_a_private_page(afv, cart, desktop):
    done = afv.run("show", "--open", cwd=cart, env=desktop)
    page = Path((cart / "opened").read_text())
    assert (done.returncode, done.stdout) == (0, "")
    assert "signIn" in page.read_text(encoding="utf-8")
    assert [stat.S_IMODE(path.stat().st_mode) for path in (page.parent, page)] == [0o700, 0o600]


def test_open_passes_the_name_through_no_shell(afv, cart, desktop):
    name = "a b; $(echo c).html"
    afv.run("show", "--open", "-o", name, cwd=cart, env=desktop)
    assert (cart / "opened").read_text() == str(cart / name)


def test_without_an_opener_the_page_is_still_there(afv, cart):
    done = afv.run("show", "--open", "-o", "flow.html", cwd=cart, env={**os.environ, "PATH": str(cart)})
    assert "wrote flow.html, but could not open it" in done.stderr
    assert (cart / "flow.html").exists()


def test_a_new_xml_file_is_a_suite_of_the_selection_and_what_it_needs(afv, cart):
    assert afv.run("show", "--select", "pay", "-o", "pay.xml", cwd=cart).returncode == 0
    [scope] = afv.json("order", "pay.xml", cwd=cart)["scopes"]
    assert scope["order"] == ["shop.CartTest::signIn", "shop.CartTest::pay"]
