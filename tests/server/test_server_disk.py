"""What happens on disk while the editor is open."""

import pytest
from lsp_client import path_of

MODERN = {
    "workspace": {
        "didChangeWatchedFiles": {"dynamicRegistration": True, "relativePatternSupport": True},
        "codeLens": {"refreshSupport": True},
    }
}


def sent(editor, method):
    editor.settle()
    return [it for it in editor.unasked if it.get("method") == method]


def lenses(editor, path):
    return editor.request("textDocument/codeLens", {"textDocument": {"uri": path.as_uri()}})


def rename_browse(*paths):
    for path in paths:
        path.write_text(path.read_text().replace("browse", "look"))


def test_the_root_above_a_folder_is_watched_once(start, shop):
    def watched_roots():
        asked = sent(editor, "client/registerCapability")
        assert len({it["id"] for it in asked}) == len(asked)
        globs = [it["params"]["registrations"][0]["registerOptions"]["watchers"][0]["globPattern"] for it in asked]
        return [path_of(glob["baseUri"]) for glob in globs if glob != "**/*"]

    def change_folders(**event):
        event = {key: [{"uri": folder.as_uri()}] for key, folder in event.items()}
        editor.notify("workspace/didChangeWorkspaceFolders", {"event": event})

    editor = start()
    editor.initialize(shop.root, shop.root / "admin", capabilities=MODERN)
    assert watched_roots() == []
    change_folders(removed=shop.root)
    change_folders(added=shop.root / "web")
    assert watched_roots() == [shop.root]


@pytest.mark.parametrize("folder", ["admin", None])
def test_a_save_reads_the_part_of_a_project_that_is_not_watched(start, shop, folder):
    editor = start()
    editor.initialize(*[shop.root / folder] if folder else [])
    editor.open(shop.admin)
    editor.settle()
    rename_browse(shop.base, shop.admin)
    editor.replace(shop.admin, "browse", "look")
    editor.notify("textDocument/didSave", {"textDocument": {"uri": shop.admin.as_uri()}})
    assert editor.settle() == {}


def test_a_renamed_file_is_served_before_the_watcher_tells_of_it(editor, shop):
    editor.open(shop.refund)
    before = lenses(editor, shop.refund)
    renamed = shop.refund.rename(shop.refund.with_name("ReturnTest.java"))
    editor.close(shop.refund)
    editor.open(renamed)
    assert len(lenses(editor, renamed)) == len(before) == 4


def test_lenses_are_refreshed_after_a_change_on_disk_but_not_after_an_edit(start, shop):
    editor = start()
    editor.initialize(shop.root, capabilities=MODERN)
    editor.open(shop.checkout)
    [first] = sent(editor, "workspace/codeLens/refresh")
    editor.write_body(b'{"jsonrpc": "2.0", "id": "%s", "result": null}' % first["id"].encode())
    editor.edit(shop.checkout, 0, 0, " ")
    assert len(sent(editor, "workspace/codeLens/refresh")) == 1
    editor.changed_on_disk(shop.base)
    assert len(sent(editor, "workspace/codeLens/refresh")) == 2
    assert not editor.answers


def test_a_new_kotlin_file_may_hold_a_class_that_was_missing(editor, shop):
    editor.open(shop.suite)
    editor.replace(shop.suite, "</classes>", '<class name="shop.GiftTest"/></classes>')
    assert [it["severity"] for it in editor.settle()[shop.suite]] == [1]
    kotlin = shop.refund.with_name("GiftTest.kt")
    kotlin.write_text("package shop\nclass GiftTest")
    editor.changed_on_disk(kotlin)
    assert 1 not in [it["severity"] for it in editor.settle().get(shop.suite, [])]


def test_reports_that_a_build_writes_start_no_check(editor, shop):
    checks = len(sent(editor, "autoflowview/didCheck"))
    for folder in ["target/surefire-reports", "build/test-results/test", "test-output"]:
        report = shop.root / "web" / folder / "TEST-shop.RefundTest.xml"
        report.parent.mkdir(parents=True)
        report.write_text("<testsuite")
        editor.changed_on_disk(report)
    assert len(sent(editor, "autoflowview/didCheck")) == checks


def test_no_diagnostics_stay_behind_under_another_spelling_of_a_uri(editor, shop):
    text = shop.refund.read_text()
    shop.refund.write_text(text.replace("payment", "paymnt"))
    editor.changed_on_disk(shop.refund)
    assert editor.settle()
    uri = shop.refund.as_uri().replace("RefundTest", "%52efundTest")
    editor.notify("textDocument/didOpen", {"textDocument": {"uri": uri, "version": 1, "text": text}})
    published = sent(editor, "textDocument/publishDiagnostics")
    assert {it["params"]["uri"]: it["params"]["diagnostics"] for it in published} == {uri: [], shop.refund.as_uri(): []}
