"""How `diff` and `run --changed` read revisions."""

import os

import pytest
from shop_repository import CART, cart, java, needs, pom, step

COMMANDS = [["diff"], ["run", "--dry-run", "--changed"]]


@pytest.fixture
def branches(shop):
    """`main` and `topic` have each added a test since they parted, and the working tree of `topic` another."""
    shop.commit(pom() | cart(step("base"))).git("branch", "topic")
    shop.commit(cart(step("base"), step("ofMain"))).git("checkout", "-q", "topic")
    return shop.commit(cart(step("base"), step("ofTopic"))).write(java("NewTest", step("untracked")))


def test_revisions_mean_what_they_mean_to_git(branches):
    expected = {
        "main": ("ofTopic untracked", "ofMain"),
        "main...": ("ofTopic untracked", ""),
        "main topic": ("ofTopic", "ofMain"),
        "main..topic": ("ofTopic", "ofMain"),
        "main..": ("ofTopic", "ofMain"),
        "..main": ("ofMain", "ofTopic"),
        "main...topic": ("ofTopic", ""),
        "main... topic": ("ofTopic", ""),
        "...main": ("ofMain", ""),
        "...": ("untracked", ""),
        "HEAD HEAD": ("", ""),
    }
    for revisions, tests in expected.items():
        answer = branches.json(*revisions.split())
        found = tuple(" ".join(each.split("::")[1] for each in answer[key]) for key in ("added", "removed"))
        assert found == tests, revisions
    assert branches.changes(":/A step", ":/A step") == {}


def refusal(shop, *arguments, **options):
    done = shop.run(*arguments, **options)
    assert (done.returncode, done.stdout) == (2, "")
    return done.stderr


@pytest.mark.parametrize("command", COMMANDS, ids=["diff", "run"])
def test_what_cannot_be_compared_is_said(branches, command, tmp_path_factory):
    assert 'git does not know the revision "mian"' in refusal(branches, *command, "mian")
    assert "git, which cannot be started" in refusal(branches, *command, "HEAD", env=os.environ | {"PATH": "/none"})
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    branches.git("clone", "-q", "--depth=1", "--no-single-branch", branches.folder.as_uri(), elsewhere)
    assert "shallow clone" in refusal(branches, *command, "HEAD~1", below=elsewhere)
    assert "shallow clone" in refusal(branches, *command, "origin/main...", below=elsewhere)
    assert "did you mean origin/main?" in refusal(branches, *command, "main", below=elsewhere)
    (elsewhere / ".git").rename(elsewhere / "no-git")
    assert "not a git repository" in refusal(
        branches, *command, "HEAD", below=elsewhere, env=os.environ | {"LC_ALL": "C"}
    )


def test_bad_usage_is_said(branches):
    assert "needs a git revision" in refusal(branches, "diff")
    assert "a revision is empty" in refusal(branches, "diff", "")
    assert "at most two" in refusal(branches, "diff", "a", "b", "c")
    assert "takes no other revision" in refusal(branches, "diff", "main..topic", "HEAD")
    assert "seven" in refusal(branches, "diff", "--new-testng", "seven")
    assert "--changed needs a value" in refusal(branches, "run", "--changed", "")
    assert "is a range" in refusal(branches, "run", "--changed", "main..topic")
    assert "only one of them" in refusal(branches, "run", "--changed", "HEAD", "--failed")


def test_neither_the_working_tree_nor_the_index_is_touched(branches):
    def state():
        return {
            file: (file.stat().st_mtime_ns, file.is_file() and file.read_bytes()) for file in branches.folder.rglob("*")
        }

    branches.write(cart(step("staged"))).git("add", CART)
    # Most of git's commands would refresh the index for a file that was only saved again.
    branches.write(pom() | cart(step("unstaged")))
    before = state()
    assert branches.changes("main...")["added"] == ["CartTest::unstaged", "NewTest::untracked"]
    assert "ofMain" in branches.text("topic", "main", "--format", "html")
    assert branches.run("run", "--dry-run", "--changed", "HEAD").returncode == 0
    assert state() == before


def test_a_project_can_lie_in_a_folder_of_the_repository(shop):
    for module in "qa/", "other/":
        shop.commit(pom(module=module) | java(f"{module[:-1]}Test", step("a"), module=module))
    for module in "qa/", "other/":
        shop.write(java(f"{module[:-1]}Test", step("a"), step("b"), module=module))
    for root in [], ["--root", "."]:
        assert shop.changes("HEAD", *root, below="qa") == {"added": ["qaTest::b"]}
    assert "qaTest  src/test/java/shop/qaTest.java" in shop.text(below="qa")
    assert shop.changes("HEAD~", below="other") == {"added": ["otherTest::a", "otherTest::b"]}
    assert shop.changes("HEAD", "HEAD~", below="other") == {"removed": ["otherTest::a"]}


def test_a_checkout_with_crlf_has_not_changed(shop):
    members = [step("open"), step("pay", needs("gone"))]
    shop.commit(pom() | cart(*members)).git("config", "core.autocrlf", "true")
    shop.write({CART: None}).git("checkout", ".")
    assert b"\r\n" in (shop.folder / CART).read_bytes()
    for _ in "as checked out", "saved again":
        assert shop.text() == "No flow changes since HEAD.\n"
        assert "nothing to run" in shop.run("run", "--changed", "HEAD").stderr
        os.utime(shop.folder / CART, (1, 1))
    shop.write({CART: (shop.folder / CART).read_bytes().replace(b"void open", b"void begin")})
    assert shop.lines() == ["~ begin is renamed from open"]


def test_what_a_sparse_checkout_lacks_is_not_removed(shop):
    shop.commit(pom(module="app/") | java("ATest", step("a"), module="app/"))
    shop.commit(pom(module="web/") | java("BTest", step("b"), module="web/")).git("sparse-checkout", "set", "app")
    shop.write(java("ATest", step("c"), module="app/"))
    assert shop.changes(more=["notes", "diagnostics"]) == {"added": ["ATest::c"], "removed": ["ATest::a"]}
