import json
import os
import time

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


def test_a_deleted_file_is_gone_though_the_editor_keeps_it_open(editor, shop):
    text = shop.refund.read_text()
    editor.open(shop.refund)
    editor.settle()

    def flows_after(change, *paths):
        editor.notify("workspace/didChangeWatchedFiles", {"changes": [{"uri": shop.refund.as_uri(), "type": change}]})
        return len(editor.request("autoflowview/flows", target(*paths))["data"]["flows"])

    shop.refund.unlink()
    assert (flows_after(3, shop.root), flows_after(3, shop.refund, shop.admin)) == (2, 1)
    with pytest.raises(RequestError, match="deleted or moved"):
        flows_after(3, shop.refund)
    shop.refund.write_text(text)
    assert flows_after(1, shop.root) == 3
    shop.refund.unlink()
    assert flows_after(3, shop.root) == 2
    editor.replace(shop.refund, "void refund", "void giveBack")
    assert flows_after(3, shop.root) == 3


def test_a_place_is_found_again_by_its_step(editor, shop):
    def locate(line, **anchor):
        span = {"line": line, "column": 3, "endLine": line, "endColumn": 8}
        file = shop.checkout.relative_to(shop.root).as_posix()
        anchor = {"className": "shop.CheckoutTest", "line": line, **anchor}
        found = editor.request("autoflowview/locate", target(shop.checkout, file=file, span=span, anchor=anchor))
        return found["uri"].rsplit("/", 1)[1], found["span"]["line"]

    editor.open(shop.checkout)
    editor.replace(shop.checkout, "public class", "\n" * 5 + "public class")
    editor.replace(shop.checkout, "void ship() {}", "void ship() {}\n void pay(long a) {}\n @Test void pay(int a) {}")
    assert locate(3) == ("CheckoutTest.java", 8)
    assert locate(5, method="pay") == ("CheckoutTest.java", 10)
    assert locate(7, method="pay", overload=1) == ("CheckoutTest.java", 13)
    assert locate(7, method="browse") == ("Base.java", 5)
    with pytest.raises(RequestError, match="CheckoutTest no longer has a method cancel"):
        locate(5, method="cancel")


def test_a_tab_tells_files_of_one_name_apart(editor, shop):
    def tab_of(path):
        return editor.request("autoflowview/flows", target(path, rereadsDisk=True))["tabTitle"]

    assert tab_of(shop.refund) == "RefundTest.java"
    twins = [shop.root / folder / "RefundTest.java" for folder in ("admin/src/test/java/shop", "web/src/test/java/old")]
    for twin, title in zip(twins, ["RefundTest.java (web)", "RefundTest.java (web/…/shop)"], strict=True):
        twin.parent.mkdir()
        twin.write_text(shop.refund.read_text())
        assert tab_of(shop.refund) == title
    assert tab_of(twins[1]) == "RefundTest.java (old)"


def test_a_scan_places_the_failures_of_all_that_is_open(editor, shop):
    trace = "boom\n\tat org.testng.Assert.fail(Assert.java:9)\n\tat shop.Base.open(Base.java:4)"
    write_report(shop.root / "admin", "admin.AdminTest", [("audit", f'<failure message="no">{trace}</failure>')])
    assert editor.request("autoflowview/results", target(shop.refund))["failures"] == [
        {
            "id": "admin.AdminTest::audit",
            "message": "no",
            "uri": shop.base.as_uri(),
            "line": 4,
            "declaration": {"uri": shop.admin.as_uri(), "line": 4},
        }
    ]
