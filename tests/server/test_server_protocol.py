import json
import re

import pytest
from lsp_client import RequestError


def frame(message):
    body = json.dumps(message).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def error_code(editor, method, params=None):
    with pytest.raises(RequestError) as failure:
        editor.request(method, params)
    return failure.value.code


def test_life_cycle(start, shop):
    editor = start()
    assert error_code(editor, "autoflowview/flowList") == -32002
    assert editor.initialize(shop.root)["serverInfo"]["name"] == "autoflowview"
    assert error_code(editor, "initialize", {}) == -32600
    assert error_code(editor, "textDocument/formatting") == -32601
    assert editor.request("shutdown") is None
    assert error_code(editor, "autoflowview/flowList") == -32600
    editor.notify("exit")
    assert editor.process.wait(60) == 0


def test_input_that_ends_is_still_answered(afv, shop):
    messages = [
        {"id": 1, "method": "initialize", "params": {"rootUri": shop.root.as_uri()}},
        {"id": "list", "method": "autoflowview/flowList"},
    ]
    cut_off = b"Content-Length: 99\r\n\r\n{"
    done = afv.run("serve", cwd=shop.root, input=b"".join(map(frame, messages)) + cut_off, encoding=None)
    assert done.returncode == 1
    assert b'"id":"list","result":[{"name":"admin"' in done.stdout


@pytest.mark.parametrize(
    "damaged",
    [
        b"Content-Length: 3\r\n\r\n{]}",
        b"Content-Length: 0\r\n\r\n",
        b"Content-Length: -5\r\n\r\n{}",
        b"Content-Length: 99999999999999999999999\r\n\r\n{}",
        b"Content-Length: 999999999\r\n\r\n{}",
        b'Content-Length: 4\r\n\r\n{"id": 1, "method": "too long for its header"}',
        b"Content-Length: 2\r\n\r\n\xff\xfe",
        b"Content-Length: 400000\r\n\r\n" + b"[" * 200000 + b"]" * 200000,
        frame(7),
        frame({}),
        frame({"id": [], "method": "shutdown"}),
        frame({"method": 5}),
        frame({"id": None, "method": "shutdown"}),
        b"Content-Type: application/vscode-jsonrpc; charset=utf-16\r\n" + frame({"method": "exit"}),
    ],
    ids=range(14),
)
def test_a_malformed_message_gets_an_error_and_the_next_an_answer(editor, damaged):
    editor.write(damaged)
    assert len(editor.request("autoflowview/flowList")) == 2
    assert [it["error"]["code"] for it in editor.unasked if "error" in it] in ([-32700], [-32600])


def test_an_answer_is_never_answered(editor):
    editor.send({"id": None, "error": {"code": -32700, "message": "what?"}})
    editor.write(b"Content-Type: application/vscode-jsonrpc; charset=utf8\r\n" + frame({"id": 900, "result": None}))
    editor.settle()
    assert editor.answers == {} and not [it for it in editor.unasked if "error" in it]


def test_an_exit_without_a_shutdown_ends_with_status_1(afv, shop):
    messages = [{"method": "exit"}, {"id": 1, "method": "initialize"}]
    done = afv.run("serve", cwd=shop.root, input=b"".join(map(frame, messages)), encoding=None)
    assert (done.returncode, done.stdout) == (1, b"")


def test_every_request_gets_one_answer_though_it_is_cancelled_or_the_server_shuts_down(afv, shop):
    document = {"uri": shop.refund.as_uri(), "version": 1, "text": shop.refund.read_text()}
    place = {"line": 3, "character": 28}
    params = {"textDocument": document, "position": place, "range": {"start": place, "end": place}, "newName": "x"}
    messages = [
        {"id": 0, "method": "initialize", "params": {"rootUri": shop.root.as_uri()}},
        {"method": "textDocument/didOpen", "params": params},
    ]
    for number, feature in enumerate(["rename", "codeAction", "hover", "references"] * 3, 1):
        messages.append({"id": number, "method": f"textDocument/{feature}", "params": params})
        messages.append({"method": "$/cancelRequest", "params": {"id": number}})
    messages += [{"id": 13, "method": "shutdown"}, {"method": "exit"}]
    done = afv.run("serve", cwd=shop.root, input=b"".join(map(frame, messages)), encoding=None)
    assert sorted(map(int, re.findall(rb'"id":(\d+),"(?:result"|error":{"code":-32800)', done.stdout))) == [*range(14)]
    assert done.stdout.endswith(b'"id":13,"result":null}')


def test_bad_parameters_are_named(editor, shop):
    document = {"textDocument": {"uri": shop.base.as_uri()}}
    with pytest.raises(RequestError, match="params.position.line must be 0 or more"):
        editor.request("textDocument/hover", {**document, "position": {"line": -1, "character": 0}})
    with pytest.raises(RequestError, match=r"params.uris\[0\] must be the URI of a file"):
        editor.request("autoflowview/flows", {"uris": ["untitled:Untitled-1"]})
    editor.notify("textDocument/didOpen", document)
    editor.settle()
    logged = [it["params"]["message"] for it in editor.unasked if it.get("method") == "window/logMessage"]
    assert len(logged) == 1 and "params.textDocument." in logged[0]


def test_files_that_are_not_served_get_empty_answers(editor, shop):
    editor.open(shop.root / "pom.xml")
    for uri in ["jdt://contents/A.class", shop.base.as_uri(), (shop.root / "pom.xml").as_uri()]:
        params = {"textDocument": {"uri": uri}, "position": {"line": 900, "character": 900}}
        for feature in ["completion", "definition", "hover", "references", "codeLens"]:
            assert editor.request(f"textDocument/{feature}", params) is None


def test_half_a_surrogate_pair_keeps_the_buffer_in_step(editor, shop):
    editor.open(shop.refund)
    editor.replace(shop.refund, "@Test", "/* \ud83d \\ud83d */ @Test")
    editor.replace(shop.refund, "payment", "paymnt")
    [found] = editor.settle()[shop.refund]
    assert found["range"]["start"] == {"line": 3, "character": 41}


def test_the_manual_lists_every_custom_method(repository):
    sources = "".join(file.read_text() for file in (repository / "src/server").rglob("*.cpp"))
    manual = (repository / "docs/language-server.md").read_text()
    method = r"autoflowview[/.][a-z]\w+"
    assert set(re.findall(f'"({method})"', sources)) == set(re.findall(f"`({method})`", manual))
