"""Base classes, constants and providers in jars that the real javac and jar have made."""

import os
import subprocess

import pytest
from server.lsp_client import Editor, RequestError

ANNOTATIONS = {
    "org.testng.annotations.Test": """String[] groups() default {}; String[] dependsOnMethods() default {};
        int priority() default 0; String dataProvider() default "";""",
    "org.testng.annotations.BeforeClass": "",
    "org.testng.annotations.DataProvider": "",
    "org.junit.jupiter.api.Test": "",
}
KIT = {
    "Generic": 'public abstract class Generic<T> { @Test(dataProvider = "absent") public void pay(T card) {} }',
    "Base": """public abstract class Base extends Generic<String> implements Rows {
        @BeforeClass protected void connect() { Runnable later = () -> {}; }
        @Test(groups = Names.Groups.LOGIN, priority = -2) public void signIn() {
          switch (hashCode()) { case 1: case 2: case 3: return; default: }
          switch (toString()) { case "a": case "zzz": return; default: }
        }
        @Override @Test(dataProvider = "cards", dependsOnMethods = "signIn") public void pay(String card) {}
      }""",
    "Rows": "public interface Rows { @DataProvider default Object[][] cards() { return null; } }",
    "Names": r"""public class Names {
        public static final long BIG = 1L << 40; public static final double HALF = 0.5;
        public interface Groups { String LOGIN = "log\ud83d\ude00in"; }
      }""",
    "Lists": "public abstract class Lists<K extends Comparable<K>, V> extends Generic<V[]> {}",
    "Plain": "public interface Plain extends Cloneable { default void rest() {} }",
    "Smoke": "@org.junit.jupiter.api.Test public @interface Smoke {}",
}
CART = """package p; import org.testng.annotations.*; import static kit.Names.Groups.*;
public class CartTest extends kit.Base {
  @Test(dependsOnGroups = LOGIN, dataProvider = "cards") public void add(String card) {}
}"""


def pom(name, content=""):
    return f"<project><groupId>g</groupId><artifactId>{name}</artifactId><version>1</version>{content}</project>"


@pytest.fixture(scope="module")
def classes(require, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    sources = {
        f"kit/{name}.java": f"package kit; import org.testng.annotations.*; {text}" for name, text in KIT.items()
    }
    for name, body in ANNOTATIONS.items():
        package, simple = name.rsplit(".", 1)
        retention = "@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)"
        sources[name.replace(".", "/") + ".java"] = (
            f"package {package}; {retention} public @interface {simple} {{{body}}}"
        )
    for path, text in sources.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    subprocess.run([require("javac"), "-d", "classes", *sources], cwd=folder, check=True)
    return folder / "classes"


@pytest.fixture
def shop(write):
    dependency = pom("kit").replace("project", "dependency")
    return write(
        {
            "pom.xml": pom("shop", f"<dependencies>{dependency}</dependencies>"),
            "src/test/java/p/CartTest.java": CART,
            ".m2/repository/g/kit/1/kit-1.pom": pom("kit"),
        }
    )


def install(require, classes, shop, *options):
    jar = shop / ".m2/repository/g/kit/1/kit-1.jar"
    subprocess.run([require("jar"), "--create", "--file", jar, *options, "-C", classes, "kit"], check=True)


def ask(afv, shop, *arguments):
    return afv.json(*arguments, cwd=shop, env={**os.environ, "HOME": str(shop)})


@pytest.mark.parametrize("options", [[], ["--no-compress"]])
def test_a_flow_goes_through_a_jar(afv, require, classes, shop, options):
    install(require, classes, shop, *options)
    [scope] = ask(afv, shop, "show")["scopes"]
    tests = {node["id"]: node for node in scope["nodes"] if node["kind"] == "test"}
    assert sorted(tests) == ["p.CartTest::add", "p.CartTest::pay", "p.CartTest::signIn"]
    assert tests["p.CartTest::signIn"]["library"] == "kit-1.jar"
    assert tests["p.CartTest::signIn"]["groups"] == ["log\N{GRINNING FACE}in"]
    assert scope["lifecycle"][:2] == ["p.CartTest::connect", "p.CartTest::signIn"]
    assert ask(afv, shop, "check")["diagnostics"] == []


def test_a_source_method_overrides_a_generic_one_of_a_jar(afv, require, classes, shop, write):
    install(require, classes, shop)
    text = """public class CartTest extends kit.Lists<String, Integer> implements kit.Rows {{
      @org.testng.annotations.Test(dataProvider = "cards") public void pay({} card) {{}} }}"""

    def inherited_faults(parameter):
        """A fault of a method in a jar stands at the name of the class that runs it."""
        write({"src/test/java/p/CartTest.java": text.format(parameter)})
        return [each["code"] for each in ask(afv, shop, "check")["diagnostics"] if each["line"] == 1]

    assert inherited_faults("Integer[]") == []
    assert inherited_faults("String[]") == ["missing-data-provider"]


def test_an_annotation_from_a_jar_makes_a_junit_test(afv, require, classes, shop, write):
    install(require, classes, shop)
    write({"src/test/java/p/CartTest.java": "package p; class CartTest { @kit.Smoke void opens() {} }"})
    assert [node["id"] for node in ask(afv, shop, "show")["scopes"][0]["nodes"]] == ["p.CartTest::opens"]


def test_an_interface_without_tests_hides_no_method(afv, require, classes, shop, write):
    text = 'class CartTest implements kit.Plain { @org.testng.annotations.Test(dependsOnMethods = "x") void a() {} }'
    write({"src/test/java/p/CartTest.java": text})

    def severities():
        return [each["severity"] for each in ask(afv, shop, "check")["diagnostics"] if each["code"] == "missing-method"]

    assert severities() == ["warning"]
    install(require, classes, shop)
    assert severities() == ["error"]


def test_a_hover_describes_what_a_jar_declares(afv, require, classes, shop, write, monkeypatch):
    install(require, classes, shop)
    write({"src/test/java/p/CartTest.java": CART.replace("dependsOnGroups", 'dependsOnMethods = "pay", groups')})
    monkeypatch.setenv("HOME", str(shop))
    editor, file = Editor(afv.path), shop / "src/test/java/p/CartTest.java"
    try:
        editor.initialize(shop)
        editor.open(file)
        step, provider = (editor.at("textDocument/hover", file, it)["contents"] for it in ('"p|ay"', '"c|ards"'))
        assert "test in kit-1.jar" in step["value"].replace("\\", "")
        assert "data provider in kit-1.jar" in provider["value"].replace("\\", "")
        assert editor.at("textDocument/definition", file, '"p|ay"') == []
    finally:
        editor.quit()


@pytest.mark.parametrize(
    ("base", "reason"),
    [("kit.Base", "kit.Base in kit-1.jar names it too"), ("Object", r"kit.Names\$Groups.LOGIN, a constant in a jar")],
)
def test_a_group_that_a_jar_names_is_not_renamed(afv, require, classes, shop, write, monkeypatch, base, reason):
    install(require, classes, shop)
    used = "" if base == "kit.Base" else ", kit.Names.Groups.LOGIN"
    test = f'@org.testng.annotations.Test(groups = {{"log\N{GRINNING FACE}in"{used}}}) public void add() {{}}'
    write({"src/test/java/p/CartTest.java": f"package p; public class CartTest extends {base} {{ {test} }}"})
    monkeypatch.setenv("HOME", str(shop))
    editor, file = Editor(afv.path), shop / "src/test/java/p/CartTest.java"
    try:
        editor.initialize(shop)
        editor.open(file)
        with pytest.raises(RequestError, match=reason):
            editor.at("textDocument/prepareRename", file, '"|log')
    finally:
        editor.quit()


def test_a_missing_jar_comes_with_the_command_that_fetches_it(afv, shop):
    [missing] = [each for each in ask(afv, shop, "check")["diagnostics"] if each["code"] == "missing-jars"]
    assert missing["message"] == "kit.Base is unknown, and the library g:kit:1 is not downloaded"
    assert "run: mvn " in missing["notes"][0]["message"]


def test_damage_in_a_build_costs_only_its_own_part(afv, write):
    def needs(name):
        return f"<dependencies>{pom(name).replace('project', 'dependency')}</dependencies>"

    own_parent = pom("own", "<relativePath>.</relativePath>").replace("project", "parent")
    modules = {"own": own_parent, "a": needs("b"), "b": needs("a"), "jar": needs("kit"), "healthy": ""}
    listed = "".join(f"<module>{name}</module>" for name in modules)
    jar = ".m2/repository/g/kit/1/kit-1.jar"
    files = {
        "pom.xml": pom("top", f"<packaging>pom</packaging><modules>{listed}</modules>"),
        ".m2/repository/g/kit/1/kit-1.pom": pom("kit"),
        jar: "<html>Sign in to the proxy</html>",
    }
    for name, content in modules.items():
        base = "kit.Base" if name == "jar" else "Object"
        files[f"{name}/pom.xml"] = pom(name, content)
        files[f"{name}/src/test/java/{name}/CartTest.java"] = (
            f"package {name}; public class CartTest extends {base} {{"
            " @org.testng.annotations.Test public void add() {} }"
        )
    folder = write(files)

    shown = {node["id"] for scope in ask(afv, folder, "show")["scopes"] for node in scope["nodes"]}
    assert shown == {f"{name}.CartTest::add" for name in modules}
    found = ask(afv, folder, "check")["diagnostics"]
    warnings = {each["file"]: each["message"] for each in found if each["severity"] != "info"}
    assert warnings == {
        "own/pom.xml": "the parent pom g:own:1 inherits from itself",
        "a/pom.xml": "these modules depend on each other: a -> b -> a (and 1 more like it)",
        "jar/src/test/java/jar/CartTest.java": f"cannot read {folder / jar}: it is cut off, or is not a zip file",
    }
