"""Makes modules with JUnit 4 tests in random categories, and settings that pick among those."""

from random_builds import CALLS, METHODS, RandomModule, element, quoted, some
from shop_project import QUICK_JVM

SUPERTYPES = {"Fast": "", "Slow": "", "Db": "extends Slow"}
IMPORTS = "package p; import org.junit.*; import org.junit.experimental.categories.*;"
JUNIT = ["junit:junit:4.13.2"]
PLATFORM = [*JUNIT, "org.junit.vintage:junit-vintage-engine:5.11.4", "org.junit.jupiter:junit-jupiter:5.11.4"]


def random_categories(random):
    names = some(random, SUPERTYPES, 0.25)
    return f"@Category({{{', '.join(f'{name}.class' for name in names)}}})" * bool(names)


def random_junit_module(random):
    texts = {name: f"public interface {name} {above} {{}}" for name, above in SUPERTYPES.items()}
    texts["Base"] = f"{random_categories(random)} public abstract class Base {{}}"
    classes = {"CartTest": "", "PayTest": "extends Base"}
    for name, base in classes.items():
        members = " ".join(
            f'@Test {random_categories(random)} public void {it}() throws Exception {{ Calls.note(this, "{it}"); }}'
            for it in METHODS
        )
        texts[name] = f"{random_categories(random)} public class {name} {base} {{ {members} }}"
    files = {f"src/test/java/p/{name}.java": f"{IMPORTS} {text}" for name, text in texts.items()}
    tests = {f"p.{name}::{method}" for name in classes for method in METHODS}
    first, second = random.sample([f"p.{name}" for name in SUPERTYPES], 2)
    picked = random.choice([([first], []), ([], [first]), ([first], [second]), ([first, second], [])])
    return RandomModule(files | {"src/test/java/p/Calls.java": CALLS}, list(classes), tests, *picked, has_suite=False)


def random_junit_pom(random, module, name):
    surefire, libraries = random.choice([("2.17", JUNIT), ("2.22.2", JUNIT), ("3.5.6", JUNIT), ("3.5.6", PLATFORM)])
    dependencies = "".join(
        element("dependency", "".join(map(element, ["groupId", "artifactId", "version"], library.split(":"))))
        for library in libraries
    )
    groups = element("groups", ",".join(module.groups)) + element("excludedGroups", ",".join(module.excluded_groups))
    return f"""<project><modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId><artifactId>{name}</artifactId><version>1</version>
  <properties>
    <maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target>
    <argLine>{QUICK_JVM}</argLine>
  </properties>
  <dependencies>{dependencies}</dependencies>
  <build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>{surefire}</version>
    <configuration>{groups}</configuration>
  </plugin></plugins></build>
</project>"""


def random_junit_script(random, module, _name):
    libraries, framework, noun = random.choice(
        [
            (JUNIT, "useJUnit", "Categories"),
            ([*PLATFORM, "org.junit.platform:junit-platform-launcher:1.11.4"], "useJUnitPlatform", "Tags"),
        ]
    )
    lists = {"include": module.groups, "exclude": module.excluded_groups}
    return f"""plugins {{ id 'java' }}
repositories {{ mavenCentral() }}
dependencies {{ testImplementation {quoted(libraries)} }}
test {{
  jvmArgs {quoted(QUICK_JVM.split())}
  failOnNoDiscoveredTests = false
  {framework} {{ {"; ".join(f"{verb}{noun} {quoted(names)}" for verb, names in lists.items() if names)} }}
}}"""
