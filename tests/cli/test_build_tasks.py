"""`suites`, and what `order` and `show` say about the tasks of a build."""

import re

import pytest

POM = """<project><groupId>shop</groupId><artifactId>{name}</artifactId><version>1</version>
  <dependencies><dependency><groupId>org.testng</groupId><artifactId>testng</artifactId><version>7.5.1</version>
  </dependency></dependencies>
  <build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.2.5</version>
    <configuration><excludedGroups>broken</excludedGroups></configuration></plugin></plugins></build>
  <profiles><profile><id>nightly</id><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId>
    <configuration><suiteXmlFiles><suiteXmlFile>nightly.xml</suiteXmlFile></suiteXmlFiles></configuration>
  </plugin></plugins></build></profile></profiles></project>"""
SOURCES = {
    "CartTest": '@Test public void add() {} @Test(groups = "broken") public void drop() {}'
    " @Test(enabled = false) public void old() {}",
    "Soak": "@Test public void soak() {}",
    "Lost": '@Test public void find() {} @Test(dependsOnMethods = "find") public void keep() {}',
}
BY_GROUPS = "the build's groups leave it out"


def java(folder, name, body):
    text = f"package p; import org.testng.annotations.*; public class {name} {{ {body} }}"
    return {f"{folder}/src/test/java/p/{name}.java": text}


def module(name):
    files = {
        f"{name}/pom.xml": POM.format(name=name.replace(" ", "-")),
        f"{name}/nightly.xml": '<suite name="s"><test name="Night"><classes><class name="p.Soak"/></classes></test>'
        "</suite>",
    }
    for class_name, body in SOURCES.items():
        files |= java(name, class_name, body)
    return files


@pytest.fixture
def shop(write):
    return write(module("my shop") | {".git/HEAD": ""}) / "my shop"


def ordered(afv, *arguments, cwd):
    scopes = afv.json("order", *arguments, cwd=cwd)["scopes"]
    return [(scope.get("task"), scope["order"]) for scope in scopes]


def test_suites_lists_each_task_and_what_none_runs(afv, shop):
    answer = afv.json("suites", cwd=shop)
    assert [(it["command"], it["suiteFiles"], it["tests"]) for it in answer["tasks"]] == [
        (["mvn", "test"], [], ["p.CartTest::add"]),
        (["mvn", "test", "-Pnightly"], ["my shop/nightly.xml"], ["p.Soak::soak"]),
    ]
    assert {(it["module"], it["commandFolder"]) for it in answer["tasks"]} == {("my shop", "my shop")}
    assert [it["id"] for it in answer["neverRun"]] == ["p.CartTest::drop", "p.Lost::find", "p.Lost::keep"]
    assert answer["neverRun"][0]["why"] == BY_GROUPS
    assert [(it["id"], it["why"]) for it in answer["disabled"]] == [("p.CartTest::old", "disabled")]

    done = afv.run("suites", cwd=shop)
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(
        r"\n  mvn test\n +p.CartTest  add\n.*profile nightly.*nightly.xml\n  mvn test -Pnightly\n +p.Soak  soak\n"
        r".*never run  3 tests.*p.Lost  find, keep\n",
        done.stdout,
        re.DOTALL,
    )


@pytest.mark.parametrize(
    ("shell", "line"),
    [
        ("posix", "(cd 'my shop' && mvn test '-Dsite=a b')"),
        ("cmd", 'pushd "my shop" && (mvn test "-Dsite=a b" & popd)'),
    ],
)
def test_a_command_has_the_users_arguments_and_its_folder(afv, shop, shell, line):
    assert f"\n  {line}\n" in afv.run("suites", "--shell", shell, "--", "-Dsite=a b", cwd=shop.parent).stdout


def test_a_selector_asks_what_runs_a_step(afv, shop):
    answer = afv.json("suites", "--select", "soak", cwd=shop)
    assert ([it["profile"] for it in answer["tasks"]], answer["neverRun"]) == (["nightly"], [])
    answer = afv.json("suites", "--select", "keep", cwd=shop)
    assert (answer["tasks"], [it["id"] for it in answer["neverRun"]]) == ([], ["p.Lost::keep"])
    assert re.search(r"^No task.*disabled.*old", afv.run("suites", "-s", "old", cwd=shop).stdout, re.DOTALL)


def test_a_path_within_a_module_asks_what_runs_its_tests(afv, shop):
    answer = afv.json("suites", "src/test/java/p/Soak.java", cwd=shop)
    assert ([it["tests"] for it in answer["tasks"]], answer["neverRun"]) == ([["p.Soak::soak"]], [])


def test_many_modules_are_summarised_unless_all_are_wanted(afv, write):
    files = {".git/HEAD": ""}
    for number in range(30):
        files |= module(f"m{number}") | java(f"m{number}", f"Lost{number}", "@Test public void find() {}")
    folder = write(files)
    brief = afv.run("suites", cwd=folder).stdout
    assert len(brief.splitlines()) < 45
    assert "30 tests in 30 modules" in brief
    assert "--all" in brief
    whole = afv.run("suites", "--all", cwd=folder).stdout
    assert whole.count("mvn test -Pnightly") == 30
    assert all(f"p.Lost{number}  find" in whole for number in range(30))


def test_a_doubt_of_several_tasks_is_said_once(afv, write):
    pom = (
        "<project><parent><groupId>absent.test</groupId><artifactId>firm</artifactId><version>1</version></parent>"
        "<artifactId>{}</artifactId></project>"
    )
    files = {".git/HEAD": ""}
    for name in "ab":
        files |= {f"{name}/pom.xml": pom.format(name)} | java(name, "CartTest", "@Test public void add() {}")
    text = afv.run("suites", cwd=write(files)).stdout
    assert text.count("not certain [1]") == 2
    assert text.count("\n  [1] ") == 1
    assert "absent.test:firm" in text


def test_order_gives_a_doubt_of_several_tests_once(afv, write):
    tests = "".join(f'<test name="{name}"><classes><class name="p.Lost"/></classes></test>' for name in "abc")
    suite = f'<suite name="s" parallel="methods">{tests}</suite>'
    text = afv.run("order", "all.xml", cwd=write({"all.xml": suite} | java(".", "Lost", SOURCES["Lost"]))).stdout
    assert (text.count("several threads"), text.count("not certain, for 1 reason given above.")) == (1, 2)


def test_order_is_that_of_the_build_under_its_arguments(afv, shop):
    assert ordered(afv, cwd=shop) == [("default-test", ["p.CartTest::add"])]
    text = afv.run("order", "--", "-Pnightly", cwd=shop).stdout
    assert re.match(r"── Night .*\ntask default-test: mvn test -Pnightly\n\nSoak  p\n  1  soak\n", text)
    assert "assumed" not in text
    [(task, everything)] = ordered(afv, "--all", cwd=shop)
    assert (task, len(everything)) == (None, 5)


def test_order_says_when_the_build_runs_nothing(afv, write):
    done = afv.run("order", "--", "-DskipTests", cwd=write(module("a") | module("b") | {".git/HEAD": ""}))
    assert (done.returncode, done.stdout) == (0, "")
    assert "the build runs none of these tests" in done.stderr


def test_a_step_that_the_build_leaves_out_is_ordered_when_it_is_named(afv, shop):
    assert ordered(afv, "-s", "add", cwd=shop) == [("default-test", ["p.CartTest::add"])]
    assert ordered(afv, "-s", "drop", cwd=shop) == [(None, ["p.CartTest::drop"])]
    assert ordered(afv, "-s", "CartTest", cwd=shop) == [
        ("default-test", ["p.CartTest::add"]),
        (None, ["p.CartTest::drop"]),
    ]
    assert f"The build does not run this: {BY_GROUPS}." in afv.run("order", "-s", "drop", cwd=shop).stdout
    for named in (["-s", "Lost"], ["src/test/java/p/Lost.java"]):
        text = afv.run("order", *named, cwd=shop).stdout
        assert re.search(r"The build does not run this.*find\n.*keep\n", text, re.DOTALL)
    assert "`autoflowview suites`" in afv.run("order", "-s", "soak", cwd=shop).stdout.replace("\n", " ")
    assert 'did you mean "keep"?' in afv.run("order", "-s", "keeq", cwd=shop).stderr


@pytest.mark.parametrize("output_format", ["text", "svg", "dot", "mermaid"])
def test_show_marks_a_test_but_a_whole_flow_only_once(afv, write, output_format):
    files = module("shop")
    files["shop/pom.xml"] = re.sub("<profiles>.*</profiles>", "", files["shop/pom.xml"], flags=re.DOTALL)
    del files["shop/nightly.xml"]
    text = afv.run("show", "-s", "Lost", "-s", "CartTest", "-f", output_format, cwd=write(files) / "shop").stdout
    assert (text.count("s patterns leave its class"), text.count("s groups leave it out")) == (1, 1)


def test_json_keeps_the_meaning_of_runs(afv, shop):
    nodes = {node["id"]: node for node in afv.json("show", cwd=shop)["scopes"][0]["nodes"]}
    assert (nodes["p.CartTest::drop"]["runs"], nodes["p.CartTest::drop"]["whyLeftOut"]) == (True, BY_GROUPS)
    assert "whyLeftOut" not in nodes["p.Soak::soak"]


def test_a_version_that_nothing_states_is_shown_as_assumed(afv, cart):
    assert "(assumed)" in afv.run("order", cwd=cart).stdout
    assert afv.json("show", cwd=cart)["scopes"][0]["frameworkVersionIsAssumed"]
    assert "frameworkVersionIsAssumed" not in afv.json("show", "--testng-version", "7.5", cwd=cart)["scopes"][0]


def test_check_takes_build_arguments(afv, shop):
    body = '@Parameters("site") @Test public void visit(String site) {}'
    for name, text in java(".", "Soak", body).items():
        (shop / name).write_text(text)

    def codes(*arguments):
        done = afv.run("check", *arguments, cwd=shop)
        return re.findall(r"\[(missing-parameter)\]", done.stdout)

    assert codes() == ["missing-parameter"]
    assert codes("--", "-Dsite=qa") == []


GRADLE = "plugins { id 'java' }\ndependencies { testImplementation 'org.testng:testng:+' }\ntest { useTestNG() }"


@pytest.mark.parametrize(
    ("name", "script", "is_certain"),
    [
        ("init.d/slow.gradle", "allprojects { tasks.withType(Test) { useTestNG { excludeGroups 'slow' } } }", False),
        ("init.gradle", "allprojects { afterEvaluate { test.exclude '**/Slow*' } }", False),
        ("init.d/mirror.gradle", "allprojects { repositories { maven { url 'file:/mirror/latest' } } }", True),
        ("init.d/slow.gradle.off", "allprojects { test.enabled = false }", True),
    ],
)
def test_an_init_script_of_the_user_may_change_what_gradle_runs(afv, write, name, script, is_certain):
    folder = write({"build.gradle": GRADLE, f"home/{name}": script} | java(".", "Soak", SOURCES["Soak"]))
    [task] = afv.json("suites", "--", "-g", folder / "home", cwd=folder)["tasks"]
    assert ("doubts" not in task) == is_certain


def test_a_lock_file_fixes_the_version_of_testng(afv, write):
    lock = (
        "# Generated\r\norg.testng:testng:7.4.0=tools\r\norg.testng:testng:6.14.3=other,testRuntimeClasspath\r\nempty="
    )
    locks_all = "\ndependencyLocking { lockAllConfigurations() }"
    folder = write({"build.gradle": GRADLE + locks_all, "gradle.lockfile": lock} | java(".", "Soak", SOURCES["Soak"]))
    [scope] = afv.json("order", cwd=folder)["scopes"]
    assert (scope["frameworkVersion"], scope.get("frameworkVersionIsAssumed")) == ("6.14.3", None)


@pytest.mark.parametrize(
    ("entries", "codes"),
    [
        ("", ["missing-listener"]),
        ("<additionalClasspathElements><e>lib/corp.jar</e></additionalClasspathElements>", []),
    ],
)
def test_a_listener_may_be_in_an_additional_class_path_entry(afv, write, entries, codes):
    listener = "<properties><property><name>listener</name><value>corp.Shots</value></property></properties>"
    pom = POM.format(name="shop").replace("<excludedGroups>broken</excludedGroups>", listener + entries)
    testng = "home/org/testng/testng/7.5.1/testng-7.5.1"
    library = {f"{testng}.pom": "<project/>", f"{testng}.jar": b"PK\5\6" + bytes(18)}
    folder = write({"shop/pom.xml": pom.split("<profiles>")[0] + "</project>"} | library)
    write(java("shop", "CartTest", SOURCES["Soak"]))
    found = afv.json("check", "--", f"-Dmaven.repo.local={folder / 'home'}", cwd=folder / "shop")["diagnostics"]
    assert [each["code"] for each in found if each["severity"] != "info"] == codes


@pytest.mark.parametrize(
    ("groups", "steps"),
    [
        ('<include name="smoke"/>', ["always", "forSmoke", "add"]),
        ('<include name="other"/>', ["always", "add"]),
        ('<include name="smoke"/><exclude name="db"/>', ["always", "add"]),
    ],
)
def test_an_exported_suite_has_only_the_set_up_that_its_suite_runs(afv, write, groups, steps):
    body = """@BeforeClass(alwaysRun = true) public void always() {} @BeforeClass public void plain() {}
      @BeforeMethod(groups = {"db", "smoke"}) public void forSmoke() {} @Test(groups = "smoke") public void add() {}"""
    suite = f"""<suite name="s"><test name="t"><groups><run>{groups}</run></groups><classes>
      <class name="p.CartTest"><methods><include name="add"/></methods></class></classes></test></suite>"""
    folder = write({"testng.xml": suite} | java(".", "CartTest", body))
    assert afv.run("show", "testng.xml", "--select", "add", "-o", "picked.xml", cwd=folder).returncode == 0
    for file in ["testng.xml", "picked.xml"]:
        [scope] = afv.json("order", file, cwd=folder)["scopes"]
        assert scope["lifecycle"] == [f"p.CartTest::{step}" for step in steps], file
