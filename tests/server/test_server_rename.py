import pytest
from conftest import pom
from lsp_client import RequestError, path_of

VERSIONED = {"workspace": {"workspaceEdit": {"documentChanges": True}}}


def fixes_on(editor, path, line, **context):
    place = {"line": line, "character": 0}
    params = {"textDocument": {"uri": path.as_uri()}, "range": {"start": place, "end": place}, "context": context}
    return editor.request("textDocument/codeAction", params)


def warnings_of(editor):
    return [it["params"]["message"] for it in editor.unasked if it.get("method") == "window/showMessage"]


def test_one_fix_mends_the_dependents_of_a_renamed_method_in_all_modules(editor, shop):
    editor.open(shop.base)
    editor.replace(shop.base, "void browse", "void lookAround")
    assert set(editor.settle()) == {shop.checkout, shop.admin}
    [fix] = fixes_on(editor, shop.base, 4)
    assert fix["title"] == 'Change all 2 uses of "browse" to "lookAround"'
    assert fixes_on(editor, shop.base, 4, only=["refactor"]) == fixes_on(editor, shop.base, 3) == []
    editor.apply(fix["edit"])
    assert editor.settle() == {}
    assert fixes_on(editor, shop.base, 4) == []


def test_a_method_that_is_renamed_on_disk_is_mended_from_the_suite_file(editor, shop):
    shop.checkout.write_text(shop.checkout.read_text().replace("void ship", "void deliver"))
    editor.changed_on_disk(shop.checkout)
    editor.open(shop.suite)
    [found] = editor.settle()[shop.suite]
    [fix] = fixes_on(editor, shop.suite, found["range"]["start"]["line"])
    assert (fix["title"], fix["diagnostics"]) == ('Change "ship" to "deliver"', [found])
    editor.apply(fix["edit"])
    assert editor.settle() == {}


def test_a_group_is_renamed_in_unsaved_text_and_each_open_file_has_its_version(start, shop):
    editor = start()
    editor.initialize(shop.root, capabilities=VERSIONED)
    editor.open(shop.refund)
    editor.replace(shop.refund, "@Test", "\n/* 😀 */ @Test")
    prepared = editor.at("textDocument/prepareRename", shop.refund, '"pay|ment')
    assert prepared["placeholder"] == "payment"
    assert prepared["range"] == {"start": {"line": 4, "character": 34}, "end": {"line": 4, "character": 41}}
    assert editor.at("textDocument/prepareRename", shop.refund, "void ref|und") is None

    edit = editor.at("textDocument/rename", shop.refund, '"pay|ment', newName="billing")
    versions = {path_of(it["textDocument"]["uri"]): it["textDocument"]["version"] for it in edit["documentChanges"]}
    assert versions == {shop.refund: editor.version, shop.checkout: None, shop.admin: None, shop.suite: None}
    editor.apply(edit)
    assert [(text.count("payment"), text.count('"billing"')) for text in editor.texts.values()] == [(0, 1)] * 4
    assert (editor.settle(), warnings_of(editor)) == ({}, [])


def test_an_unsaved_gradle_script_is_edited_as_it_is_now_and_a_leftover_is_shown(start, write):
    test = 'class ATest { @org.testng.annotations.Test(groups = "smoke") void a() {} }'
    script = "test { useTestNG { includeGroups 'smoke' } }"
    root = write({"src/test/java/ATest.java": test, "build.gradle": script, "ci.sh": "run --groups smoke"})
    editor = start()
    editor.initialize(root)
    editor.open(root / "build.gradle", "// unsaved\n" + script)
    editor.open(source := root / "src/test/java/ATest.java")
    editor.apply(editor.at("textDocument/rename", source, '"|smoke', newName="quick"))
    assert editor.texts[root / "build.gradle"] == "// unsaved\n" + script.replace("smoke", "quick")
    assert warnings_of(editor) == ['"smoke" still stands at ci.sh:1. Change it where it means the group.']


def test_a_rename_reaches_the_root_above_the_folder_but_no_other_project(start, shop, write):
    test = 'class OtherTest { @org.testng.annotations.Test(groups = "payment") void a() {} }'
    other = write({"other/pom.xml": pom("other"), "other/src/test/java/OtherTest.java": test}) / "other"
    editor = start()
    editor.initialize(shop.root / "web", other)
    editor.open(shop.refund)
    edit = editor.at("textDocument/rename", shop.refund, '"|payment', newName="billing")
    assert set(map(path_of, edit["changes"])) == {shop.refund, shop.checkout, shop.admin, shop.suite}


def test_a_refusal_is_an_error_with_the_reason(editor, shop):
    editor.open(shop.refund)
    with pytest.raises(RequestError, match=r'^Cannot rename the group "payment". The name "smoke" is taken') as failure:
        editor.at("textDocument/rename", shop.refund, '"|payment', newName="smoke")
    assert failure.value.code == -32803
