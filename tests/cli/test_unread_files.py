"""Every command says which file it could not read, as tests or results may be missing with it."""

import os

import pytest

REPORTS = "target/surefire-reports"
PASS = '<testsuite><testcase classname="shop.CartTest" name="signIn"/></testsuite>'


@pytest.fixture
def built_cart(cart, write):
    return write({"pom.xml": "<project/>", f"{REPORTS}/TEST-shop.CartTest.xml": PASS})


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["results"], 0),
        (["run", "pay", "--dry-run"], 0),
        (["run", "LostTest", "--dry-run"], 2),
        (["show", "--select", "LostTest"], 2),
        (["order", "--select", "LostTest"], 2),
    ],
)
def test_an_unread_source_is_named_once(afv, built_cart, write, arguments, status):
    write({"src/shop/LostTest.java": "class LostTest { @org.testng.annotations.Test void a() {} }".encode("utf-16")})
    done = afv.run(*arguments, cwd=built_cart)
    assert done.returncode == status
    assert done.stderr.count("src/shop/LostTest.java: error: cannot read this file") == 1


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (os.mkfifo, "this report was left out: it is not a regular file"),
        (lambda path: path.symlink_to("gone"), "this report was left out: no such file or directory"),
        (lambda path: path.write_bytes(b"PK\x03\x04\x14<q\x91>\x07"), "this report is not XML"),
    ],
)
def test_a_report_that_is_none_is_named_and_the_run_is_not_green(afv, built_cart, make, message):
    make(built_cart / REPORTS / "TEST-x.xml")
    answer = afv.json("results", cwd=built_cart, timeout=60)
    assert [(found["file"], found["message"]) for found in answer["diagnostics"]] == [
        (f"{REPORTS}/TEST-x.xml", message)
    ]
    assert (answer["run"]["summary"]["passed"], answer["run"]["summary"]["green"]) == (1, False)


@pytest.mark.parametrize(("encoding", "codes"), [("cp1252", ["undecodable-text"]), ("utf-8", [])])
def test_a_message_that_cannot_be_decoded_is_explained(afv, built_cart, write, encoding, codes):
    report = PASS.replace("/>", '><failure message="5 €"/></testcase>')
    write({f"{REPORTS}/TEST-shop.CartTest.xml": report.encode(encoding)})
    answer = afv.json("results", cwd=built_cart)
    assert [found["code"] for found in answer["diagnostics"]] == codes
    assert answer["run"]["summary"]["failed"] == 1
