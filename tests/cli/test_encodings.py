"""Text is read in the encoding that is stated for it."""

import pytest

POM = """<?xml version="1.0" encoding="ISO-8859-1"?><project><artifactId>shop</artifactId>
<properties><project.build.sourceEncoding>{}</project.build.sourceEncoding></properties>
<dependencies><dependency><groupId>org.testng</groupId><artifactId>testng</artifactId><version>7.12.0</version>
</dependency></dependencies></project>"""
FILE = "src/test/java/CartTest.java"


def cart(name, needed=None):
    return f"""import org.testng.annotations.*;
public class CartTest {{
  @Test(description = "{name}") public void {name}() {{}}
  @Test(dependsOnMethods = "{needed or name}") public void pay() {{}}
}}"""


@pytest.mark.parametrize(
    ("stated", "codec", "name"),
    [
        ("Shift_JIS", "shift_jis", "検索機能"),
        ("MS932", "cp932", "表示機能"),
        ("Cp1252", "cp1252", "prüfen"),
        ("windows-1251", "cp1251", "проверка"),
        ("ISO8859_1", "latin-1", "prüfen"),
        ("GBK", "gbk", "测试"),
        ("UTF-16", "utf-16", "prüfen"),
    ],
)
def test_sources_are_read_as_the_build_states(afv, write, stated, codec, name):
    folder = write({"pom.xml": POM.format(stated), FILE: cart(name).encode(codec)})
    answer = afv.json("order", cwd=folder)
    assert (answer["scopes"][0]["order"], answer["diagnostics"]) == ([f"CartTest::{name}", "CartTest::pay"], [])
    assert f"CartTest::{name}" in afv.json("run", "pay", "--dry-run", cwd=folder)["tests"]
    write({FILE: cart(name, "gone").encode(codec)})
    assert afv.run("check", cwd=folder).returncode == 1


def test_each_module_has_its_own_encoding(afv, write):
    folder = write({".git/HEAD": "", "a/pom.xml": POM.format("Cp1252"), "b/pom.xml": POM.format("UTF-8")})
    write({f"a/{FILE}": cart("prüfen").encode("cp1252"), f"b/{FILE}": cart("größe")})
    assert [scope["order"][0] for scope in afv.json("order", cwd=folder)["scopes"]] == [
        "CartTest::prüfen",
        "CartTest::größe",
    ]


@pytest.mark.parametrize(
    ("stated", "codec", "name"),
    [
        ("UTF-8", "cp1252", "prüfen"),
        ("UTF-8", "shift_jis", "検索機能"),
        ("UTF-8", "utf-16", "add"),
        ("Elvish", "cp1252", "prüfen"),
    ],
)
def test_a_test_file_that_cannot_be_decoded_fails_check(afv, write, stated, codec, name):
    folder = write({"pom.xml": POM.format(stated), FILE: cart(name).encode(codec)})
    found = afv.json("check", cwd=folder)["diagnostics"]
    assert [each["code"] for each in found if each["severity"] == "error"] == ["undecodable-text"]


def test_a_stray_byte_in_a_comment_does_no_harm(afv, write):
    folder = write({"pom.xml": POM.format("UTF-8"), FILE: ("// Jürgen\n" + cart("add")).encode("cp1252")})
    assert afv.json("check", cwd=folder)["diagnostics"] == []


def test_a_pom_is_decoded_once(afv, write):
    plugin = """<build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.2.5</version>
    <configuration><suiteXmlFiles><file>prüfen.xml</file></suiteXmlFiles></configuration></plugin></plugins></build>"""
    pom = POM.format("UTF-8").replace("</project>", plugin + "</project>").encode("latin-1")
    suite = '<suite name="s"><test name="t"><classes><class name="CartTest"/></classes></test></suite>'
    folder = write({"pom.xml": pom, FILE: cart("add"), "prüfen.xml": suite})
    assert afv.json("suites", cwd=folder)["tasks"][0]["suiteFiles"] == ["prüfen.xml"]
    assert afv.json("check", cwd=folder)["diagnostics"] == []
