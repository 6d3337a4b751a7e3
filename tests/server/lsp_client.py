"""A small editor for the tests and the benchmark: it talks to a real `autoflowview serve`."""

import json
import queue
import subprocess
import threading
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlparse

Json = Any
WATCHING = {"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}}


class RequestError(Exception):
    def __init__(self, error: Json) -> None:
        super().__init__(error["message"])
        self.code = error["code"]


def path_of(uri: str) -> Path:
    return Path(unquote(urlparse(uri).path))


def position_in(text: str, offset: int) -> Json:
    before = text[:offset].replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return {"line": len(before) - 1, "character": len(before[-1].encode("utf-16-le", "surrogatepass")) // 2}


def offset_in(text: str, position: Json) -> int:
    lines = text.split("\n")
    units = lines[position["line"]].encode("utf-16-le")[: 2 * position["character"]]
    return sum(len(line) + 1 for line in lines[: position["line"]]) + len(units.decode("utf-16-le"))


class Editor:
    def __init__(self, program: Path, *arguments: str) -> None:
        self.process = subprocess.Popen([program, "serve", *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.inbox: queue.Queue[Json] = queue.Queue()
        self.diagnostics: dict[Path, list[Json]] = {}
        self.unasked: list[Json] = []
        self.answers: dict[int, Json] = {}
        self.texts: dict[Path, str] = {}
        self.version = 0
        self.last_id = 0
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        output = self.process.stdout
        assert output
        while header := output.readline():
            output.readline()
            self.inbox.put(json.loads(output.read(int(header.removeprefix(b"Content-Length: ")))))
        self.inbox.put(None)

    def write(self, data: bytes) -> None:
        assert self.process.stdin
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def write_body(self, body: bytes) -> None:
        self.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def send(self, message: Json) -> None:
        self.write_body(json.dumps({"jsonrpc": "2.0", **message}).encode())

    def notify(self, method: str, params: Json = None, **fields: Json) -> None:
        self.send({"method": method, "params": params, **fields})

    def receive(self) -> Json:
        message = self.inbox.get(timeout=120)
        assert message is not None, f"the server ended with status {self.process.wait()}"
        if message.get("method") == "textDocument/publishDiagnostics":
            self.diagnostics[path_of(message["params"]["uri"])] = message["params"]["diagnostics"]
        if "method" in message or message["id"] is None:
            self.unasked.append(message)
        else:
            self.answers[message["id"]] = message
        return message

    def send_request(self, method: str, params: Json = None) -> int:
        self.last_id += 1
        self.notify(method, params, id=self.last_id)
        return self.last_id

    def result_of(self, request_id: int) -> Json:
        while request_id not in self.answers:
            self.receive()
        answer = self.answers.pop(request_id)
        if "error" in answer:
            raise RequestError(answer["error"])
        return answer["result"]

    def request(self, method: str, params: Json = None) -> Json:
        return self.result_of(self.send_request(method, params))

    def initialize(self, *folders: Path, **params: Json) -> Json:
        listed = [{"uri": folder.as_uri(), "name": folder.name} for folder in folders]
        result = self.request("initialize", {"capabilities": WATCHING, "workspaceFolders": listed, **params})
        self.notify("initialized", {})
        return result

    def _next_version(self, path: Path) -> Json:
        self.version += 1
        return {"uri": path.as_uri(), "version": self.version}

    def open(self, path: Path, text: str | None = None) -> None:
        self.texts[path] = path.read_bytes().decode("utf-8-sig", "replace") if text is None else text
        self.notify("textDocument/didOpen", {"textDocument": {**self._next_version(path), "text": self.texts[path]}})

    def edit(self, path: Path, start: int, end: int, new: str) -> None:
        text = self.texts[path]
        change = {"range": {"start": position_in(text, start), "end": position_in(text, end)}, "text": new}
        self.texts[path] = text[:start] + new + text[end:]
        self.notify("textDocument/didChange", {"textDocument": self._next_version(path), "contentChanges": [change]})

    def replace(self, path: Path, old: str, new: str) -> None:
        start = self.texts[path].index(old)
        self.edit(path, start, start + len(old), new)

    def apply(self, workspace_edit: Json) -> None:
        """Opens the files that it changes, and leaves them unsaved."""
        versioned = {it["textDocument"]["uri"]: it["edits"] for it in workspace_edit.get("documentChanges", [])}
        for uri, edits in workspace_edit.get("changes", versioned).items():
            if (path := path_of(uri)) not in self.texts:
                self.open(path)
            for edit in reversed(edits):
                start, end = (offset_in(self.texts[path], edit["range"][side]) for side in ("start", "end"))
                self.edit(path, start, end, edit["newText"])

    def close(self, path: Path) -> None:
        del self.texts[path]
        self.notify("textDocument/didClose", {"textDocument": {"uri": path.as_uri()}})

    def changed_on_disk(self, path: Path) -> None:
        changes = [{"uri": path.as_uri(), "type": 2 if path.exists() else 3}]
        self.notify("workspace/didChangeWatchedFiles", {"changes": changes})

    def at(self, method: str, path: Path, marked: str, **params: Json) -> Json:
        """Asks at the `|` of `marked`, which is a piece of the open file."""
        text = self.texts[path]
        position = position_in(text, text.index(marked.replace("|", "", 1)) + marked.index("|"))
        return self.request(method, {"textDocument": {"uri": path.as_uri()}, "position": position, **params})

    def first_diagnostics(self) -> list[Json]:
        """The first that are published for the latest edit."""
        while (params := self.receive().get("params") or {}).get("version") != self.version:
            pass
        return list(params["diagnostics"])

    def settle(self) -> dict[Path, list[Json]]:
        self.request("autoflowview/check")
        return {path: found for path, found in self.diagnostics.items() if found}

    def quit(self) -> int:
        assert self.process.stdin
        self.request("shutdown")
        self.notify("exit")
        self.process.stdin.close()
        return self.process.wait(timeout=60)
