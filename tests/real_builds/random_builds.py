"""Makes modules with random tests and random settings for Surefire or Gradle. Each test notes its call in a file."""

from dataclasses import dataclass

from shop_project import QUICK_JVM

GROUPS = ["fast", "slow", "db"]
CLASS_NAMES = ["p.CartTest", "p.LoginTest", "p.TestMail", "p.StockTests", "p.Steps", "p.q.AuditTest", "p.PayTestCase"]
METHODS = ["add", "check", "open", "pay"]
CALLS = """package p;
public class Calls {
  public static void note(Object test, String method) throws Exception {
    try (java.io.Writer file = new java.io.FileWriter("calls.txt", true)) {
      file.write(test.getClass().getName() + "::" + method + "\\n");
    }
  }
}"""


@dataclass
class RandomModule:
    files: dict
    classes: list
    tests: set
    groups: list
    excluded_groups: list
    has_suite: bool


def some(random, items, chance):
    return [item for item in items if random.random() < chance]


def quoted(names):
    return ", ".join(f'"{name}"' for name in names)


def random_method(random, name, earlier, groups_so_far):
    """It depends only on what was made before it, so there is no cycle."""
    needs_group = groups_so_far and random.random() < 0.08
    groups = [] if needs_group else some(random, GROUPS, 0.35)
    attributes = [f"groups = {{{quoted(groups)}}}"]
    if needs_group:
        attributes.append(f'dependsOnGroups = "{random.choice(sorted(groups_so_far))}"')
    elif earlier and random.random() < 0.2:
        attributes.append(f'dependsOnMethods = "{random.choice(earlier)}"')
    if random.random() < 0.1:
        attributes.append(f"priority = {random.choice([-1, 1, 2])}")
    if not needs_group:
        earlier.append(name)
    groups_so_far.update(groups)
    body = f'p.Calls.note(this, "{name}");'
    return f"@Test({', '.join(attributes)}) public void {name}() throws Exception {{ {body} }}"


def random_suite(random, classes):
    tests = []
    for name in ["first", "second"][: random.randint(1, 2)]:
        listed = "".join(f'<class name="{each}"/>' for each in random.sample(classes, random.randint(1, len(classes))))
        groups = f'<groups><run><exclude name="{random.choice(GROUPS)}"/></run></groups>' * (random.random() < 0.2)
        tests.append(f'<test name="{name}">{groups}<classes>{listed}</classes></test>')
    return f'<suite name="all">{"".join(tests)}</suite>'


def random_module(random):
    classes = random.sample(CLASS_NAMES, random.randint(2, 4))
    files = {"src/test/java/p/Calls.java": CALLS}
    tests, groups_so_far = set(), set()
    for name in classes:
        package, _, simple = name.rpartition(".")
        methods, earlier = random.sample(METHODS, random.randint(1, 3)), []
        members = [random_method(random, method, earlier, groups_so_far) for method in methods]
        members += ["@BeforeClass public void start() {}"] * (random.random() < 0.3)
        own_test = f'@Test(testName = "{simple}")' * (random.random() < 0.1)
        files[f"src/test/java/{name.replace('.', '/')}.java"] = "\n".join(
            [f"package {package};", "import org.testng.annotations.*;", f"{own_test} public class {simple} {{"]
            + [*members, "}"]
        )
        tests |= {f"{name}::{method}" for method in methods}
    has_suite = random.random() < 0.3
    if has_suite:
        files["testng.xml"] = random_suite(random, classes)
    return RandomModule(files, classes, tests, some(random, GROUPS, 0.12), some(random, GROUPS, 0.08), has_suite)


def random_pattern(random, module, extension):
    name = random.choice(module.classes)
    return random.choice([f"**/{name.rpartition('.')[2]}{extension}", f"**/*Test*{extension}", f"p/*{extension}"])


def element(name, content):
    return f"<{name}>{content}</{name}>" if content else ""


def surefire_settings(random, module):
    settings = [
        element("groups", ",".join(module.groups)),
        element("excludedGroups", ",".join(module.excluded_groups)),
        element("runOrder", random.choice(["", "alphabetical", "alphabetical", "reversealphabetical"])),
        element("reuseForks", "false" * (not module.has_suite and random.random() < 0.1)),
        element("suiteXmlFiles", element("suiteXmlFile", "testng.xml" * module.has_suite)),
    ]
    for kind in some(random, ["include", "exclude"], 0.25):
        settings.append(element(kind + "s", element(kind, random_pattern(random, module, ".java"))))
    return "".join(settings)


def pom_with(name, surefire, testng, settings):
    return f"""<project><modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId><artifactId>{name}</artifactId><version>1</version>
  <properties>
    <maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target>
    <argLine>{QUICK_JVM}</argLine>
  </properties>
  <dependencies><dependency>
    <groupId>org.testng</groupId><artifactId>testng</artifactId><version>{testng}</version><scope>test</scope>
  </dependency></dependencies>
  <build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>{surefire}</version>
    <configuration>{settings}</configuration>
  </plugin></plugins></build>
</project>"""


def random_pom(random, module, name):
    surefire = random.choice(["2.12.4", "2.22.2", "3.5.6", "3.5.6"] + ["3.6.1"] * (not module.has_suite))
    testng = "6.14.3" if surefire == "2.12.4" else random.choice(["6.14.3", "7.12.0"])
    return pom_with(name, surefire, testng, surefire_settings(random, module))


def random_gradle_script(random, module, _name):
    options = [f"includeGroups {quoted(module.groups)}"] * bool(module.groups)
    options += [f"excludeGroups {quoted(module.excluded_groups)}"] * bool(module.excluded_groups)
    options += ["suites 'testng.xml'"] * module.has_suite
    options += some(random, ["preserveOrder = true", "groupByInstances = true"], 0.25)
    settings = [
        f"{kind} '{random_pattern(random, module, '.class')}'"
        for kind in some(random, ["include", "exclude"], 0 if module.has_suite else 0.2)
    ]
    if random.random() < 0.3:
        exclusion = f"excludeTestsMatching '*.{random.choice(METHODS)}'"
        settings.append("filter." + random.choice([exclusion, "includeTestsMatching '*Test*'"]))
    return f"""plugins {{ id 'java' }}
repositories {{ mavenCentral() }}
dependencies {{ testImplementation 'org.testng:testng:{random.choice(["6.14.3", "7.12.0"])}' }}
test {{
  jvmArgs {quoted(QUICK_JVM.split())}
  failOnNoDiscoveredTests = false
  filter.failOnNoMatchingTests = false
  useTestNG {{ {"; ".join(options)} }}
  {"; ".join(settings)}
}}"""
