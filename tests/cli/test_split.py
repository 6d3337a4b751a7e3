import pytest

POM = "<project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId></plugin></plugins></build></project>"
ABSENT = "<groupId>kit</groupId><artifactId>absent</artifactId><version>1</version>"


@pytest.fixture
def shop(write):
    source = "public class {0}Test {{ @org.testng.annotations.Test public void run() {{}} }}"
    return write({"pom.xml": POM} | {f"src/test/java/{name}Test.java": source.format(name) for name in "ABC"})


def test_the_shards_hold_each_test_once(afv, shop):
    shards = afv.json("split", 2, cwd=shop)["shards"]
    assert [shard["tests"] for shard in shards] == [["ATest::run", "CTest::run"], ["BTest::run"]]
    assert afv.json("run", "--shard", "2/2", "--dry-run", cwd=shop)["tests"] == ["BTest::run"]


def test_a_suite_file_for_each_shard(afv, shop):
    assert afv.run("split", 2, "-f", "testng-xml", "-o", "out", cwd=shop).returncode == 0
    assert ["BTest" in (shop / "out" / f"shard-{number}.xml").read_text() for number in (1, 2)] == [False, True]


def test_a_shard_without_tests_starts_nothing(afv, shop):
    done = afv.run("run", "--shard", "4/4", cwd=shop)
    assert (done.returncode, "this shard has no tests" in done.stderr) == (0, True)


@pytest.mark.parametrize(
    ("pom", "base"),
    [
        (f"<parent>{ABSENT}</parent>", ""),
        (f"<dependencies><dependency>{ABSENT}</dependency></dependencies>", "extends kit.Base"),
    ],
)
def test_a_machine_that_lacks_downloads_asks_for_a_saved_plan(afv, shop, write, pom, base):
    def warns(*options):
        return "may then run in no shard" in afv.run("run", "--shard", "1/2", "--dry-run", *options, cwd=shop).stderr

    assert not warns()
    source = f"public class DTest {base} {{ @org.testng.annotations.Test public void run() {{}} }}"
    write({"pom.xml": POM.replace("<build>", pom + "<build>"), "src/test/java/DTest.java": source})
    assert warns()
    assert afv.run("split", 2, "-o", "plan.json", cwd=shop).returncode == 0
    assert not warns("--plan", "plan.json")


def test_a_separate_build_inside_the_project_is_no_part_of_the_run(afv, shop, write):
    source = "public class DemoTest { @org.testng.annotations.Test public void run() {} }"
    rows = "".join(f'<testcase classname="{name}Test" name="run"/>' for name in "ABC")
    write({"demo/pom.xml": POM, "demo/src/test/java/DemoTest.java": source})
    write({"ci/1/target/surefire-reports/TEST-TestSuite.xml": f"<testsuite>{rows}</testsuite>"})
    done = afv.run("run", "--shard", "1/1", "--dry-run", cwd=shop)
    assert "leave out demo" in done.stderr and done.stdout.count("mvn") == 1 and "demo" not in done.stdout
    assert afv.json("results", "--reports", "ci", cwd=shop)["run"]["summary"]["verdict"] == "passed"
    assert afv.json("split", 1, cwd=shop / "demo")["shards"][0]["tests"] == ["DemoTest::run"]

    (shop / "pom.xml").unlink()
    write({"web/pom.xml": POM, "web/src/test/java/WebTest.java": source.replace("Demo", "Web")})
    assert {"DemoTest::run", "WebTest::run"} <= set(afv.json("split", 1, cwd=shop)["shards"][0]["tests"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("split", "needs the number"),
        ("split two", "needs the number"),
        ("split 1001", "from 1 to 1000"),
        ("split 2 --task e2e", "it has default-test"),
        ("split 2 -f testng-xml", "needs a folder"),
        ("run --shard 3/2", "K from 1 to N"),
        ("run --shard 12", "K from 1 to N"),
        ("run --shard 1/2 ATest", "takes no selector"),
        ("run ATest --plan plan.json", "only with --shard"),
        ("run --shard 1/2 --plan pom.xml", "was not written by `split --format json`"),
        ("run --shard 1/2 --plan plan.json", "it has 3 shards"),
    ],
)
def test_bad_usage(afv, shop, arguments, message):
    afv.run("split", 3, "-o", "plan.json", cwd=shop)
    done = afv.run(*arguments.split(), cwd=shop)
    assert (done.returncode, message in done.stderr) == (2, True), done.stderr
