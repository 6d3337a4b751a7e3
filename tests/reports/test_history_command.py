"""`results --history` and `show --history` as users run them."""

import re

import pytest

SOURCE = """package shop; import org.testng.annotations.*;
public class CartTest { @Test public void pay() {} @Test(dependsOnMethods = "pay") public void ship() {}
  @Test public void search() {} }"""
REFUND = """package shop;
public class RefundTest { @org.testng.annotations.Test(dependsOnMethods = "shop.CartTest.pay") public void ask() {} }"""


def report(number, root):
    failure = f'<failure message="declined `|&lt;b&gt; in {root}/cards"/>' if number in (9, 12) else ""
    skip = '<skipped message="depends on not successfully finished methods"/>' if failure else ""
    rows = [("pay", 0.2, failure), ("ship", 0.1, skip), ("search", 4 if number >= 10 else 1, "")]
    cases = (
        f'<testcase classname="shop.CartTest" name="{name}" time="{time}">{rest}</testcase>'
        for name, time, rest in rows
    )
    return f"<testsuite>{''.join(cases)}</testsuite>"


@pytest.fixture
def shop(write, tmp_path):
    """A project, with the runs 6 to 12 beside it."""
    runs = {f"ci/run-{number}/TEST-shop.CartTest.xml": report(number, tmp_path / "shop") for number in range(6, 13)}
    return write(runs | {"shop/pom.xml": "<project/>", "shop/src/test/java/shop/CartTest.java": SOURCE}) / "shop"


def test_the_text_is_that_of_the_manual(afv, shop, repository):
    done = afv.run("results", "--history", "../ci/*", cwd=shop)
    example = (repository / "docs" / "history.md").read_text().split("```console\n")[1].split("```")[0]
    assert re.sub("declined .*", "Card was declined", done.stdout) == example.split("\n", 1)[1]
    assert (done.returncode, done.stderr) == (0, "")


def test_json_is_the_same_whoever_expands_the_wildcard(afv, shop):
    answer = afv.json("results", "--history", "../ci/*", cwd=shop)
    assert answer == afv.json("results", "src", "--history", *sorted(shop.parent.glob("ci/*")), "--root", ".", cwd=shop)
    history = answer["history"]
    assert [run["name"] for run in history["runs"]] == [f"run-{number}" for number in range(6, 13)]
    assert history["byFailures"] == history["byFlips"] == history["byTookDown"] == ["shop.CartTest::pay"]
    pay, search = (history["tests"][f"shop.CartTest::{name}"] for name in ("pay", "search"))
    assert (pay["runs"], pay["failed"], pay["flips"], pay["tookDown"], pay["failingSince"]) == (7, 2, 3, 2, "run-12")
    assert pay["lastStates"] == ["passed"] * 3 + ["failed", "passed", "passed", "failed"]
    assert search["slowdown"] == {"beforeMs": 1000, "afterMs": 4000, "lastFastRun": "run-9", "firstSlowRun": "run-10"}


def test_what_gets_shared_keeps_text_as_text_and_has_no_local_path(afv, shop):
    (shop.parent / "ci/run-7/TEST-cut.xml").write_text("<testsuite><testcase")
    markdown = afv.run("results", "--history", shop.parent / "ci/*", "-f", "markdown", cwd=shop).stdout
    assert "`` declined `|<b> in ./cards ``" in markdown and 'TEST-cut.xml: in the run "run-7"' in markdown
    page = afv.run("show", "--history", shop.parent / "ci/*", "-f", "html", cwd=shop).stdout
    assert "run-12" in page and str(shop.parent) not in markdown + page


def test_show_tells_of_the_selected_steps(afv, shop):
    text = afv.run("show", "--select", "search", "--history", "../ci/*", cwd=shop).stdout
    assert "slowed from 1.0 s to 4.0 s" in text and "pay" not in text


def test_a_named_file_has_the_figures_of_the_whole_runs(afv, shop):
    source = shop / "src/test/java/shop"
    (source / "RefundTest.java").write_text(REFUND)
    row = '<testcase classname="shop.RefundTest" name="ask"><skipped/></testcase>'
    (shop.parent / "ci/run-9/TEST-shop.RefundTest.xml").write_text(f"<testsuite>{row}</testsuite>")
    tests = afv.json("results", source / "CartTest.java", "--history", "../ci/*", cwd=shop)["history"]["tests"]
    assert tests["shop.CartTest::pay"]["tookDown"] == 3 and "shop.RefundTest::ask" not in tests


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["results", "--history"], "--history needs a value"),
        (["results", "--history", ""], "--history needs a value"),
        (["results", "--history", "../ci/job-*"], 'cannot open "../ci/job-*"'),
        (["results", "--history", "../ci/*", "--reports", "x"], "give only one"),
        (["show", "--history", "../ci/*", "CartTest.java"], 'put "CartTest.java" before it'),
        (["show", "--history", "../ci/*", "-f", "svg"], "needs the format text, json or html"),
    ],
)
def test_bad_usage(afv, shop, arguments, message):
    done = afv.run(*arguments, cwd=shop)
    assert done.returncode == 2 and message in done.stderr
