"""`run` with the real Gradle, judged from its reports. All tests share one build and one daemon."""

from functools import partial

import pytest
import shop_project as shop
from shop_project import LOADED, QUICK_JVM, SCENARIOS

BUILD = f"""
subprojects {{
  apply plugin: 'java'
  repositories {{ mavenCentral() }}
  tasks.withType(Test).configureEach {{ jvmArgs '{QUICK_JVM}'.split(' ') }}
}}
configure([project(':plain'), project(':suite')]) {{
  dependencies {{ testImplementation project(':core'), 'org.testng:testng:7.12.0' }}
}}
"""
PLAIN = """
sourceSets { flows }
dependencies { flowsImplementation project(':core'), 'org.testng:testng:7.12.0' }
tasks.register('e2e', Test) {
  testClassesDirs = sourceSets.flows.output.classesDirs
  classpath = sourceSets.flows.runtimeClasspath
}
tasks.withType(Test).configureEach { useTestNG() }
test { filter { includeTestsMatching 'shop.*' } }
"""
CORE = """
dependencies {
  testImplementation 'org.junit.jupiter:junit-jupiter-engine:5.11.4', 'org.testng:testng:7.12.0'
  testRuntimeOnly 'org.junit.platform:junit-platform-launcher:1.11.4'
}
test { useJUnitPlatform() }
"""


@pytest.fixture(scope="module")
def build(gradle, tmp_path_factory):
    order = {"OrderFlow": "class OrderFlow {" + shop.step("place") + shop.after("track", "place") + "}"}
    files = {
        "settings.gradle": "include 'core', 'plain', 'suite'",
        "gradle.properties": f"org.gradle.jvmargs={QUICK_JVM} -Xmx512m\norg.gradle.caching=true",
        "build.gradle": BUILD,
        "core/build.gradle": CORE,
        "core/src/main/java/shop/Steps.java": shop.STEPS,
        "core/src/test/java/shop/PriceTest.java": shop.JUNIT_TEST,
        **shop.sources({"ForgottenTest": "class ForgottenTest {" + shop.step("lost") + "}"}, "core/src/test/java"),
        "plain/build.gradle": PLAIN,
        "plain/testng.xml": shop.SUITE,
        **shop.sources(shop.CLASSES | shop.BIG_TEST, "plain/src/test/java"),
        **shop.sources(order, "plain/src/flows/java"),
        "suite/build.gradle": "test { useTestNG { suites 'testng.xml' } }",
        "suite/testng.xml": shop.SUITE,
        **shop.sources(shop.CLASSES | order, "suite/src/test/java"),
    }
    return shop.create(tmp_path_factory.mktemp("gradle build"), files)


def test_runs_prerequisites_although_a_sibling_needs_another_class(afv, build):
    shop.assert_scenarios(shop.run(afv, build / "plain", *SCENARIOS))


def test_runs_again_what_gradle_holds_up_to_date(afv, build):
    for _ in range(2):
        assert shop.run(afv, build / "plain", "browse").steps == ["CheckoutTest::browse"]


def test_reruns_failures(afv, build):
    shop.assert_failures_are_rerun(partial(shop.run, afv, build / "plain"))


def test_keeps_the_tasks_suite(afv, build):
    shop.assert_scenarios(shop.run(afv, build / "suite", *SCENARIOS, "load"), LOADED.format(server="up"))


def test_runs_a_class_that_the_tasks_suite_does_not_list(afv, build):
    assert shop.run(afv, build / "suite", "track").steps == ["OrderFlow::place", "OrderFlow::track"]


def test_runs_a_suite_that_the_task_does_not_name(afv, build):
    assert shop.run(afv, build / "plain", "--suite", "testng.xml", "load").steps == [LOADED.format(server="up")]


def test_finds_the_task_of_a_source_set(afv, build):
    done = shop.run(afv, build / "plain", "track")
    assert done.steps == ["OrderFlow::place", "OrderFlow::track"]
    assert {file.parent.name for file in done.reports} == {"e2e"}


def test_a_junit_5_method(afv, build):
    done = shop.run(afv, build, "rounds", "applies")
    assert done.process.returncode == 0, done.output
    assert sorted(done.steps) == ["PriceTest$Taxes::applies", "PriceTest::rounds"]


def test_a_testng_step_of_a_task_that_starts_only_junit(afv, build):
    assert shop.run(afv, build, "lost").steps == ["ForgottenTest::lost"]


def test_a_selection_too_long_for_a_command_line(afv, build):
    assert shop.run(afv, build / "plain", "long*").steps == [f"BigTest::{name}" for name in shop.MANY_STEPS]
