"""Makes modules with random tests, set-up and suites. Each call notes its `<test>` and its values in a file."""

from random_builds import GROUPS, METHODS, element, pom_with, quoted, some
from shop_project import QUICK_JVM

CALLS = """package {0};
public class Calls {{
  public static synchronized void note(Object owner, String step, Object... values) {{
    String test = step.contains("Suite") ? "" : org.testng.Reporter.getCurrentTestResult().getTestContext().getName();
    // TestNG calls these on whichever instance it meets first.
    String type = step.matches(".*(Suite|Test|Groups).*") ? "{0}.Any" : owner.getClass().getName();
    String line = String.join("|", test, type + "::" + step, java.util.Arrays.toString(values), System.getProperty("env"));
    try (java.io.Writer file = new java.io.FileWriter("calls.txt", true)) {{
      file.write(line + "\\n");
    }} catch (java.io.IOException problem) {{
      throw new IllegalStateException(problem);
    }}
  }}
}}"""
CONFIGS = [when + what for when in ("Before", "After") for what in ("Suite", "Test", "Class", "Method", "Groups")]


class RandomTests:
    """The classes of one package. A test depends only on what was made before it, so there is no cycle."""

    def __init__(self, random, package):
        self.random, self.package = random, package
        self.files = {f"src/test/java/{package}/Calls.java": CALLS.format(package)}
        self.classes, self.groups, self.groups_of = [], set(), {}
        for name in random.sample(["CartTest", "LoginTest", "PayTest", "StockTest"], random.randint(2, 4)):
            self.add_class(name)

    def add_class(self, name):
        random = self.random
        parent = random.choice(self.classes) if self.classes and random.random() < 0.2 else None
        methods = [method + name[0] for method in random.sample(METHODS, random.randint(2, 4))]
        members = [self.test(method, methods[:index]) for index, method in enumerate(methods)]
        members += [self.config(kind, name) for kind in some(random, CONFIGS, 0.3)]
        members += [f"@DataProvider public Object[][] rows{name[0]}() {{ return new Object[][] {{{{1}}, {{2}}}}; }}"]
        header = f"package {self.package};\nimport org.testng.annotations.*;\npublic class {name}"
        body = "\n  ".join([f"{header}{f' extends {parent}' * bool(parent)} {{", *members])
        self.files[f"src/test/java/{self.package}/{name}.java"] = body + "\n}"
        self.classes.append(name)

    def test(self, name, earlier):
        random = self.random
        needs_group = self.groups and random.random() < 0.1
        earlier = [method for method in earlier if self.groups_of[method] is not None]
        groups = [] if needs_group else some(random, GROUPS, 0.25)
        self.groups_of[name] = None if needs_group else groups
        attributes = [f"groups = {{{quoted(groups)}}}"]
        if needs_group:
            attributes.append(f'dependsOnGroups = "{random.choice(sorted(self.groups))}"')
        elif earlier and random.random() < 0.5:
            attributes.append(
                f"dependsOnMethods = {{{quoted(random.sample(earlier, random.randint(1, len(earlier))))}}}"
            )
        elif not earlier and random.random() < 0.3:
            attributes.append(f"priority = {random.choice([-1, 1, 2])}")
        self.groups.update(groups)
        annotation, parameter = random.choice(
            [("", "")] * 3 + [('@Parameters("site") ', '@Optional("none") String value'), ("", "int value")]
        )
        attributes += [f'dataProvider = "rows{name[-1]}"'] * parameter.startswith("int")
        body = f'Calls.note(this, "{name}"{", value" * bool(parameter)});'
        body += ' throw new AssertionError("on purpose");' * (random.random() < 0.04)
        return f"{annotation}@Test({', '.join(attributes)}) public void {name}({parameter}) {{ {body} }}"

    def config(self, kind, owner):
        group = self.random.choice(GROUPS)
        name = f"on{kind}{owner[0]}" + f"_{group}" * kind.endswith("Groups")
        choices = ["", "", "alwaysRun = true", f'groups = "{group}"', 'groups = "wipe"']
        attribute = f'"{group}"' if kind.endswith("Groups") else self.random.choice(choices)
        return f'@{kind}({attribute}) public void {name}() {{ Calls.note(this, "{name}"); }}'

    def suite(self):
        random, tests = self.random, []
        for name in ["chrome", "firefox", "safari"][: random.randint(1, 3)]:
            classes = self.classes if random.random() < 0.5 else some(random, self.classes, 0.6) or self.classes
            listed = "".join(f'<class name="{self.package}.{each}"/>' for each in random.sample(classes, len(classes)))
            groups = element("run", '<exclude name="wipe"/>' * (random.random() < 0.5))
            if classes == self.classes and len(self.groups) > 1 and random.random() < 0.15:
                groups += '<dependencies><group name="{}" depends-on="{}"/></dependencies>'.format(
                    *random.sample(sorted(self.groups), 2)
                )
            order = random.choice(["", "", ' preserve-order="false"'])
            tests.append(
                f'<test name="{name}"{order}><parameter name="site" value="{name}.shop"/>'
                f"{element('groups', groups)}<classes>{listed}</classes></test>"
            )
        return f'<suite name="all" verbose="0">{"".join(tests)}</suite>'


def maven_module(random, name, surefire, testng):
    tests = RandomTests(random, name)
    has_suite = not surefire.startswith("3.6") and random.random() < 0.6
    settings = [
        "<systemPropertyVariables><env>staging</env></systemPropertyVariables><runOrder>alphabetical</runOrder>",
        element("excludedGroups", "wipe" * (random.random() < 0.5)),
        element("reuseForks", "false" * (not has_suite and random.random() < 0.15)),
        element("suiteXmlFiles", element("suiteXmlFile", "testng.xml" * has_suite)),
    ]
    pom = pom_with(name, surefire, testng, "".join(settings))
    return tests.files | {"pom.xml": pom} | ({"testng.xml": tests.suite()} if has_suite else {})


def gradle_module(random, name, testng):
    tests = RandomTests(random, name)
    has_suite = random.random() < 0.5
    options = ["suites 'testng.xml'"] * has_suite + some(random, ["excludeGroups 'wipe'", "preserveOrder = true"], 0.4)
    script = f"""plugins {{ id 'java' }}
repositories {{ mavenCentral() }}
dependencies {{ testImplementation 'org.testng:testng:{testng}' }}
test {{
  jvmArgs {quoted(QUICK_JVM.split())}
  systemProperty 'env', 'staging'
  useTestNG {{ {"; ".join(options)} }}
  {"forkEvery = 1" * (not has_suite and random.random() < 0.15)}
}}"""
    return tests.files | {"build.gradle": script} | ({"testng.xml": tests.suite()} if has_suite else {})
