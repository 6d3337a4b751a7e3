import json
import os
import time
from pathlib import Path

import pytest
from lsp_client import RequestError


def target(*paths, **params):
    return {"uris": [path.as_uri() for path in paths], **params}


def write_report(module, class_name, rows, folder="target/surefire-reports"):
    cases = "".join(
        f'<testcase classname="{class_name}" name="{name}" time="0">{body}</testcase>' for name, body in rows
    )
    report = module / folder / f"TEST-{class_name}.xml"
    report.parent.mkdir(parents=True, exist_ok=True)
    report.write_text(f'<testsuite name="{class_name}">{cases}</testsuite>')
    return report


def test_flows_hold_unsaved_text_and_suites(editor, shop):
    editor.open(shop.refund)
    editor.replace(shop.refund, "void refund", "void giveBack")
    flows = editor.request("autoflowview/flows", target(shop.refund))
    assert (flows["root"], flows["title"], flows["hasTests"]) == (shop.root.as_uri(), "RefundTest.java", True)
    assert "giveBack" in json.dumps(flows["data"]) and "run" not in flows
    assert len(editor.request("autoflowview/flows", target(shop.suite))["data"]["flows"]) == 2
    assert len(editor.request("autoflowview/flows", target(shop.root))["data"]["flows"]) == 3


def test_refresh_rereads_what_no_watcher_told_of(editor, shop):
    shop.refund.write_text(shop.refund.read_text().replace("void refund", "void giveBack"))
    assert "giveBack" in json.dumps(editor.request("autoflowview/flows", target(shop.refund, rereadsDisk=True)))


def test_a_failing_request_says_why(editor, shop, write):
    other = write({"other/notes.txt": ""}) / "other"
    for paths, message in [
        ([shop.root / "Gone.java"], "cannot open .*Gone.java"),
        ([other / "notes.txt"], "not a Java file, a folder or a suite file"),
        ([shop.base, other], "different projects"),
    ]:
        with pytest.raises(RequestError, match=message):
            editor.request("autoflowview/flows", target(*paths))


def test_a_fixed_root_leaves_out_what_lies_outside(start, shop):
    editor = start("--root", shop.root / "admin")
    editor.initialize(shop.root)
    assert [module["path"] for module in editor.request("autoflowview/flowList")] == ["."]
    with pytest.raises(RequestError, match="outside the root"):
        editor.request("autoflowview/flows", target(shop.base))


def test_flow_list(editor, shop):
    listed = [
        (it["name"], it["suiteFiles"], [(flow["className"], flow["tests"]) for flow in it["flows"]])
        for it in editor.request("autoflowview/flowList")
    ]
    assert listed == [
        ("admin", [], [("admin.AdminTest", 3)]),
        ("web", [shop.suite.as_uri()], [("shop.CheckoutTest", 5), ("shop.RefundTest", 1)]),
    ]


@pytest.mark.parametrize("format", ["html", "svg", "mermaid", "dot", "json"])
def test_an_export_is_what_the_command_line_writes(afv, editor, shop, format):
    exported = editor.request("autoflowview/export", target(shop.root, format=format, selector="shop.RefundTest"))
    assert (
        exported["content"] == afv.run("show", "--select", "shop.RefundTest", "--format", format, cwd=shop.root).stdout
    )


def test_one_scan_serves_later_flows_and_each_counts_only_its_own(editor, shop):
    report = write_report(shop.root / "web", "shop.RefundTest", [("refund", "")])
    write_report(shop.root / "admin", "admin.AdminTest", [("open", ""), ("browse", "<failure/>")])
    assert "run" not in editor.request("autoflowview/flows", target(shop.refund, withResults=True))
    run = editor.request("autoflowview/results", target(shop.refund))["run"]
    assert (run["summary"].split(" in ")[0], run["reports"], run["scan"]) == ("1 passed", 1, 1)

    report.unlink()
    assert editor.request("autoflowview/flows", target(shop.refund, withResults=True))["run"] == run
    other = editor.request("autoflowview/flows", target(shop.admin, withResults=True))["run"]
    assert other["summary"].startswith("1 failed, 1 passed") and other["scan"] == 1
    assert editor.request("autoflowview/results", target(shop.refund))["run"]["reports"] == 0


def test_globs_start_from_the_workspace_folder_and_old_reports_can_be_left_out(start, shop):
    editor = start()
    editor.initialize(shop.root / "web")
    report = write_report(shop.root / "web", "shop.RefundTest", [("refund", "")], folder="ci")
    os.utime(report, (time.time() - 60,) * 2)

    def reports(**params):
        return editor.request("autoflowview/results", target(shop.refund, **params))["run"]["reports"]

    assert reports() == 0
    assert reports(reportGlobs=["ci/*.xml"], notBefore=int(time.time() - 90) * 1000) == 1
    assert reports(reportGlobs=["ci/*.xml"], notBefore=int(time.time() - 30) * 1000) == 0


def test_a_long_scan_is_joined_and_delays_nothing(editor, shop):
    write_report(shop.root / "web", "shop.RefundTest", [(f"refund[{row}]", "") for row in range(400_000)])
    editor.open(shop.checkout)
    editor.settle()
    scans = [editor.send_request("autoflowview/results", target(path)) for path in (shop.refund, shop.checkout)]
    editor.request("autoflowview/flows", target(shop.checkout))
    editor.replace(shop.checkout, '"pay")', '"pya")')
    assert len(editor.first_diagnostics()) == 1
    assert not editor.answers
    assert [editor.result_of(scan)["run"]["scan"] for scan in scans] == [1, 1]


def test_the_events_of_a_run_are_passed_on_each_time_it_is_started(editor, shop, tmp_path):
    choice = target(shop.admin, selectors=["admin.AdminTest::audit"], module="admin")
    run = editor.request("autoflowview/runCommands", choice)["run"]
    assert run["arguments"][1:3] == ["--events", run["events"]]
    other = tmp_path / "other.jsonl"
    other.write_text('{"event": "not offered"}\n')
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
