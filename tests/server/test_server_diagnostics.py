import shutil

import pytest
from lsp_client import position_in


def codes(editor):
    return {path.name: [it["code"] for it in found] for path, found in editor.settle().items()}


def span_of(text, piece):
    start = text.index(piece)
    return {"start": position_in(text, start), "end": position_in(text, start + len(piece))}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_misspelt_name_is_marked_exactly_and_fixed(editor, shop, line_end):
    editor.open(shop.checkout, shop.checkout.read_text().replace("\n", line_end))
    editor.replace(shop.checkout, '@Test(dependsOnMethods = "pay")', '/* é€😀 */ @Test(dependsOnMethods = "pay")')
    editor.replace(shop.checkout, '"pay")', '"pya")')
    [found] = editor.first_diagnostics()
    where = span_of(editor.texts[shop.checkout], '"pya"')
    assert (found["code"], found["severity"], found["range"]) == ("missing-method", 1, where)

    document = {"uri": shop.checkout.as_uri()}
    [fix] = editor.request("textDocument/codeAction", {"textDocument": document, "range": where})
    assert fix["edit"]["changes"] == {document["uri"]: [{"range": where, "newText": '"pay"'}]}
    editor.replace(shop.checkout, '"pya"', '"pay"')
    assert editor.first_diagnostics() == []


def test_a_misspelt_class_in_a_suite_file_is_fixed(editor, shop):
    editor.open(shop.suite)
    editor.replace(shop.suite, "RefundTest", "RefundTets")
    [found] = editor.first_diagnostics()
    params = {"textDocument": {"uri": shop.suite.as_uri()}, "range": found["range"]}
    assert [fix["title"] for fix in editor.request("textDocument/codeAction", params)] == [
        'Change to "shop.RefundTest"'
    ]


@pytest.mark.parametrize("declared", ['encoding="ISO-8859-1"', "encoding = 'latin1' standalone='no'"])
def test_an_open_suite_file_is_not_decoded_twice(editor, shop, declared):
    editor.open(shop.checkout)
    editor.replace(shop.checkout, "void ship", "void prüfe")
    editor.open(shop.suite, f'<?xml version="1.0" {declared}?>' + shop.suite.read_text())
    editor.replace(
        shop.suite, '<exclude name="ship"/>', '<include name=".*"/><include name="prüfe"/><include name="pya"/>'
    )
    [found] = editor.settle()[shop.suite]
    assert found["range"] == span_of(editor.texts[shop.suite], '"pya"')


def test_editing_a_base_class_updates_subclasses_in_other_modules(editor, shop):
    editor.open(shop.base)
    editor.replace(shop.base, "void browse", "void look")
    assert codes(editor) == {"AdminTest.java": ["missing-method"], "CheckoutTest.java": ["missing-method"]}
    editor.close(shop.base)
    assert codes(editor) == {}


def test_a_base_class_with_no_subclass_in_its_module_is_answered_at_once(editor, shop):
    shop.checkout.unlink()
    editor.changed_on_disk(shop.checkout)
    editor.open(shop.base)
    editor.settle()
    editor.replace(shop.base, '= "open"', '= "opne"')
    assert [it["code"] for it in editor.first_diagnostics()] == ["missing-method"]


def test_what_only_a_suite_shows_stays_and_moves_while_typing(editor, shop):
    editor.open(shop.refund)
    editor.replace(shop.refund, "public void refund()", '@Parameters("card") public void refund(String card)')
    [before] = editor.settle()[shop.refund]
    editor.replace(shop.refund, "public class", "\n\npublic class")
    [after] = editor.first_diagnostics()
    assert (after["code"], after["range"]["start"]["line"]) == (before["code"], before["range"]["start"]["line"] + 2)


def test_superseded_edits_are_not_answered(editor, shop):
    editor.open(shop.checkout)
    for _ in range(500):
        editor.edit(shop.checkout, 0, 0, " ")
    editor.settle()
    versions = [it["params"]["version"] for it in editor.unasked if "version" in it.get("params", {})]
    assert versions == sorted(versions) and versions[-1] == editor.version and len(versions) < 500


def test_files_and_folders_that_change_on_disk(editor, shop):
    package = shop.refund.parent.with_name("more")
    package.mkdir()
    (package / "New.java").write_text(shop.refund.read_text().replace("payment", "nothing").replace("shop", "more"))
    editor.changed_on_disk(package)
    assert codes(editor) == {"New.java": ["missing-group"]}
    shutil.rmtree(package)
    editor.changed_on_disk(package)
    assert codes(editor) == {}
    shop.base.write_text(shop.base.read_text().replace('"people"', '"persons"'))
    editor.changed_on_disk(shop.base)
    assert list(codes(editor)) == ["CheckoutTest.java"]


def test_an_editor_without_watchers_has_the_disk_read_on_save(start, shop):
    editor = start()
    editor.initialize(shop.root, capabilities={})
    editor.open(shop.refund)
    assert codes(editor) == {}
    shop.admin.write_text(shop.admin.read_text().replace("browse", "brwse"))
    editor.notify("textDocument/didSave", {"textDocument": {"uri": shop.refund.as_uri()}})
    assert codes(editor) == {"AdminTest.java": ["missing-method"]}
    assert not any("id" in it for it in editor.unasked)


def test_a_new_file_counts_before_it_is_saved(editor, shop):
    new = shop.refund.with_name("NewTest.java")
    editor.open(
        new,
        'package shop; class NewTest extends Base { @org.testng.annotations.Test(dependsOnMethods="x") void a() {} }',
    )
    assert [it["code"] for it in editor.first_diagnostics()].count("missing-method") == 1


def test_folders_come_and_go_and_a_loose_file_is_checked_alone(editor, write):
    source = 'public class {} {{ @org.testng.annotations.Test(dependsOnMethods = "x") public void a() {{}} }}'
    other = write({f"other/{name}.java": source.format(name) for name in "AB"}) / "other"
    editor.open(other / "A.java")
    editor.open(other / "results.xml", "<testng-results><suite name='s'/></testng-results>")
    assert list(codes(editor)) == ["A.java"]
    editor.close(other / "A.java")
    assert codes(editor) == {}
    editor.notify("workspace/didChangeWorkspaceFolders", {"event": {"added": [{"uri": other.as_uri()}]}})
    assert sorted(codes(editor)) == ["A.java", "B.java"]
    editor.notify("workspace/didChangeWorkspaceFolders", {"event": {"removed": [{"uri": other.as_uri()}]}})
    assert codes(editor) == {}


def test_a_folder_within_a_build_sees_base_classes_outside_it(start, shop):
    editor = start()
    editor.initialize(shop.root / "admin")
    editor.open(shop.admin)
    editor.replace(shop.admin, "browse", "brwse")
    [found] = editor.settle()[shop.admin]
    assert (found["code"], found["severity"]) == ("missing-method", 1)


def test_a_host_can_turn_diagnostics_off(start, shop):
    editor = start()
    editor.initialize(shop.root, initializationOptions={"diagnostics": False})
    editor.open(shop.checkout)
    editor.replace(shop.checkout, '"pay")', '"pya")')
    editor.settle()
    assert editor.diagnostics == {}
    assert (
        "pya" in editor.request("autoflowview/export", {"uris": [shop.checkout.as_uri()], "format": "dot"})["content"]
    )


def test_the_settings_file_is_followed_as_it_changes(editor, shop):
    editor.open(shop.checkout)
    editor.replace(shop.checkout, '"pay")', '"pya")')
    settings = shop.root / ".autoflowview.toml"

    def severities_under(text):
        settings.write_text(text)
        editor.changed_on_disk(settings)
        return {path.name: [it["severity"] for it in found] for path, found in editor.settle().items()}

    assert severities_under('[severity]\nmissing-method = "warning"') == {"CheckoutTest.java": [2]}
    assert severities_under('exclude = ["web/"]\ncolour = 1') == {".autoflowview.toml": [1]}
    assert severities_under("") == {"CheckoutTest.java": [1]}
