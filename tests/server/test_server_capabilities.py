"""The server asks of an editor only what that editor says it can do."""

import pytest
from conftest import pom

WATCHING_ANYWHERE = {
    "workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True, "relativePatternSupport": True}}
}


def asked_of(editor, method):
    return [it for it in editor.unasked if it.get("method") == method]


def change_folders(editor, added=(), removed=()):
    event = {"added": [{"uri": it.as_uri()} for it in added], "removed": [{"uri": it.as_uri()} for it in removed]}
    editor.notify("workspace/didChangeWorkspaceFolders", {"event": event})


def test_a_plain_editor_gets_plain_answers(start, shop):
    editor = start()
    plain = {"hover": {"contentFormat": ["plaintext"]}, "publishDiagnostics": {}, "codeAction": {}, "rename": {}}
    capabilities = {"textDocument": plain, "general": {"positionEncodings": ["utf-8"]}}
    offered = editor.initialize(shop.root, capabilities=capabilities)["capabilities"]
    assert [offered[it] for it in ("positionEncoding", "renameProvider", "codeActionProvider")] == [
        "utf-16",
        True,
        False,
    ]

    editor.open(shop.checkout)
    hover = editor.at("textDocument/hover", shop.checkout, '"op|en"')["contents"]
    assert hover["kind"] == "plaintext" and "The *shop* opens" in hover["value"] and "**" not in hover["value"]
    assert {it["kind"] for it in editor.at("textDocument/completion", shop.checkout, '"|payment')["items"]} == {12}

    editor.replace(shop.checkout, '"pay")', '"pya")')
    [found] = editor.settle()[shop.checkout]
    assert "relatedInformation" not in found and "\nTestNG refuses the whole run" in found["message"]
    params = {"textDocument": {"uri": shop.checkout.as_uri()}, "range": found["range"]}
    assert editor.request("textDocument/codeAction", params) == []
    assert {it["method"] for it in editor.unasked if "id" in it} == set()


def test_a_rename_is_prepared_for_an_editor_that_can(start, shop):
    offered = start().initialize(shop.root, capabilities={"textDocument": {"rename": {"prepareSupport": True}}})
    assert offered["capabilities"]["renameProvider"] == {"prepareProvider": True}


@pytest.mark.parametrize("answer", [{"result": None}, {"error": {"code": -32601, "message": "no"}}])
def test_a_save_reads_the_disk_again_if_the_editor_refuses_to_watch(editor, shop, answer):
    [registration] = asked_of(editor, "client/registerCapability")
    editor.send({"id": registration["id"], **answer})
    shop.base.write_text(shop.base.read_text().replace("void open", "void start"))
    editor.notify("textDocument/didSave", {"textDocument": {"uri": shop.refund.as_uri()}})
    assert (shop.checkout in editor.settle()) == ("error" in answer)


def test_the_root_above_a_folder_is_watched_only_while_the_folder_is_open(start, shop):
    editor = start()
    editor.initialize(shop.root / "web", capabilities=WATCHING_ANYWHERE)
    change_folders(editor, removed=[shop.root / "web"])
    change_folders(editor, added=[shop.root / "admin"])
    editor.settle()
    _, first, again = (it["params"]["registrations"][0] for it in asked_of(editor, "client/registerCapability"))
    [ended] = asked_of(editor, "client/unregisterCapability")
    assert ended["params"]["unregisterations"] == [{"id": first["id"], "method": "workspace/didChangeWatchedFiles"}]
    assert first == again and first["registerOptions"]["watchers"][0]["globPattern"]["baseUri"] == shop.root.as_uri()


def test_each_folder_is_checked_as_its_own_project_until_it_is_removed(start, write):
    test = 'class ATest { @org.testng.annotations.Test(%s = "g") void a() {} }'
    files = {"a/pom.xml": pom("a"), "a/ATest.java": test % "groups", "b/pom.xml": pom("b")}
    root = write({**files, "b/ATest.java": test % "dependsOnGroups"})
    editor = start()
    editor.initialize(root / "a", root / "b")
    assert list(editor.settle()) == [root / "b/ATest.java"]
    change_folders(editor, removed=[root / "b"])
    assert editor.settle() == {}


def test_an_old_editor_may_name_its_folder_by_a_path(start, shop):
    editor = start()
    editor.initialize(rootUri=None, rootPath=str(shop.root))
    assert len(editor.request("autoflowview/flowList")) == 2
