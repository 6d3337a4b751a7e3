"""What `run --changed` chooses. tests/data/builds/change has the real build run such a choice."""

import pytest
from shop_repository import CART, cart, java, needs, pom, runs_suite, short, step, suite

PROJECT = (
    pom("<excludedGroups>live</excludedGroups>")
    | java("LoginTest", step("signIn", 'groups = "login"'), step("signOut"))
    | cart(step("pay", 'groups = "paid", dependsOnGroups = "login"'))
    | java("ShipTest", step("pack"), step("ship", f'dependsOnGroups = "paid", {needs("pack")}'), step("track"))
    | java("Steps", kind="interface")
    | java("Base", kind="abstract class", heritage="implements Steps")
    | java("HelpTest", step("read"), heritage="extends Base")
    | {"src/main/java/shop/Cart.java": "package shop; class Cart {}"}
)


@pytest.fixture
def project(shop):
    return shop.commit(PROJECT)


def chosen(project, *arguments):
    plan = project.afv.json("run", "--dry-run", "--changed", *(arguments or ["HEAD"]), cwd=project.folder)
    return sorted(short(each) for each in plan["tests"]), plan["notes"]


def edit(project, name):
    file = f"src/test/java/shop/{name}.java"
    project.write({file: PROJECT[file] + "// An edit\n"})


def test_a_changed_test_runs_with_what_it_needs_and_what_needs_it(project):
    edit(project, "CartTest")
    tests, notes = chosen(project)
    assert tests == ["CartTest::pay", "LoginTest::signIn", "ShipTest::pack", "ShipTest::ship"]
    assert "does not follow production code" in notes[0]


@pytest.mark.parametrize("name", ["Base", "Steps"])
def test_a_changed_supertype_counts(project, name):
    edit(project, name)
    assert chosen(project)[0] == ["HelpTest::read"]


SET_UP = {
    "suite": ("@BeforeSuite", ["HelpTest::read", "LoginTest::signIn", "LoginTest::signOut"]),
    "test": ("@AfterTest", ["LoginTest::signIn", "LoginTest::signOut"]),
    "group": ('@BeforeGroups("login")', ["LoginTest::signIn"]),
    "class": ("@BeforeClass", []),
}


@pytest.mark.parametrize(("annotation", "expected"), SET_UP.values(), ids=SET_UP)
def test_a_changed_set_up_class_selects_the_tests_that_it_surrounds(shop, annotation, expected):
    suite_file = {"all.xml": suite(login="Boot LoginTest", help="HelpTest")}
    project = shop.commit(PROJECT | pom(runs_suite("all.xml")) | suite_file | java("Boot"))
    project.write(java("Boot", f"{annotation} public void start() {{}}"))
    assert chosen(project)[0] == expected


def test_set_up_that_a_changed_test_only_inherits_selects_no_other_test(project):
    project.commit(java("Base", "@BeforeSuite public void start() {}", kind="abstract class"))
    edit(project, "HelpTest")
    assert chosen(project)[0] == ["HelpTest::read"]


def test_a_changed_suite_file_selects_its_tests(shop):
    project = shop.commit(PROJECT | pom(runs_suite("all.xml")) | {"all.xml": suite(one="HelpTest")})
    project.write({"all.xml": suite(one="HelpTest", two="LoginTest")})
    assert chosen(project)[0] == ["HelpTest::read", "LoginTest::signIn", "LoginTest::signOut"]


def test_a_changed_class_of_data_providers_counts(project):
    rows = "@DataProvider public static Object[][] rows() { return null; }"
    project.commit(
        java("Rows", rows) | java("RowTest", step("a", 'dataProvider = "rows", dataProviderClass = Rows.class'))
    )
    project.write(java("Rows", rows.replace("null", "new Object[][] {{}}")))
    assert chosen(project)[0] == ["RowTest::a"]


def test_untracked_staged_committed_and_renamed_files_count(project):
    project.commit(java("CommittedTest", step("a"))).write(java("StagedTest", step("b"))).git("add", "-A")
    project.write({"src/test/java/shop/HelpTest.java": None} | java("GuideTest", step("read")))
    assert chosen(project, "HEAD~")[0] == ["CommittedTest::a", "GuideTest::read", "StagedTest::b"]
    assert chosen(project, "HEAD~", "StagedTest")[0] == ["StagedTest::b"]


def test_hidden_dependencies_are_followed_both_ways(project):
    members = [
        "String id, key;",
        step("a", body='id = "a";'),
        step("b", body="key = id;"),
        step("c", body="check(key);"),
    ]
    project.write(java("FieldTest", *members, step("d")))
    assert chosen(project, "HEAD", "FieldTest::b")[0] == ["FieldTest::a", "FieldTest::b", "FieldTest::c"]


def test_without_a_changed_test_nothing_is_started(project):
    project.write(
        {"src/main/java/shop/Cart.java": "package shop; class Cart { int size; }", CART: "\ufeff" + PROJECT[CART]}
    )
    done = project.run("run", "--changed", "HEAD")
    assert (done.returncode, done.stdout) == (0, "")
    assert "nothing to run; --changed does not follow production code" in done.stderr


def test_what_the_build_leaves_out_stays_out(project):
    project.write(java("PayTest", step("dry"), step("live", 'groups = "live"'), step("off", "enabled = false")))
    tests, notes = chosen(project)
    assert tests == ["PayTest::dry"]
    assert "shop.PayTest::live has changed too, but the build leaves it out" in notes[1]
    assert chosen(project, "HEAD", "--alone")[0] == ["PayTest::dry", "PayTest::live"]
