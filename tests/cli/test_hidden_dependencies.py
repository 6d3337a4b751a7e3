"""Hidden dependencies in each format, and in the commands that follow them."""

import json

import pytest

POM = """<project><modelVersion>4.0.0</modelVersion>
<groupId>example</groupId><artifactId>shop</artifactId><version>1</version>
<dependencies><dependency>
<groupId>org.testng</groupId><artifactId>testng</artifactId><version>7.12.0</version>
</dependency></dependencies></project>"""

CLASSES = {
    "LoginTest": 'public static String token;\n@Test public void signIn() { token = "t"; }',
    "OrderTest": """String cart;
@Test(priority = 1) public void create() { cart = LoginTest.token; }
@Test(priority = 2) public void pay() { cart.length(); }
@Test(priority = 3) public void search() {}""",
    "SearchTest": "@Test public void search() {}",
}


@pytest.fixture
def ask(afv, tmp_path):
    (tmp_path / "pom.xml").write_text(POM)
    folder = tmp_path / "src/test/java/shop"
    folder.mkdir(parents=True)
    for name, body in CLASSES.items():
        text = f"package shop; import org.testng.annotations.*;\npublic class {name} {{\n{body}\n}}\n"
        (folder / f"{name}.java").write_text(text)
    return lambda *arguments: afv.run(*arguments, cwd=tmp_path)


@pytest.mark.parametrize(
    ("format", "parts"),
    [
        ("text", ["╎", "reads cart from create", "reads token from LoginTest::signIn"]),
        ("mermaid", ['-.->|"cart"|']),
        ("dot", ['label="cart"]']),
        ("svg", ['stroke-dasharray="5 2"', ">cart</text>", "Reads cart from create"]),
    ],
)
def test_the_arrow_is_named_after_its_field(ask, format, parts):
    shown = ask("show", "--select", "OrderTest", "--format", format).stdout
    assert [part for part in parts if part not in shown] == []


def test_json_lists_them_apart_with_their_places(ask):
    [scope] = json.loads(ask("show", "--format", "json").stdout)["scopes"]
    assert scope["edges"] == [] and {node["layer"] for node in scope["nodes"]} == {0}
    assert [
        (edge["from"], edge["to"], field["name"], field["write"]["line"], field["read"]["line"])
        for edge in scope["hiddenEdges"]
        for field in edge["fields"]
    ] == [
        ("shop.LoginTest::signIn", "shop.OrderTest::create", "token", 4, 4),
        ("shop.OrderTest::create", "shop.OrderTest::pay", "cart", 4, 5),
    ]


def test_the_fix_is_in_json_and_sarif(ask):
    [warning] = json.loads(ask("check", "--format", "json").stdout)["diagnostics"]
    assert [(edit["line"], edit["text"]) for edit in warning["fix"]["edits"]] == [(5, ', dependsOnMethods = "create"')]
    [result] = json.loads(ask("check", "--format", "sarif").stdout)["runs"][0]["results"]
    [replacement] = result["fixes"][0]["artifactChanges"][0]["replacements"]
    assert replacement["insertedContent"] == {"text": ', dependsOnMethods = "create"'}


def test_run_takes_the_writers_along_and_says_so(ask):
    plan = json.loads(ask("run", "OrderTest::pay", "--dry-run", "--format", "json").stdout)
    assert plan["tests"] == ["shop.LoginTest::signIn", "shop.OrderTest::create", "shop.OrderTest::pay"]
    assert "OrderTest::pay reads cart, which OrderTest::create assigns, so that test runs too" in plan["notes"]


def test_split_keeps_the_classes_together_and_says_so(ask):
    plan = json.loads(ask("split", "3", "--format", "json").stdout)
    assert ["shop.LoginTest", "shop.OrderTest"] in [shard["classes"].get(".") for shard in plan["shards"]]
    assert "OrderTest::create reads token, which LoginTest::signIn assigns" in ask("split", "3").stdout
