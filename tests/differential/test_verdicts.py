"""`check` gives an error for just those signatures and suite files that fail in the real TestNG."""

import os
from pathlib import Path

import pytest
from oracle import JAVA_OPTIONS, Oracle, class_path, run

TYPES = {"S": "String", "O": "@Optional String", "I": "int", "M": "Method", "C": "ITestContext", "X": "XmlTest"}
SIGNATURES = ["", "S", "O", "M", "C", "SS", "SO", "OS", "OI", "MS", "OM", "MM", "SC", "MMS", "SSO", "OMM"]
IMPORTS = """import org.testng.*; import org.testng.annotations.*; import org.testng.annotations.Optional;
import org.testng.xml.*; import java.lang.reflect.*; import java.util.*; import java.util.stream.*;\n"""
TEST = "@Test public void add() {}"
FED = '@Test(dataProvider = "rows") public void add(String item) {}'
NEEDS_URL = '@Test @Parameters("url") public void add(String url) {}'
ROW = 'new Object[] {"tea"}'
RETURNS = {
    "void": "",
    "String": '"tea"',
    "int[]": "new int[] {1}",
    "String[]": 'new String[] {"tea"}',
    "Object": f"new Object[][] {{{ROW}}}",
    "List<Object[]>": f"Collections.singletonList({ROW})",
    "Stream<Object[]>": f"Collections.singletonList({ROW}).stream()",
    "Iterator<Object[]>": f"Collections.singletonList({ROW}).iterator()",
}
SET_UPS = [
    'context.getCurrentXmlTest().addParameter("url", "a");',
    'context.getCurrentXmlTest().addParameter("other", "a");',
    'context.getCurrentXmlTest().setParameters(new HashMap<>(Map.of("url", "a")));',
    'context.getCurrentXmlTest().getLocalParameters().put("url", "a");',
    '\n// context.getCurrentXmlTest().addParameter("url", "a");\n',
    "Settings.fill(context);",
]
HELPERS = {
    "Settings": 'public class Settings { static void fill(ITestContext c) { c.getCurrentXmlTest().addParameter("url", "a"); } }',
    "Shots": "public class Shots extends TestListenerAdapter {}",
    "Again": "public class Again implements IRetryAnalyzer { public boolean retry(ITestResult r) { return false; } }",
    "GivesUrl": """public class GivesUrl implements ISuiteListener { public void onFinish(ISuite suite) {}
        public void onStart(ISuite suite) { suite.getXmlSuite().getParameters().put("url", "a"); } }""",
}
PARAMETERS = "".join(f'<parameter name="p{index}" value="1"/>' for index in range(4))
CLASSES = '<classes><class name="#"/></classes>'


def suite(content=CLASSES, head=""):
    return f'<suite name="s">{PARAMETERS}{head}<test name="t">{content}</test></suite>'


def listener(name):
    return suite(head=f'<listeners><listener class-name="{name}"/></listeners>')


def declared(encoding):
    return f'<?xml version="1.0" encoding="{encoding}"?>'


SUITES = [
    "",
    suite(head='<parameter name="q" value="a&b"/>'),
    suite(head='<parameter name="q" value="a&amp;b"/>'),
    suite(head='<parameter name="q" value="a<b"/>'),
    suite(head='<parameter name="q" value="&nbsp;"/>'),
    suite(head='<parameter name="q" name="r" value="a"/>'),
    suite(head="<!-- a -- b -->"),
    suite(head="<!-- a - b & c -->"),
    "\n" + declared("UTF-8") + suite(),
    "\n" + suite(),
    "\ufeff" + declared("UTF-8") + suite().replace(">", ">\r\n"),
    "<<<<<<< HEAD\n" + suite(),
    suite(head="\n<<<<<<< HEAD\n=======\n>>>>>>> topic\n"),
    suite() + suite(),
    suite() + "x",
    suite(head="<!-- \udcfc -->"),
    declared("windows-1252") + suite(head="<!-- \udcfc -->"),
    declared("US-ASCII") + suite(head="<!-- \udcfc -->"),
    suite(f'<parameter name="q" value="a">{CLASSES}</parameter>'),
    suite('<class name="#"/>'),
    suite().replace('name="t"', 'name="t" thread-count="many"'),
    suite().replace('name="s"', 'name="s" verbose="high"'),
    suite(head='<parameter name="q"/>'),
    suite(head='<listener class-name="Shots"/>'),
    suite(head=CLASSES),
    suite(head='<groups><dependencies><group name="a" depends-on="b"/></dependencies></groups>'),
    suite("<run/>" + CLASSES),
    suite(f"<unknown>{CLASSES}</unknown>"),
    listener("Shots"),
    listener("Shot"),
    listener("Again"),
    listener("org.testng.reporters.ExitCodeListener"),
    suite("<classes/>"),
    suite('<packages><package name="nowhere"/></packages>'),
    suite('<groups><run><include name="none"/></run></groups>' + CLASSES),
    suite('<classes><class name="#"><methods><exclude name="add"/></methods></class></classes>'),
]


def arguments(signature):
    return ", ".join(f"{TYPES[letter]} a{index}" for index, letter in enumerate(signature))


def signature_cases():
    for signature in SIGNATURES:
        for count in range(min(len(signature), 2) + 2):
            names = "@Parameters({" + ", ".join(f'"p{index}"' for index in range(count)) + "})" if count else ""
            yield f"@Test {names} public void add({arguments(signature)}) {{}}"
            yield f"@BeforeMethod {names} public void open({arguments(signature)}) {{}} {TEST}"
            if not set(signature) & set("MC"):
                yield f"@Factory {names} public static Object[] make({arguments(signature)}) {{ return new Object[0]; }} {TEST}"
                if count:
                    yield f"{names} public #({arguments(signature)}) {{}} {TEST}"
    for signature in ["M", "MC", "S", "X"]:
        yield f"@DataProvider public Object[][] rows({arguments(signature)}) {{ return new Object[][] {{{ROW}}}; }} {FED}"
    for returned, value in RETURNS.items():
        yield f"@DataProvider public {returned} rows() {{ return {value}; }} {FED}"
    for body in SET_UPS:
        yield f"@BeforeTest public void open(ITestContext context) {{ {body} }} {NEEDS_URL}"


CASES = [(members, suite()) for members in signature_cases()]
CASES += [(TEST, text) for text in SUITES] + [(NEEDS_URL, listener("GivesUrl")), (NEEDS_URL, listener("Shots"))]


@pytest.fixture(scope="module")
def project(tmp_path_factory, require):
    require("javac")
    folder = tmp_path_factory.mktemp("verdicts")
    for name, text in HELPERS.items():
        (folder / f"{name}.java").write_text(IMPORTS + text)
    for number, (members, text) in enumerate(CASES):
        name = f"C{number}"
        (folder / f"{name}.java").write_text(IMPORTS + f"public class # {{ {members} }}".replace("#", name))
        (folder / f"testng-{name}.xml").write_bytes(text.replace("#", name).encode(errors="surrogateescape"))
    return folder, Oracle(folder / "out", [Path(__file__).with_name("Verdicts.java"), *folder.glob("*.java")]).classes


@pytest.mark.parametrize("version", ["7.12.0", "6.14.3"])
def test_verdicts(afv, project, version):
    folder, classes = project
    names = [f"C{number}" for number in range(len(CASES))]
    paths = "".join(f"{folder}/testng-{name}.xml\n" for name in names)
    real = run(["java", *JAVA_OPTIONS, "-cp", f"{class_path(version)}{os.pathsep}{classes}", "Verdicts"], paths).split()
    ours = dict.fromkeys(names, "passes")
    for finding in afv.json("check", "--all", "--testng-version", version, cwd=folder)["diagnostics"]:
        name = Path(finding["file"]).stem.removeprefix("testng-")
        if finding["severity"] != "info" and ours[name] != "fails":
            ours[name] = "fails" if finding["severity"] == "error" else "empty"
    assert set(real) == {"passes", "fails", "empty"}
    differences = [
        f"{verdict}, not {ours[name]}: {members} {text.replace(PARAMETERS, '')!r}"
        for (members, text), name, verdict in zip(CASES, names, real, strict=True)
        if ours[name] != verdict
    ]
    assert not differences, "\n".join(differences)
