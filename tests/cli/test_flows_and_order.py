import json
import re

import pytest


def java(name, *members, head=""):
    body = "\n".join(members)
    return {f"{name}.java": f"import org.testng.annotations.*;\npublic class {name} {head} {{\n{body}\n}}"}


def step(name, attributes=""):
    return f"@Test({attributes}) public void {name}() {{}}"


def test_a_chain_is_drawn_as_one_column(afv, cart):
    done = afv.run("show", cwd=cart)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        "CartTest  3 steps",
        "src/shop/CartTest.java",
        "  set-up      before each    open",
        "",
        "  1  ●  signIn",
        "     │",
        "  2  ●  pay     Pays by card",
        "     │",
        "  3  ●  ship",
    ]


def test_json_has_the_documented_shape(afv, cart):
    sign_in, pay, ship, open_ = (f"shop.CartTest::{name}" for name in ("signIn", "pay", "ship", "open"))
    answer = afv.json("show", cwd=cart)
    assert list(answer) == ["schemaVersion", "scopes", "diagnostics"]
    [scope] = answer["scopes"]
    nodes = {node["id"]: node for node in scope["nodes"]}
    assert nodes[pay] == {
        "id": pay,
        "kind": "test",
        "runs": True,
        "declaringClass": "shop.CartTest",
        "file": "src/shop/CartTest.java",
        "line": 7,
        "layer": 1,
        "description": "Pays by card",
    }
    assert (nodes[open_]["kind"], nodes[open_]["config"]) == ("config", "beforeMethod")
    assert sorted((edge["from"], edge["to"]) for edge in scope["edges"]) == [(pay, ship), (sign_in, pay)]
    assert (scope["order"], scope["orderIsCertain"]) == ([sign_in, pay, ship], True)
    assert scope["lifecycle"] == [open_, sign_in, open_, pay, open_, ship]


def test_the_manual_names_every_key_of_the_json(afv, repository):
    def keys(value):
        if isinstance(value, dict):
            yield from (key for key in value if "::" not in key)
        if isinstance(value, dict | list):
            for item in value.values() if isinstance(value, dict) else value:
                yield from keys(item)

    manual = (repository / "docs/json.md").read_text(encoding="utf-8")
    example = repository / "examples/checkout"
    answers = [
        afv.json(*command, "--root", ".", cwd=example) for command in (["show", "--results"], ["order", "--why"])
    ]
    assert {key for key in keys(answers) if not re.search(f'[`"]{key}[`"]', manual)} == set()


def test_only_show_gives_the_parallel_layer_notice(afv, write):
    folder = write(java("Fan", step("a"), step("b", 'dependsOnMethods = "a"'), step("c", 'dependsOnMethods = "a"')))
    [notice] = afv.json("show", cwd=folder)["diagnostics"]
    assert (notice["code"], notice["severity"], notice["tests"]) == ("parallel-layer", "info", ["Fan::b", "Fan::c"])
    assert afv.json("check", cwd=folder)["diagnostics"] == []
    assert "same layer  [2-3] are independent; they run as numbered" in afv.run("show", cwd=folder).stdout


def test_a_junit_sequence_is_no_dependency(afv, write):
    source = """import org.junit.jupiter.api.*;
        @TestMethodOrder(MethodOrderer.OrderAnnotation.class)
        class StepsTest { @Test @Order(2) void a() {} @Test @Order(1) void b() {} }"""
    folder = write({"StepsTest.java": source})
    [scope] = afv.json("show", cwd=folder)["scopes"]
    assert (scope["edges"], scope["sequenceEdges"]) == ([], [{"from": "StepsTest::b", "to": "StepsTest::a"}])
    assert "  1  ●  b\n     ┊\n  2  ●  a\n" in afv.run("show", cwd=folder).stdout


def test_a_fault_is_drawn_and_reported_without_failing(afv, broken_cart):
    done = afv.run("show", cwd=broken_cart)
    assert done.returncode == 0
    assert re.search(r"\?  singIn +not found", done.stdout)
    assert "[missing-method]" in done.stderr


def test_inherited_disabled_and_unknown_are_marked(afv, write):
    base = java("Base", step("signIn"), head="extends com.acme.Harness")
    folder = write(base | java("Flow", step("off", "enabled = false"), head="extends Base"))
    text = afv.run("show", "--select", "Flow", cwd=folder).stdout
    for pattern in (r"inherits +↑ Base", r"unknown +com\.acme\.Harness", "●  signIn ↑", "◌  off +disabled"):
        assert re.search(pattern, text)
    assert afv.json("show", cwd=folder)["scopes"][0]["unknownBaseClasses"]["Flow"] == "com.acme.Harness"


def test_results_are_read_only_on_request(afv, repository):
    example = repository / "examples/checkout"
    assert "failed" not in afv.run("show", "--root", ".", cwd=example).stdout
    text = afv.run("show", "--root", ".", "--results", "--select", "pay+", cwd=example).stdout
    assert re.search(r"✗ +pay +failed · \d+ ms\n.*declined", text)
    assert re.search(r"⊘ +requestRefund +blocked by CheckoutTest::pay", text)


def test_a_big_tree_is_summarised_and_the_hint_works(afv, write):
    for index in range(20):
        folder = write(java(f"Plain{index}", step("only")))
    write(java("Zebra", step("a"), step("b", 'dependsOnMethods = "a"')))
    summary = afv.run("show", cwd=folder).stdout
    assert "22 steps in 21 flows, 1 of them with dependencies" in " ".join(summary.split())
    hint = re.search(r"--select \S+", summary)[0]
    assert afv.run("show", *hint.split(), cwd=folder).stdout.startswith("Zebra  2 steps")
    assert afv.run("show", "--all", cwd=folder).stdout.count("●") == 22


@pytest.mark.parametrize("columns", [50, 80])
def test_long_text_and_a_tangle_fit_the_terminal(on_terminal, write, columns):
    long_name = "aVeryLongName" * 8
    steps = [step(long_name, f'description = "{"支払い and more " * 30}"')]
    for index in range(12):
        needs = ", ".join(f'"top{other}"' for other in range(12) if other != index)
        steps += [step(f"top{index}"), step(f"low{index}", f"dependsOnMethods = {{{needs}}}")]
    text = on_terminal("show", cwd=write(java("Wide", *steps)), columns=columns, NO_COLOR="1")
    assert max(len(re.sub("[支払い]", "..", line)) for line in text.splitlines()) <= columns
    assert text.count("Very") == 8


@pytest.mark.parametrize("command", ["show", "order", "check"])
def test_colour_is_only_for_a_terminal_that_wants_it(afv, on_terminal, broken_cart, command):
    coloured = on_terminal(command, cwd=broken_cart)
    assert "\x1b[" in coloured
    assert re.sub(r"\x1b\[[\d;]+m", "", coloured) == on_terminal(command, cwd=broken_cart, NO_COLOR="1")
    assert "\x1b" not in on_terminal(command, cwd=broken_cart, TERM="dumb") + afv.run(command, cwd=broken_cart).stdout


@pytest.mark.parametrize("command", ["show", "order --why", "check", "check --format github"])
def test_control_characters_stay_out_of_text(afv, write, command):
    text = r"x\u001b[2J\u009b\u0007" + "\x1b"
    source = java("Odd", step("a", f'description = "{text}", dependsOnGroups = "{text[:7]}"'))["Odd.java"]
    done = afv.run(*command.split(), cwd=write({"\x1b[31m/Odd.java": source}))
    assert "�" in done.stdout + done.stderr
    assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", done.stdout + done.stderr)


def test_json_keeps_text_as_it_is(afv, write):
    text = 'é "q" \\ \n \x1b 😀'
    folder = write(java("Odd", step("a", f"description = {json.dumps(text)}")))
    assert afv.json("show", cwd=folder)["scopes"][0]["nodes"][0]["description"] == text


def test_order_keeps_the_numbers_of_the_whole_run(afv, cart):
    lines = afv.run("order", "--select", "ship", "--lifecycle", "--why", cwd=cart).stdout.splitlines()
    assert lines[2:] == [
        "CartTest  shop",
        "     open  @BeforeMethod",
        "  2  pay   after signIn, which it depends on",
        "     open  @BeforeMethod",
        "  3  ship  after pay, which it depends on",
    ]


def test_the_order_of_all_tests_states_its_assumption(afv, write):
    pom = """<project><artifactId>shop</artifactId><build><plugins><plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration><suiteXmlFiles><suiteXmlFile>all.xml</suiteXmlFile></suiteXmlFiles></configuration>
        </plugin></plugins></build></project>"""
    suite = """<suite name="s" parallel="methods"><test name="t">
        <classes><class name="B"/><class name="A"/></classes></test></suite>"""
    folder = write({"pom.xml": pom, "all.xml": suite} | java("A", step("a")) | java("B", step("b")))
    of_module = afv.run("order", "--all", cwd=folder).stdout
    assert "assumed to run by name" in of_module
    assert re.search(r"1  a\n.*2  b\n", of_module, re.DOTALL)
    of_suite = afv.run("order", "all.xml", cwd=folder).stdout
    assert "assumed to run" not in of_suite
    assert re.search(r"1  b\n.*2  a\n.*not certain.*parallel", of_suite, re.DOTALL)


def test_many_faults_do_not_push_the_flows_off_the_screen(afv, write):
    folder = write(java("Torn", *(step(f"s{index}", f'dependsOnMethods = "gone{index}"') for index in range(9))))
    lines = afv.run("show", cwd=folder).stderr.splitlines()
    assert [line.split(":")[0] for line in lines[:-1]] == ["Torn.java"] * 3
    assert lines[-1] == "9 errors in all; autoflowview check explains each."
