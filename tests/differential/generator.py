"""Makes a random TestNG project from a seed. Each uses a few of the features, so that most of them run."""

import random
import re
from dataclasses import dataclass, field

FEATURES = {
    "inheritance": 0.7,
    "class-level": 0.35,
    "groups": 0.4,
    "priorities": 0.35,
    "cross-class": 0.3,
    "patterns": 0.2,
    "configuration": 0.5,
    "interfaces": 0.2,
    "disabled": 0.3,
    "lenient": 0.2,
    "nested": 0.12,
    "arguments": 0.2,
    "oddities": 0.2,
    "suite": 0.35,
    "faults": 0.15,
    "hidden": 0.3,
    "alone": 0.2,
    "unordered": 0.3,
}
METHODS = [
    "add",
    "browse",
    "cancel",
    "check",
    "export",
    "fill",
    "load1",
    "load2",
    "loadAll",
    "open",
    "pay",
    "quit",
    "refund",
    "save",
    "ship",
    "signIn",
    "track",
    "undo",
]
CLASSES = ["Account", "Basket", "Cart", "Cart2", "Checkout", "Flow", "Guest", "Order", "Search", "Wallet"]
GROUPS = ["setup", "smoke", "slow", "final"]
KINDS = [when + what for when in ("Before", "After") for what in ("Suite", "Test", "Class", "Groups", "Method")]
INTERCEPTOR = """import java.util.List; import org.testng.*;
public class Keeps implements IMethodInterceptor {
  public List<IMethodInstance> intercept(List<IMethodInstance> all, ITestContext context) { return all; }
}"""


@dataclass(eq=False)
class Type:
    package: str
    name: str
    kind: str = "class"
    base: "Type | None" = None
    outer: "Type | None" = None
    interface: "Type | None" = None
    annotations: list = field(default_factory=list)
    members: list = field(default_factory=list)
    tests: dict = field(default_factory=dict)  # by name: the declaring type, for those that should run
    groups: set = field(default_factory=set)
    configs: dict = field(default_factory=dict)  # by name: the kind
    has_class_test: bool = False

    @property
    def binary_name(self):
        return f"{self.outer.binary_name}${self.name}" if self.outer else f"{self.package}.{self.name}"

    @property
    def is_annotated(self):
        if any(re.search("@(Test|Before|After)", text) for text in self.annotations + self.members):
            return True
        return any(above.is_annotated for above in (self.base, self.interface) if above)

    @property
    def source_name(self):
        return self.binary_name.replace("$", ".")


@dataclass
class Project:
    files: dict
    classes: list  # the concrete ones, by binary name
    has_suite: bool


def strings(names):
    return "{" + ", ".join('"' + name.replace("\\", "\\\\") + '"' for name in names) + "}"


def annotation(name, attributes):
    return f"@{name}(" + ", ".join(f"{key} = {value}" for key, value in attributes.items()) + ")"


def dialect_of(version):
    """Releases of one dialect get the same projects. @Ignore came in 6.13. TestNG 6 has no onlyForGroups, and crashes
    on tests in interfaces."""
    major, minor = map(int, version.split(".")[:2])
    if major >= 7:
        return "7"
    return "6.13" if minor >= 13 else "6"


class Generator:
    def __init__(self, seed, dialect):
        self.is_version_7 = dialect == "7"
        self.has_ignore = dialect != "6"
        # TestNG reads these from its own jar. The oldest DTDs lack elements that the projects use.
        self.dtd = {"7": "https://testng.org/testng-1.0.dtd", "6.13": "http://testng.org/testng-1.0.dtd"}.get(dialect)
        self.random = random.Random(seed)
        self.package = f"p{seed}"
        self.is_intercepted = self.is_version_7 and seed % 5 == 0
        self.features = {name for name, share in FEATURES.items() if self.random.random() < share}
        if self.features & {"alone", "unordered"}:
            self.features.add("suite")
        # A test depends only on tests and groups that come earlier here, unless it is meant to be faulty.
        self.ranking = self.random.sample(METHODS, len(METHODS))
        self.types = []

    def chance(self, share, feature=None):
        return (feature is None or feature in self.features) and self.random.random() < share

    def some(self, items, most):
        items = sorted(items)
        return self.random.sample(items, min(len(items), self.random.randint(1, most)))

    def band(self, method):
        return self.ranking.index(method) * len(GROUPS) // len(METHODS)

    def dependency(self, owner, method):
        if self.chance(0.12, "faults") or self.chance(0.05, "lenient"):
            return self.random.choice([*METHODS, "nowhere", "Cart.pay", "pay(", f"{owner.package}.Cart.add"])
        earlier = self.ranking[: self.ranking.index(method)]
        other = self.random.choice(self.types) if self.chance(0.4, "cross-class") else owner
        targets = [name for name in other.tests if name in earlier]
        if self.chance(0.9):
            targets = [name for name in targets if not other.tests[name].outer]
        if not targets or (other is not owner and other.kind != "class"):
            return None
        name = self.random.choice(targets)
        qualified = f"{other.tests[name].binary_name}.{name}"
        if self.chance(0.3, "patterns"):
            either = f"{name}|{self.random.choice(targets)}"
            return self.random.choice([either, either, name[:-1] + "\\w", f".*\\.{name}", name[:3] + ".*"])
        return qualified if self.chance(0.1 if other is owner else 0.75) else name

    def test_attributes(self, owner, method):
        attributes = {}
        needed = {self.dependency(owner, method) for _ in range(self.random.choice([0, 0, 1, 1, 1, 2]))} - {None}
        if needed:
            attributes["dependsOnMethods"] = strings(sorted(needed))
        if self.chance(0.55, "groups"):
            groups = {GROUPS[self.band(method)], *(["ui"] if self.chance(0.2) else [])}
            attributes["groups"] = strings(sorted(groups))
            owner.groups |= groups
        known = {group for each in self.types if each.kind == "class" for group in each.groups} | owner.groups
        earlier = set(GROUPS) if self.chance(0.1, "faults") else known & set(GROUPS[: self.band(method)])
        if earlier and self.chance(0.25, "groups"):
            groups = self.some(earlier, 2)
            attributes["dependsOnGroups"] = strings([groups[0][:3] + ".*"] if self.chance(0.3, "patterns") else groups)
        for feature, share, name, value in [
            ("priorities", 0.4, "priority", self.random.randint(-1, 3)),
            ("disabled", 0.08, "enabled", "false"),
            ("disabled", 0.06, "invocationCount", self.random.choice([0, 2])),
            ("lenient", 0.2, "alwaysRun", "true"),
            ("lenient", 0.3, "ignoreMissingDependencies", "true"),
        ]:
            if self.chance(share, feature):
                attributes[name] = value
        return attributes

    def add_test(self, owner, method):
        modifier = "default" if owner.kind == "interface" else "public"
        if self.chance(0.5 if owner.has_class_test else 0.03):
            owner.members.append(f"{modifier} void {method}() {{}}")
            if owner.has_class_test:
                owner.tests[method] = owner
            return
        attributes = self.test_attributes(owner, method)
        marks, arguments = ["@Ignore"] if self.chance(0.04, "disabled") and self.has_ignore else [], ""
        runs = not marks and "enabled" not in attributes
        if owner.kind != "interface" and method not in owner.tests and self.chance(0.25, "arguments"):
            arguments = self.add_arguments(owner, method, attributes, marks)
        owner.members.append(
            " ".join([*marks, annotation("Test", attributes), modifier, f"void {method}({arguments}) {{}}"])
        )
        if runs:
            owner.tests[method] = owner
        else:
            owner.tests.pop(method, None)

    def add_arguments(self, owner, method, attributes, marks):
        style = self.random.choice(
            ["injected", "provided", "optional", "named" if self.chance(1, "suite") else "optional"]
        )
        if style == "injected":
            return "int count" if self.chance(0.3, "faults") else "org.testng.ITestContext context"
        if style == "provided":
            attributes["dataProvider"] = '"rows"' if self.chance(0.3, "faults") else f'"{method}Rows"'
            owner.members.append(
                f'@DataProvider public Object[][] {method}Rows() {{ return new Object[][] {{{{"a"}}}}; }}'
            )
            return "String row"
        marks.append('@Parameters("port")' if self.chance(0.3, "faults") else '@Parameters("url")')
        return '@Optional("x") String url' if style == "optional" else "String url"

    def add_config(self, owner, kinds):
        kind = self.random.choice(kinds)
        name = f"{self.random.choice('abz')}{kind}"
        if any(f" {name}(" in member for member in owner.members):
            return
        attributes = {}
        if kind.endswith("Groups"):
            attributes["value"] = strings(self.some([*GROUPS, "ui"], 2))
        elif self.chance(0.3, "groups"):
            is_filter = kind.endswith("Method") and self.chance(0.5) and self.is_version_7
            attributes["onlyForGroups" if is_filter else "groups"] = strings(self.some(GROUPS, 2))
        peers = [other for other, its in owner.configs.items() if its == kind and other > name]
        if peers and name not in owner.configs and self.chance(0.5):
            attributes["dependsOnMethods"] = strings(self.some(peers, 1))
        if not kind.endswith("Groups") and "groups" not in attributes and self.chance(0.15, "groups"):
            attributes["dependsOnGroups"] = strings(self.some(GROUPS, 1))
        if kind.endswith("Method") and self.chance(0.2, "oddities"):
            attributes["lastTimeOnly" if kind.startswith("After") else "inheritGroups"] = self.random.choice(
                ["true", "false"]
            )
        if self.chance(0.2):
            attributes["alwaysRun"] = "true"
        if self.chance(0.1, "disabled"):
            attributes["enabled"] = "false"
        is_plain_override = name in owner.configs and self.chance(0.4)
        modifier = "default" if owner.kind == "interface" else "public"
        owner.members.append(
            f"{'' if is_plain_override else annotation(kind, attributes)} {modifier} void {name}() {{}}"
        )
        owner.configs[name] = None if is_plain_override else kind

    def add_oddity(self, owner):
        name, needed = f"odd{owner.name}", self.dependency(owner, self.ranking[-1])
        test = annotation("Test", {"dependsOnMethods": strings([needed])} if needed else {})
        overloaded = self.random.choice(sorted(name for name, its in owner.tests.items() if its is owner) or [name])
        oddities = [
            f"{test} private void {name}() {{}}",
            f"{test} void {name}() {{}}",
            f"{test} public static void {name}() {{}}",
            f"{test} public int {name}() {{ return 1; }}",
            f"@Test public void {overloaded}(java.lang.reflect.Method method) {{}}",
            f"@BeforeMethod private void {name}() {{}}",
            "public static void main(String[] arguments) {}",
        ]
        owner.members.append(self.random.choice(oddities))

    def add_class_annotations(self, owner):
        if self.chance(0.5, "class-level"):
            attributes = {"groups": '"ui"'} if self.chance(0.5, "groups") else {}
            if self.chance(0.3, "priorities"):
                attributes["priority"] = self.random.randint(1, 2)
            if self.chance(0.3):
                attributes["singleThreaded"] = "true"
            if self.chance(0.15, "disabled"):
                attributes["enabled"] = "false"
            others = [each for each in self.types[:-1] if each.kind == "class" and "setup" in each.groups]
            if others and not owner.base and self.chance(0.2):
                attributes["dependsOnGroups"] = '"setup"'
            elsewhere = [f"{its.binary_name}.{name}" for each in others for name, its in each.tests.items()]
            if elsewhere and not owner.base and self.chance(0.3, "cross-class"):
                attributes["dependsOnMethods"] = strings(self.some(elsewhere, 1))
            owner.annotations.append(annotation("Test", attributes))
            owner.has_class_test = True
        if self.chance(0.08, "disabled") and self.has_ignore:
            owner.annotations.append("@Ignore")

    def add_type(self, name, kind, kinds):
        owner = Type(self.package + (".deep" if self.chance(0.15) else ""), name, kind)
        classes = [each for each in self.types if each.kind != "interface" and not each.outer]
        interfaces = [each for each in self.types if each.kind == "interface"]
        if classes and self.chance(0.65, "inheritance"):
            base = owner.base = self.random.choice(classes)
            owner.tests, owner.groups, owner.configs = dict(base.tests), set(base.groups), dict(base.configs)
            owner.has_class_test = base.has_class_test
        elif classes and self.chance(0.5, "nested"):
            owner.outer = self.random.choice(classes)
        if interfaces and self.chance(0.5):
            owner.interface = interfaces[0]
            owner.tests = owner.interface.tests | owner.tests
        self.types.append(owner)
        if kind != "interface":
            self.add_class_annotations(owner)
        # A name that both a class and its interface have is resolved by hash, so that is kept rare.
        taken = set(interfaces[0].tests) if interfaces and self.chance(0.9) else set()
        names = self.some(set(METHODS) - taken, 16 if self.chance(0.05) else 5)
        if owner.tests and self.chance(0.5):
            names = {*names, *self.some(owner.tests, 2)} - taken
        for method in sorted(names, key=self.ranking.index):
            self.add_test(owner, method)
        for _ in range(self.random.randint(0, 4) if self.chance(1, "configuration") else 0):
            self.add_config(owner, kinds)
        if kind != "interface" and self.chance(0.7, "oddities"):
            self.add_oddity(owner)

    def source(self, owner):
        is_hidden = all(each.package == owner.package for each in self.types) and self.chance(0.4, "hidden")
        header = f"{'' if is_hidden else 'public '}{'static ' if owner.outer else ''}{owner.kind} {owner.name}"
        header += f" extends {owner.base.source_name}" if owner.base else ""
        header += f" implements {owner.interface.source_name}" if owner.interface else ""
        members = self.random.sample(owner.members, len(owner.members))
        members += [self.source(nested) for nested in self.types if nested.outer is owner]
        return "\n".join([*owner.annotations, header + " {", *(f"  {member}" for member in members), "}"])

    def group_filter(self):
        known = {group for each in self.types for group in each.groups} or {"ui"}
        lines = [f'<include name="{name}"/>' for name in self.some(known, 3) if self.chance(0.7)]
        return (
            "<run>"
            + "".join(lines)
            + (f'<exclude name="{self.random.choice(["ui", "fin.*"])}"/>' if self.chance(0.3) else "")
            + "</run>"
        )

    def class_element(self, owner):
        methods = ""
        if owner.tests and self.chance(0.12):
            tag = self.random.choice(["include", "include", "exclude"])
            names = self.some(owner.tests, 6 if tag == "include" else 1)
            methods = "".join(
                f'<{tag} name="{name[:2] + ".*" if self.chance(0.2, "patterns") else name}"/>' for name in names
            )
        name = owner.binary_name + ("Gone" if self.chance(0.05, "faults") else "")
        return f'    <class name="{name}">{f"<methods>{methods}</methods>" if methods else ""}</class>\n'

    def switches(self, share_unordered, share_by_instance):
        text = ""
        if self.chance(share_unordered, "unordered"):
            text += f' preserve-order="{"false" if self.chance(0.9) else "true"}"'
        if self.chance(share_by_instance * (2 if "unordered" in self.features else 1)):
            text += f' group-by-instances="{"true" if self.chance(0.8) else "false"}"'
        return text

    def test_element(self, number, classes):
        groups = self.group_filter() if self.chance(0.35, "groups") else ""
        if self.chance(0.15, "groups"):
            groups = '<define name="quick"><include name="setup"/><include name="smoke"/></define><run><include name="quick"/></run>'
        if self.chance(0.15, "groups"):
            groups += (
                f'<dependencies><group name="final" depends-on="{" ".join(self.some(GROUPS[:2], 2))}"/></dependencies>'
            )
        switches = self.switches(0.85, 0.15)
        listed = self.random.sample(classes, len(classes) if self.chance(0.8) else self.random.randint(1, len(classes)))
        if "alone" in self.features:
            listed = [max(classes, key=lambda each: len(each.tests))]
        body = f"<groups>{groups}</groups>" if groups else ""
        body += "<classes>\n" + "".join(map(self.class_element, listed)) + "  </classes>"
        return f'  <test name="t{number}"{switches}>{body}</test>\n'

    def suite_files(self, classes):
        def suite(name, head):
            groups = f"<groups>{self.group_filter()}</groups>" if self.chance(0.12, "groups") else ""
            tests = "".join(self.test_element(number, classes) for number in range(self.random.choice([1, 1, 1, 2])))
            doctype = f'<!DOCTYPE suite SYSTEM "{self.dtd}">\n' if self.dtd and self.chance(0.5) else ""
            return f'{doctype}<suite name="{name}"{self.switches(0.2, 0.05)}>{groups}{head}\n{tests}</suite>\n'

        files = {"child.xml": suite("child", "")} if self.chance(0.1) else {}
        included = '<suite-files><suite-file path="child.xml"/></suite-files>' if files else ""
        return files | {"testng.xml": suite("all", f'<parameter name="url" value="x"/>{included}')}

    def project(self):
        names = self.random.sample(CLASSES, self.random.randint(2, 5))
        kinds = self.some(KINDS, 5)
        if self.chance(1, "interfaces") and self.is_version_7:
            self.add_type("Steps", "interface", kinds)
        for name in names:
            is_abstract = name != names[-1] and self.chance(0.35, "inheritance")
            self.add_type(name, "abstract class" if is_abstract else "class", kinds)
        if self.is_intercepted:
            self.types[-1].annotations.append(f"@Listeners({self.package}.Keeps.class)")
        files = {
            f"src/{owner.source_name.replace('.', '/')}.java": (
                f"package {owner.package};\n\nimport org.testng.annotations.*;\n\n{self.source(owner)}\n"
            )
            for owner in self.types
            if not owner.outer
        }
        if self.is_intercepted:
            files[f"src/{self.package}/Keeps.java"] = f"package {self.package};\n{INTERCEPTOR}"
        classes = [owner for owner in self.types if owner.kind == "class"]
        if self.chance(0.3, "oddities") and self.has_ignore:
            ignored = f"@org.testng.annotations.Ignore package {self.package}.deep;\n"
            files[f"src/{self.package}/deep/package-info.java"] = ignored
        if "suite" in self.features:
            files |= self.suite_files(classes)
        # A class without any annotation is no test class, so without a suite file nothing hands it to TestNG.
        names = sorted(owner.binary_name for owner in classes if owner.is_annotated)
        return Project(files, names or [classes[0].binary_name], "suite" in self.features)


def generate(seed, dialect):
    return Generator(seed, dialect).project()
