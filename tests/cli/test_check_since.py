"""`check --since`, against real git repositories."""

import os
import subprocess

import pytest

IMPORT = "import org.testng.annotations.*;\n"
OLD_FAULT = '  @Test(dependsOnMethods = "gone") void pay() {}\n'
NEW_FAULT = '  @Test(dependsOnMethods = "lost") void ship() {}\n'


def cart(*members, name="CartTest"):
    return f"{IMPORT}class {name} {{\n{''.join(members)}}}\n"


def git(folder, *arguments):
    identity = ["-c", "user.name=Ann", "-c", "user.email=ann@example.org", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True).stdout


def commit(folder):
    git(folder, "add", "-A")
    git(folder, "commit", "-qm", "A step")


@pytest.fixture
def shop(write, require):
    require("git")
    folder = write({"src/CartTest.java": cart(OLD_FAULT), ".gitignore": "target/\n"})
    git(folder, "init", "-qb", "main")
    commit(folder)
    return folder


def new_in(afv, folder, *arguments, since="HEAD"):
    found = afv.json("check", "--all", "--since", since, *arguments, cwd=folder)["diagnostics"]
    return [(each["file"], each["line"]) for each in found]


@pytest.mark.parametrize(
    "text",
    [
        "\n\n// A comment\n" + cart("  @Test void add() {}\n", OLD_FAULT),
        cart(OLD_FAULT).replace("\n", "\r\n"),
        cart('  @Test(\n    dependsOnMethods =\n      "gone")\n  void pay() {}\n'),
        cart(OLD_FAULT, "  @Test void gome() {}\n"),
    ],
    ids=["moved", "crlf", "wrapped", "suggested"],
)
def test_an_old_fault_stays_old(afv, shop, write, text):
    write({"src/CartTest.java": text})
    assert afv.run("check", cwd=shop).returncode == 1
    done = afv.run("check", "--since", "HEAD", cwd=shop)
    assert (done.returncode, done.stdout.split(" in ")[0]) == (0, "No new errors or warnings")


def test_a_renamed_file_or_method_brings_nothing_new(afv, shop, write):
    write({"src/CartTest.java": cart(OLD_FAULT.replace(") void", ")\n  void"))})
    commit(shop)
    write({"src/CartTest.java": cart(OLD_FAULT.replace(") void pay", ")\n  void buy"))})
    assert new_in(afv, shop) == []
    git(shop, "checkout", ".")
    (shop / "src/CartTest.java").unlink()
    write({"tests/BasketTest.java": cart(OLD_FAULT.replace(") void", ")\n  void"), name="BasketTest")})
    assert new_in(afv, shop) == new_in(afv, shop, "tests") == []


def test_a_new_fault_fails_and_so_does_a_copy_of_an_old_one(afv, shop, write):
    write({"src/CartTest.java": cart(NEW_FAULT, OLD_FAULT), "src/ATest.java": cart(OLD_FAULT, name="ATest")})
    assert new_in(afv, shop) == [("src/ATest.java", 3), ("src/CartTest.java", 3)]
    assert afv.run("check", "--since", "HEAD", cwd=shop).returncode == 1


def test_a_change_can_break_a_file_that_it_does_not_touch(afv, shop, write):
    suite = '<suite name="s"><test name="t"><classes>\n<class name="ATest"/></classes></test></suite>'
    write({"src/ATest.java": cart("  @Test void a() {}\n", name="ATest"), "testng.xml": suite})
    commit(shop)
    (shop / "src/ATest.java").unlink()
    assert new_in(afv, shop) == [("testng.xml", 2)]


def test_three_dots_mean_the_merge_base(afv, shop, write):
    git(shop, "branch", "topic")
    write({"src/CartTest.java": cart("  @Test void pay() {}\n")})
    commit(shop)
    git(shop, "checkout", "-q", "topic")
    assert new_in(afv, shop, since="main") == [("src/CartTest.java", 3)]
    assert new_in(afv, shop, since="main...") == []


def test_a_root_below_the_top_and_files_that_git_ignores(afv, shop, write):
    write({"src/LocalTest.java": cart(OLD_FAULT, name="LocalTest"), ".git/info/exclude": "LocalTest.java\n"})
    write({"src/CartTest.java": cart(OLD_FAULT, NEW_FAULT)})
    assert new_in(afv, shop / "src", "--root", ".") == [("CartTest.java", 4)]


def test_a_sparse_checkout_is_read_from_git(afv, shop, write):
    write({"base/Base.java": f"{IMPORT}abstract class Base {{ @Test void gone() {{}} }}"})
    write({"src/CartTest.java": cart(OLD_FAULT, name="CartTest extends Base")})
    commit(shop)
    git(shop, "sparse-checkout", "set", "src")
    write({"src/CartTest.java": cart(OLD_FAULT)})
    assert new_in(afv, shop) == [("src/CartTest.java", 3)]


def test_nothing_in_the_repository_is_written(afv, shop, write):
    def state():
        return {file: (file.stat().st_mtime_ns, file.read_bytes()) for file in shop.rglob("*") if file.is_file()}

    write({"src/CartTest.java": cart(OLD_FAULT)})
    before = state()
    assert new_in(afv, shop) == []
    assert state() == before


def refusal(afv, folder, revision, **options):
    done = afv.run("check", "--since", revision, cwd=folder, **options)
    assert (done.returncode, done.stdout) == (2, "")
    return done.stderr


def test_what_cannot_be_compared_is_said(afv, shop, write, tmp_path_factory):
    assert 'git does not know the revision "mian"' in refusal(afv, shop, "mian")
    assert "git does not know the revision" in refusal(afv, shop, "HEAD:src")
    assert "git, which cannot be started" in refusal(afv, shop, "HEAD", env=os.environ | {"PATH": "/none"})
    plain = tmp_path_factory.mktemp("plain")
    assert "git cannot read the history" in refusal(afv, plain, "HEAD")
    write({"README": "Shop"})
    commit(shop)
    git(plain, "clone", "-q", "--depth=1", shop.as_uri(), "clone")
    assert "shallow clone" in refusal(afv, plain / "clone", "HEAD~1")


def test_an_empty_revision_is_not_taken_for_none(afv, shop):
    assert "--since needs a value" in refusal(afv, shop, "")


def test_what_a_sparse_checkout_lacks_is_no_new_fault(afv, shop):
    (shop / "other").mkdir()
    (shop / "other" / "SetUpTest.java").write_text(cart('  @Test(groups = "ready") void a() {}\n', name="SetUpTest"))
    (shop / "src" / "CartTest.java").write_text(cart('  @Test(dependsOnGroups = "ready") void pay() {}\n'))
    commit(shop)
    git(shop, "sparse-checkout", "set", "src")
    assert [each["code"] for each in afv.json("check", cwd=shop)["diagnostics"]] == ["missing-group"]
    assert new_in(afv, shop) == []
