"""How an editor learns where a step can run, starts it and follows it."""

import time
from pathlib import Path

import pytest
from lsp_client import RequestError
from test_server_requests import target, write_report


def surefire(suite):
    files = f"<suiteXmlFiles><suiteXmlFile>{suite}</suiteXmlFile></suiteXmlFiles>"
    plugin = (
        f"<artifactId>maven-surefire-plugin</artifactId><version>3.5.6</version><configuration>{files}</configuration>"
    )
    return f"<build><plugins><plugin>{plugin}</plugin></plugins></build>"


def suite(*names):
    tests = "".join(f'<test name="{name}"><classes><class name="PayTest"/></classes></test>' for name in names)
    return f'<suite name="s">{tests}</suite>'


BROWSERS = {
    "pom.xml": f"""<project><groupId>a</groupId><artifactId>b</artifactId><version>1</version>{surefire("day.xml")}
      <dependencies><dependency><groupId>org.testng</groupId><artifactId>testng</artifactId><version>7.12.0</version>
      </dependency></dependencies>
      <profiles><profile><id>night</id>{surefire("night.xml")}</profile></profiles></project>""",
    "day.xml": suite("chrome", "firefox"),
    "night.xml": suite("safari"),
    "spare.xml": suite("lynx"),
    "src/test/java/PayTest.java": "public class PayTest { @org.testng.annotations.Test public void pay() {} }",
}


def test_the_events_of_a_run_are_passed_on_each_time_it_is_started(editor, shop, tmp_path):
    choice = target(shop.admin, selectors=["admin.AdminTest::audit"], module="admin")
    run = editor.request("autoflowview/runCommands", choice)["run"]
    assert run["arguments"][1:3] == ["--events", run["events"]]
    other = tmp_path / "other.jsonl"
    other.write_text("")
    for status in (1, 0):
        for events in (str(other), run["events"]):
            editor.notify("autoflowview/didStartRun", {"events": events})
        Path(run["events"]).write_text(f'{{"event": "runEnded", "exitStatus": {status}}}\n{{"half a line')
        while (message := editor.receive()).get("method") != "autoflowview/runEvent":
            pass
        assert message["params"] == {"events": run["events"], "event": {"event": "runEnded", "exitStatus": status}}
        for events in (str(other), run["events"]):
            editor.notify("autoflowview/didEndRun", {"events": events})
        while Path(run["events"]).exists():
            time.sleep(0.01)
    assert other.exists()


def test_run_commands_are_those_of_a_dry_run(afv, editor, shop):
    choice = target(shop.admin, selectors=["admin.AdminTest::audit"], module="admin")
    plan = editor.request("autoflowview/runCommands", choice)
    assert plan["tests"] == [f"admin.AdminTest::{name}" for name in ("open", "browse", "audit")]
    dry_run = afv.json(*plan["run"]["arguments"], "--dry-run", cwd=plan["run"]["cwd"])
    # The last argument names a temporary folder.
    assert [command["argv"][:-1] for command in plan["commands"]] == [words[:-1] for words in dry_run["commands"]]
    with pytest.raises(RequestError, match="audit"):
        editor.request("autoflowview/runCommands", {**choice, "selectors": ["admin.AdminTest::audti"]})


@pytest.mark.parametrize("shown", ["src/test/java/PayTest.java", "day.xml"])
def test_each_offered_context_is_one_that_run_takes(afv, start, write, shown):
    root = write(BROWSERS)
    editor = start()
    editor.initialize(root)
    asked = target(root / shown, module=".")

    def arguments_for(context):
        choice = {**asked, "selectors": ["PayTest::pay"], "context": context}
        run = editor.request("autoflowview/runCommands", choice)["run"]
        assert afv.json("run", "--dry-run", *run["arguments"][1:], cwd=root)["tests"]
        return " ".join(run["arguments"][5:]).replace(f"{root}/", "")

    offered = editor.request("autoflowview/runContexts", {**asked, "selector": "PayTest::pay"})["contexts"]
    assert [(it["label"], it["detail"], arguments_for(it["context"])) for it in offered] == [
        ("mvn test", "in each <test>", "PayTest::pay@default-test"),
        ("chrome", "mvn test · day.xml", "PayTest::pay@default-test/day.xml/chrome"),
        ("firefox", "mvn test · day.xml", "PayTest::pay@default-test/day.xml/firefox"),
        ("safari", "mvn test -Pnight · night.xml", "PayTest::pay@default-test/night.xml/safari -- -Pnight"),
        ("lynx", "spare.xml", "--suite spare.xml PayTest::pay@spare.xml/lynx"),
    ]
    assert "-Pnight" not in arguments_for({})


def test_failures_are_planned_from_the_last_run(editor, shop):
    write_report(shop.root / "admin", "admin.AdminTest", [("open", ""), ("browse", "<failure/>")])
    plan = editor.request("autoflowview/runCommands", target(shop.admin, failed=True, debug=True))
    assert plan["tests"] == ["admin.AdminTest::open", "admin.AdminTest::browse"]
    assert plan["run"]["arguments"][-2:] == ["--failed", "--debug"]


def test_only_the_tests_that_a_run_was_for_can_be_missing_from_it(editor, shop):
    write_report(shop.root / "admin", "admin.AdminTest", [("open", "")])

    def summary_for(*names):
        tests = [f"admin.AdminTest::{name}" for name in names]
        return editor.request("autoflowview/results", target(shop.admin, tests=tests))["run"]["summary"]

    assert summary_for("open") == "1 passed, 2 not run"
    assert summary_for("open", "browse") == summary_for() == "incomplete (1 passed, 2 not run)"
