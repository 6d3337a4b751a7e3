"""After each of many random changes, the server must say what a fresh process says of the same text."""

import json
import random
import re
import shutil

import pytest

NAMES = [
    "open",
    "browse",
    "signIn",
    "pay",
    "ship",
    "audit",
    "refund",
    "payment",
    "smoke",
    "people",
    "Base",
    "s.*",
    "é😀",
]
PIECES = ['"', "{", "}", "(", ")", "\r\n", "\n", "/* 😀é */", "/*", "abstract ", "@Ignore ", '@Parameters("p") ', "<"]


class Session:
    """Keeps a mirror on disk of what the editor holds."""

    def __init__(self, editor, shop, mirror, seed):
        self.editor, self.root, self.mirror, self.random = editor, shop.root, mirror, random.Random(seed)
        shutil.copytree(shop.root, mirror)
        self.originals = {it: it.read_text() for it in (shop.base, shop.checkout, shop.refund, shop.admin, shop.suite)}
        self.originals[shop.admin.with_name("Extra.java")] = self.originals[shop.admin].replace("AdminTest", "Extra")

    def edit(self, path):
        if path not in self.editor.texts:
            self.editor.open(path, None if path.exists() else self.originals[path])
        text = self.editor.texts[path]
        choice = self.random.random()
        names = [it.span() for it in re.finditer(r'(?<=")\w+(?=")|(?<=void )\w+|(?<=extends )[\w.]+', text)]
        # No editor puts the cursor between CR and LF.
        places = [at for at in range(len(text) + 1) if text[at - 1 : at + 1] != "\r\n"]
        if choice < 0.55 and names:
            self.editor.edit(path, *self.random.choice(names), self.random.choice(NAMES))
        elif choice < 0.8:
            first = self.random.randrange(len(places))
            last = min(first + self.random.choice([0, 0, 1, 30]), len(places) - 1)
            self.editor.edit(path, places[first], places[last], self.random.choice(PIECES))
        else:
            self.editor.edit(path, 0, len(text), self.originals[path].replace("\n", self.random.choice(["\n", "\r\n"])))

    def change(self):
        path = self.random.choice(list(self.originals))
        choice = self.random.random()
        if choice < 0.7:
            self.edit(path)
        elif choice < 0.8 and path in self.editor.texts:
            self.editor.close(path)
        elif choice < 0.85 and path.suffix == ".java":
            # Only unsaved edits outlast their file.
            if path.exists() and path.read_bytes().decode() == self.editor.texts.get(path):
                self.editor.close(path)
            path.unlink(missing_ok=True)
            self.editor.changed_on_disk(path)
        else:
            path.write_bytes(self.editor.texts.get(path, self.originals[path]).encode())
            self.editor.changed_on_disk(path)
        copy = self.mirror / path.relative_to(self.root)
        if path in self.editor.texts or path.exists():
            copy.write_bytes(self.editor.texts[path].encode() if path in self.editor.texts else path.read_bytes())
        else:
            copy.unlink(missing_ok=True)


def as_checked(root, published):
    severities = [None, "error", "warning", "info"]
    return sorted(
        (path.relative_to(root).as_posix(), it["range"]["start"]["line"] + 1, it["range"]["start"]["character"] + 1)
        + (it["code"], severities[it["severity"]], it["message"])
        for path, found in published.items()
        for it in found
    )


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_answers_equal_a_fresh_analysis(afv, editor, shop, tmp_path, seed):
    session = Session(editor, shop, tmp_path / "mirror" / shop.root.name, seed)
    codes = set()
    for step in range(60):
        for _ in range(session.random.choice([1, 1, 1, 3])):
            session.change()
        fresh = [it for it in afv.json("check", "--all", cwd=session.mirror)["diagnostics"] if it.get("file")]
        expected = [
            (it["file"], it.get("line") or 1, it.get("column") or 1, it["code"], it["severity"], it["message"])
            for it in fresh
        ]
        assert as_checked(shop.root, editor.settle()) == sorted(expected), f"step {step}"
        exported = editor.request("autoflowview/export", {"uris": [shop.root.as_uri()], "format": "json"})
        assert json.loads(exported["content"]) == afv.json("show", cwd=session.mirror), f"step {step}"
        codes |= {it["code"] for it in fresh}
    assert len(codes) >= 5
