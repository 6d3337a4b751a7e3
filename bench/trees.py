"""Generated Java trees for the benchmarks."""

import random
from collections.abc import Callable
from pathlib import Path

FILES_PER_MODULE = 60
HEADER = "/*\n" + " * A generated source file, with a heading as long as a licence notice usually is.\n" * 10 + " */\n"
BODY = """{
    Map<String, List<Integer>> totals = new HashMap<>();
    for (String name : names()) { // braces in "text" and 'comments' must not count: }
      totals.computeIfAbsent(name + "{suffix}", key -> new ArrayList<>()).add(name.length());
    }
    check(totals.size() > 0, "nothing was counted for " + this);
  }
"""

# For step `index` of `count`, the attributes of its @Test.
SHAPES: dict[str, Callable[[int, int], str]] = {
    "chain": lambda index, _: f'dependsOnMethods = "step{index - 1}"' if index else "",
    "fan": lambda index, _: 'dependsOnMethods = "step0"' if index else "",
    "two groups": lambda index, count: 'groups = "first"' if index < count // 2 else 'dependsOnGroups = "first"',
    "priorities": lambda index, count: f"priority = {index * 7919 % count}",
}


def write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")


def write_class(folder: Path, package: str, imports: list[str], heading: str, members: list[str]) -> None:
    name = heading.split("class ")[1].split()[0]
    import_lines = "".join(f"import {target};\n" for target in ["java.util.*", *imports])
    text = f"{HEADER}package {package};\n\n{import_lines}\n{heading} {{\n  " + "\n  ".join(members) + "}\n"
    write(folder / package.replace(".", "/") / f"{name}.java", text)


def write_flow(root: Path, shape: str, steps: int) -> Path:
    """One class with one flow."""
    members = [f"@Test({SHAPES[shape](index, steps)}) public void step{index}() {{}}" for index in range(steps)]
    write_class(root, "flow", ["org.testng.annotations.Test"], "public class FlowTest", members)
    return root


def write_patterns(root: Path, classes: int) -> Path:
    """Each class names a test of another by a pattern of its own."""
    for index in range(classes):
        members = [f"@Test public void load{index}Data() {{}}"]
        members.append(f'@Test(dependsOnMethods = ".*load{index // 2}Data") public void use() {{}}')
        write_class(root, f"area{index % 50}", ["org.testng.annotations.Test"], f"public class C{index}Test", members)
    return root


def write_module(root: Path, number: int, chance: random.Random) -> None:
    folder, package = root / f"area{number // 30}" / f"module{number}", f"shop.module{number}"
    write(folder / "pom.xml", f"<project><artifactId>module{number}</artifactId></project>\n")
    for index in range(FILES_PER_MODULE):
        if index % 3:
            members = [f"public void work{method}(String name) {BODY}" for method in range(chance.randint(2, 14))]
            write_class(folder / "src/main/java", package, [], f"public class Service{index}", members)
            continue
        is_flow = chance.random() < 0.15
        members = []
        for method in range(chance.randint(2, 14)):
            needs = f'(dependsOnMethods = "test{chance.randrange(method)}")' if is_flow and method else ""
            members.append(f"@Test{needs}\n  public void test{method}() {BODY}")
        heading = f"@Test(groups = BaseTest.GROUP)\npublic class Service{index}Test extends BaseTest"
        write_class(
            folder / "src/test/java", package, ["org.testng.annotations.Test", "shop.BaseTest"], heading, members
        )


def write_project(root: Path, files: int) -> Path:
    """A Maven project. A third of its files are tests, whose base class is in another module."""
    write(root / "pom.xml", "<project><artifactId>shop</artifactId></project>\n")
    write(root / "core/pom.xml", "<project><artifactId>core</artifactId></project>\n")
    members = ['public static final String GROUP = "unit";', f"@BeforeClass public void connect() {BODY}"]
    write_class(
        root / "core/src/test/java", "shop", ["org.testng.annotations.*"], "public abstract class BaseTest", members
    )
    chance = random.Random(1)
    for number in range(files // FILES_PER_MODULE):
        write_module(root, number, chance)
    return root
