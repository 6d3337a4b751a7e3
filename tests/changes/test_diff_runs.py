"""`diff` on what the build's tasks, profiles and suites run."""

import pytest
from shop_repository import cart, java, needs, pom, profile, runs_suite, step, suite

CLASSES = cart(step("open"), step("pay", needs("open"))) | java("ZoneTest", step("pick", 'groups = "slow"'))
PARENT = "<parent><groupId>example</groupId><artifactId>absent</artifactId><version>9</version></parent>"
ONE_SUITE = CLASSES | pom(runs_suite("testng.xml")) | {"testng.xml": suite(all="CartTest ZoneTest")}
WITH_NIGHTLY = (
    CLASSES
    | pom(runs_suite("testng.xml"), profile("nightly", runs_suite("nightly.xml")))
    | {"testng.xml": suite(all="CartTest"), "nightly.xml": suite(all="CartTest ZoneTest")}
)


@pytest.mark.parametrize(
    ("before", "change", "why"),
    [
        (ONE_SUITE, {"testng.xml": suite(all="CartTest")}, ": no suite runs the class"),
        (WITH_NIGHTLY, {"nightly.xml": suite(all="CartTest")}, ": no suite runs the class"),
        (CLASSES | pom(), pom("<excludedGroups>slow</excludedGroups>"), ": the build's groups leave it out"),
        (CLASSES | pom(), java("ZoneTest", step("pick", "enabled = false")), ": disabled"),
        (CLASSES, java("ZoneTest", step("pick", "enabled = false")), ": disabled"),
        (CLASSES | {"a.xml": suite(all="CartTest ZoneTest")}, {"a.xml": suite(all="CartTest")}, " in a.xml"),
    ],
    ids=["suite", "profile", "groups", "disabled", "disabled without a build", "suite without a build"],
)
def test_a_test_stops_running_and_starts_again(shop, before, change, why):
    shop.commit(before).commit(change)
    assert shop.changes("HEAD~", "HEAD") == {"stoppedRunning": ["ZoneTest::pick"]}
    assert shop.lines("HEAD~", "HEAD") == [f"- pick stops running{why}"]
    assert shop.changes("HEAD", "HEAD~") == {"startedRunning": ["ZoneTest::pick"]}


def test_a_test_that_leaves_one_run_of_two_is_told_but_has_not_stopped(shop):
    shop.commit(WITH_NIGHTLY).write({"nightly.xml": suite(all="ZoneTest")})
    assert shop.lines() == [
        "- open, pay no longer run in the profile nightly (nightly.xml), but still in the build (testng.xml)"
    ]
    assert shop.changes() == {}
    assert shop.changes("HEAD", "--", "-Pnightly") == {"stoppedRunning": ["CartTest::open", "CartTest::pay"]}


def test_a_test_that_only_a_profile_still_runs_has_stopped(shop):
    shop.commit(WITH_NIGHTLY).write({"testng.xml": suite(all="ZoneTest")})
    assert shop.changes() == {
        "startedRunning": ["ZoneTest::pick"],
        "stoppedRunning": ["CartTest::open", "CartTest::pay"],
    }


def test_a_test_element_that_loses_a_class_is_named(shop):
    shop.commit(ONE_SUITE | {"testng.xml": suite(chrome="CartTest ZoneTest", firefox="CartTest ZoneTest")})
    shop.write({"testng.xml": suite(chrome="CartTest ZoneTest", firefox="CartTest")})
    assert shop.json()["runChanges"] == [
        {"id": "shop.ZoneTest::pick", "left": ['the <test> "firefox" of testng.xml'], "entered": []}
    ]


def test_renaming_a_suite_file_or_a_test_element_changes_nothing(shop):
    shop.commit(ONE_SUITE | {"spare.xml": suite(all="ZoneTest")})
    shop.write({"testng.xml": None, "all.xml": suite(other="CartTest ZoneTest")} | pom(runs_suite("all.xml")))
    shop.write({"spare.xml": None, "extra.xml": suite(all="ZoneTest")})
    assert shop.text() == "No flow changes since HEAD.\n"


def test_a_suite_that_another_includes_still_runs_its_tests(shop):
    def including(*files):
        paths = "".join(f'<suite-file path="{file}"/>' for file in files)
        return {"all.xml": f'<suite name="top"><suite-files>{paths}</suite-files></suite>'}

    shop.commit(CLASSES | {"a.xml": suite(a="CartTest"), "b.xml": suite(b="ZoneTest")} | including("a.xml", "b.xml"))
    shop.write(including("a.xml"))
    assert shop.lines() == ["- pick no longer runs in all.xml, but still in b.xml"]
    assert shop.json()["suiteChanges"] == []


def test_profiles_that_repeat_the_build_are_not_named(shop):
    slow = pom(runs_suite("testng.xml"), profile("slow", "<parallel>classes</parallel>"))
    shop.commit(ONE_SUITE | slow | {"testng.xml": suite(all="CartTest")}).write({"testng.xml": ONE_SUITE["testng.xml"]})
    assert shop.lines() == ["+ pick starts running in the build (testng.xml)"]


def test_a_new_test_that_nothing_runs_says_so(shop):
    shop.commit(ONE_SUITE).write(java("NewTest", step("a")))
    assert shop.lines() == ["+ the class is added, with a", "~ a does not run: no suite runs the class"]
    assert shop.json()["addedButNotRun"] == [{"id": "shop.NewTest::a", "why": "no suite runs the class"}]


def test_a_class_of_set_up_can_leave_its_suite(shop):
    grid = java("Grid", "@BeforeSuite public void start() {}")
    shop.commit(ONE_SUITE | grid | {"testng.xml": suite(all="Grid CartTest ZoneTest")}).write(ONE_SUITE)
    assert shop.lines() == ["- start stops running in the build (testng.xml)"]


def test_set_up_that_the_groups_now_leave_out_is_told(shop):
    def zone(attributes):
        return java("ZoneTest", f"@BeforeClass({attributes}) void start() {{}}", step("pick", 'groups = "slow"'))

    only_slow = '<groups><run><include name="slow"/></run></groups>'
    shop.commit(ONE_SUITE | zone("alwaysRun = true") | {"testng.xml": suite(inner=only_slow, all="ZoneTest")})
    shop.write(zone(""))
    assert shop.lines() == ["- start stops running in the build (testng.xml)"]
    shop.git("checkout", ".")
    shop.write({"testng.xml": suite(all="CartTest")})
    assert "shop.ZoneTest::start" not in [each["id"] for each in shop.json()["runChanges"]]


@pytest.mark.parametrize(
    "modules",
    ["", "<profiles><profile><id>all</id><modules><module>b</module></modules></profile></profiles>"],
    ids=["dropped", "into a profile"],
)
def test_a_module_that_leaves_the_build_stops_running(shop, modules):
    def top(names, rest=""):
        listed = "".join(f"<module>{name}</module>" for name in names)
        return {"pom.xml": f"<project><artifactId>top</artifactId><modules>{listed}</modules>{rest}</project>"}

    files = top("ab")
    for name in "ab":
        files |= pom(module=f"{name}/") | java(f"{name}Test", step(name), module=f"{name}/")
    shop.commit(files).commit(top("a", modules))
    assert shop.changes("HEAD~") == {"stoppedRunning": ["bTest::b"]}
    assert shop.changes("HEAD", "HEAD~") == {"startedRunning": ["bTest::b"]}


def test_skipping_all_tests_is_named(shop):
    shop.commit(ONE_SUITE).write(pom(runs_suite("testng.xml") + "<skipTests>true</skipTests>"))
    assert all("in the build (testng.xml), which now skips all tests" in line for line in shop.lines())
    assert len(shop.changes()["stoppedRunning"]) == 3


@pytest.mark.parametrize("file", ["pom.xml", "testng.xml"])
def test_a_file_that_cannot_be_read_stops_no_test(shop, file):
    shop.commit(ONE_SUITE).commit({file: "<suite"})
    for sides in ["HEAD~", "HEAD"], ["HEAD", "HEAD~"]:
        answer = shop.json(*sides)
        assert answer["runChanges"] == answer["suiteChanges"] == []
        assert f"{file} cannot be read on one side" in answer["notes"][0]


def test_a_gradle_script_is_compared_and_what_it_computes_is_unknown(shop):
    def script(options):
        dependencies = "dependencies { testImplementation 'org.testng:testng:7.12.0' }"
        return {"build.gradle": f"plugins {{ id 'java' }}\n{dependencies}\ntest {{ useTestNG {{ {options} }} }}"}

    shop.commit(CLASSES | script("")).write(script("excludeGroups 'slow'"))
    assert shop.changes() == {"stoppedRunning": ["ZoneTest::pick"]}
    shop.write(script("excludeGroups System.getenv('SLOW')"))
    assert shop.text() == "No flow changes since HEAD, as far as can be told.\n"


def test_the_order_of_a_suite_counts(shop):
    shop.commit(ONE_SUITE).write({"testng.xml": suite(all="ZoneTest CartTest")})
    assert shop.lines() == ["~ the class now runs before CartTest"]
    assert shop.changes() == {"reordered": ["ZoneTest::pick"]}
    shop.commit({"testng.xml": suite(one="CartTest", two="ZoneTest")})
    shop.write({"testng.xml": suite(two="ZoneTest", one="CartTest")})
    assert shop.changes() == {"reordered": ["ZoneTest::pick"]}


def test_the_order_of_tests_that_do_not_run_is_no_news(shop):
    shop.commit(ONE_SUITE | java("IdleTest", step("a"), step("b")))
    shop.write(java("IdleTest", step("a", "priority = 1"), step("b")))
    assert shop.text() == "No flow changes since HEAD.\n"


def test_the_order_of_classes_counts_only_if_the_build_fixes_it(shop):
    renamed = {"src/test/java/shop/ZoneTest.java": None} | java("AreaTest", step("pick", 'groups = "slow"'))
    shop.commit(CLASSES | pom()).write(renamed)
    assert shop.lines() == ["~ the class is renamed from shop.ZoneTest"]
    shop.git("clean", "-fdq")
    shop.commit(CLASSES | pom("<runOrder>alphabetical</runOrder>")).write(renamed)
    assert shop.changes()["reordered"] == ["AreaTest::pick"]


def test_a_suite_can_add_a_dependency(shop):
    shop.commit(ONE_SUITE | cart(step("open", 'groups = "cart"')))
    groups = '<groups><dependencies><group name="slow" depends-on="cart"/></dependencies></groups>'
    shop.write({"testng.xml": suite(inner=groups, all="CartTest ZoneTest")})
    assert shop.changes() == {"addedEdges": ["CartTest::open>ZoneTest::pick"]}
    assert shop.lines() == ["+ pick now depends on the group cart in testng.xml (CartTest.open)"]


def test_whole_runs_are_told_once(shop):
    shop.commit(WITH_NIGHTLY | {"testng.xml": suite(all="CartTest ZoneTest")})
    shop.write(ONE_SUITE | {"nightly.xml": None, "testng.xml": suite('parallel="classes"', all="CartTest ZoneTest")})
    assert shop.json()["suiteChanges"] == [
        "The profile nightly no longer runs its 3 tests.",
        "The suite file testng.xml now runs classes in parallel, and no longer one test after another.",
    ]
    assert shop.lines() == []


def test_a_build_that_became_unknown_raises_no_alarm(shop):
    shop.commit(CLASSES | pom("<excludedGroups>slow</excludedGroups>")).write(pom(rest=PARENT))
    assert shop.changes() == {}
    assert "unknown whether the build runs other tests" in shop.run("diff", "HEAD").stderr


def test_what_the_poms_say_counts_if_a_parent_is_unknown_on_both_sides(shop):
    shop.commit(CLASSES | pom(rest=PARENT)).write(
        pom("<groups>slow</groups><excludedGroups>x</excludedGroups>", PARENT)
    )
    assert shop.changes() == {"stoppedRunning": ["CartTest::open", "CartTest::pay"]}
    assert "example:absent:9 is not downloaded" in shop.json()["notes"][0]


def test_the_sides_can_differ_in_build_arguments_without_git(shop):
    shop.write(WITH_NIGHTLY)
    assert shop.changes("--new-arg", "-Pnightly") == {"startedRunning": ["ZoneTest::pick"]}
    assert shop.changes("--old-arg=-Pnightly") == {"stoppedRunning": ["ZoneTest::pick"]}
    assert shop.text("--new-arg=-Dpassword=secret") == "No flow changes with -Dpassword=….\n"


def test_the_sides_can_differ_in_their_version_of_testng(shop):
    steps = [step("a", "priority = 1"), step("b", "priority = 3")]
    shop.write(pom(runs_suite("testng.xml"), testng="6.14.3") | {"testng.xml": suite(all="CartTest ZoneTest")})
    shop.write(cart(*steps) | java("ZoneTest", step("c", "priority = 2")))
    orders = [
        shop.afv.json("order", "--testng-version", version, cwd=shop.folder)["scopes"][0]["order"]
        for version in ("6.14.3", "7.12.0")
    ]
    assert orders[0] != orders[1]
    assert len(shop.changes("--new-testng", "7.12.0")["reordered"]) == 1
    assert shop.text("--old-testng", "7.11.0", "--new-testng", "7.12.0") == (
        "No flow changes from TestNG 7.11.0 to TestNG 7.12.0.\n"
    )
