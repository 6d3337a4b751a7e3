"""A method with several set-up or tear-down annotations keeps them all."""

import pytest

CLASSES = {
    "testng": ("org.testng.annotations", "BeforeMethod", "AfterMethod"),
    "junit4": ("org.junit", "Before", "After"),
    "jupiter": ("org.junit.jupiter.api", "BeforeEach", "AfterEach"),
}


@pytest.fixture(params=CLASSES)
def project(request, write):
    package, before, after = CLASSES[request.param]
    source = f"""import {package}.*;
    public class CartTest {{
      @{before} @{after} public void reset() {{}}
      @Test public void add() {{}}
      @Test public void pay() {{}}
    }}"""
    return write({"CartTest.java": source}), before, after


def test_the_lifecycle_names_the_role_of_each_call(afv, project):
    folder, before, after = project
    lines = afv.run("order", "--lifecycle", "--select", "pay", cwd=folder).stdout.splitlines()
    calls = [line.split()[-1] for line in lines if "reset" in line or line.endswith("pay")]
    assert calls == [f"@{before}", "pay", f"@{after}"]


def test_the_flow_has_it_as_set_up_and_as_tear_down(afv, project):
    lines = afv.run("show", cwd=project[0]).stdout.splitlines()
    assert [" ".join(line.split()) for line in lines if "reset" in line] == [
        "set-up before each reset",
        "tear-down after each reset",
    ]


def test_json_lists_the_roles(afv, project):
    nodes = {node["id"]: node for node in afv.json("show", cwd=project[0])["scopes"][0]["nodes"]}
    assert nodes["CartTest::reset"]["config"] == "beforeMethod"
    assert nodes["CartTest::reset"]["configs"] == ["beforeMethod", "afterMethod"]
    assert "configs" not in nodes["CartTest::pay"]
