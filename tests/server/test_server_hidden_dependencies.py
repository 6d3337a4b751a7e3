"""A hidden dependency in an unsaved file: its warning, its hover and its quick fix."""


def test_a_hidden_dependency_is_explained_and_fixed(editor, shop):
    text = """package shop; import org.testng.annotations.*;
public class RefundTest { String claim;
  @Test public void ask() { claim = "new"; }
  @Test public void grant() { claim.length(); }
}"""
    editor.open(shop.refund, text)
    [found] = editor.settle()[shop.refund]
    assert (found["code"], found["range"]["start"]) == ("undeclared-dependency", {"line": 3, "character": 20})
    hover = editor.at("textDocument/hover", shop.refund, "cla|im.length")["contents"]["value"]
    assert "hidden dependency" in hover and r"RefundTest\.ask" in hover

    uri = shop.refund.as_uri()
    [fix] = editor.request("textDocument/codeAction", {"textDocument": {"uri": uri}, "range": found["range"]})
    [edit] = fix["edit"]["changes"][uri]
    assert (edit["range"]["start"], edit["newText"]) == ({"line": 3, "character": 7}, '(dependsOnMethods = "ask")')
