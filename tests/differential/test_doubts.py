"""Checks against the real TestNG that an order is right where listeners, threads and hidden code cast no doubt on it."""

import os
import random
import shutil
from pathlib import Path

import pytest
from differential.oracle import Oracle

IMPORTS = "import java.lang.reflect.*; import java.util.*; import org.testng.*; import org.testng.annotations.*;"


def transformer(body):
    return f"""implements IAnnotationTransformer {{
      public void transform(ITestAnnotation a, Class c, Constructor k, Method m) {{ {body} }}
      static Object kept;
      static void limit(long ms, ITestAnnotation a) {{ a.setTimeOut(ms); }}
      private void move(ITestAnnotation a) {{ a.setPriority(1); }} }}"""


def interceptor(body):
    return f"""implements IMethodInterceptor {{
      public List<IMethodInstance> intercept(List<IMethodInstance> all, ITestContext c) {{ {body} }} }}"""


def factory(body):
    return f"{{ int n = 2; @Factory public Object[] make() {{ {body} }} }}"


HARMLESS = {
    "Describes": transformer('if (a != null && m != null) a.setDescription(c == null ? "x" + a : m.getName());'),
    "Limits": transformer("try { limit(a.getTimeOut() + 60_000L, a); } catch (Error e) { a.setTimeOut(0); }"),
    "Counts": interceptor("System.err.print(all.size()); return all;"),
}
HARMFUL = {
    "Moves": transformer("move(a);"),
    "Keeps": transformer("kept = a;"),
    "Picks": transformer("(m == null ? a : (ITestAnnotation) kept).setEnabled(false);"),
    "Defers": transformer("Runnable later = () -> a.setEnabled(false); later.run();"),
    "Reverses": interceptor("Collections.reverse(all); return all;"),
    "Drops": interceptor("if (c == null) return new ArrayList<>(); return all;"),
}
PLAIN_FACTORIES = {
    "Lists": factory("return new Object[] { new Made(1), new Made(n) };"),
    "Fills": factory("Object[] all = new Object[n]; for (int i = 0; i < n; i++) all[i] = new Made(i); return all;"),
    "Adds": factory("List<Made> all = new ArrayList<>(); Made one = new Made(1); all.add(one); return all.toArray();"),
}
OTHER_FACTORIES = {
    "Mixes": factory("return new Object[] { new Made(1), this };"),
    "Shares": factory("Object[] all = { new Made(1) }; Arrays.fill(all, this); return all;"),
}
LIBRARY = {
    **HARMLESS,
    **HARMFUL,
    **PLAIN_FACTORIES,
    **OTHER_FACTORIES,
    "Made": "{ public Made(int n) {} @Test public void made() {} }",
    "Ranked": "{ @Test(priority = 1) public void hidden() {} }",
    "Linked": '{ @Test public void h1() {} @Test(dependsOnMethods = "h1") public void h2() {} }',
}
POM = """<project><groupId>g</groupId><artifactId>a</artifactId><version>1</version><dependencies><dependency>
  <groupId>g</groupId><artifactId>lib</artifactId><version>1</version><scope>system</scope><systemPath>{}</systemPath>
</dependency></dependencies></project>"""


@pytest.fixture(autouse=True)
def tools(require):
    for tool in ("java", "javac", "mvn"):
        require(tool)


def sources(folder, package, classes):
    return {
        f"{folder}/{package}/{name}.java": f"package {package}; {IMPORTS} public class {name} {text}"
        for name, text in classes.items()
    }


def suite(classes, listener=None, parallel="none", includes=""):
    listeners = f'<listeners><listener class-name="lib.{listener}"/></listeners>' if listener else ""
    listed = "".join(f'<class name="{name}">{includes}</class>' for name in classes)
    return f'<suite name="s" parallel="{parallel}">{listeners}<test name="t"><classes>{listed}</classes></test></suite>'


def random_class(dice):
    names = dice.sample("abcdef", dice.randint(2, 4))
    has_priorities, has_links = dice.random() < 0.3, dice.random() < 0.4
    methods = []
    for index, name in enumerate(names):
        attributes = [f"priority = {dice.randint(0, 2)}"] if has_priorities else []
        if has_links and index and dice.random() < 0.6:
            attributes.append(f'dependsOnMethods = "{dice.choice(names[:index])}"')
        methods.append(f"@Test({', '.join(attributes)}) public void {name}() {{}}")
    return f"{{ {' '.join(methods)} }}"


@pytest.mark.parametrize("version", ["7.12.0", "6.14.3"])
def test_certain_orders_are_right(afv, write, tmp_path, version):
    """The bases Ranked and Linked are compiled, but lie outside the root. Then each class is asked about by itself."""
    write(sources("root/src", "lib", HARMLESS))
    write(sources("outside", "lib", {name: LIBRARY[name] for name in ("Ranked", "Linked")}))
    questions = []
    for seed in range(int(os.environ.get("AFV_PROJECTS", "90"))):
        dice = random.Random(seed)
        classes = {name: random_class(dice) for name in dice.sample("ABCD", dice.randint(1, 3))}
        selectors = [[]]
        if seed % 3 == 0:
            selectors = [["--select", f"p{seed}.{name}"] for name in classes]
            classes = {"H": f"extends lib.{dice.choice(['Ranked', 'Linked'])} {random_class(dice)}", **classes}
        write(sources("root/src", f"p{seed}", classes))
        listener = dice.choice([None, "Describes", "Counts", "Counts"])
        parallel = dice.choice(["none", "tests", "tests", "classes"])
        named = "".join(f'<include name="{name}"/>' for name in dice.sample("abcdef", 6))
        includes = f"<methods>{named}</methods>" if dice.random() < 0.2 else ""
        write({f"root/{seed}.xml": suite([f"p{seed}.{name}" for name in classes], listener, parallel, includes)})
        questions.append((tmp_path / "root" / f"{seed}.xml", selectors))
    truths = Oracle(tmp_path, list(tmp_path.rglob("*.java"))).ask(version, [["-", path] for path, _ in questions])
    certain, wrong = 0, []
    for (path, selectors), truth in zip(questions, truths, strict=True):
        for selector in selectors:
            answer = afv.json("order", path, *selector, "--root", ".", "--testng-version", version, cwd=path.parent)
            scope = answer["scopes"][0]
            if "orderDoubts" not in scope:
                certain += 1
                shown = [test for test in truth["order"] if not selector or test.startswith(selector[1] + "::")]
                if scope["order"] != shown:
                    wrong.append((path.name, scope["order"], shown))
    assert wrong == []
    assert certain > 40


@pytest.mark.parametrize("is_compiled", [False, True])
def test_bodies_are_read_alike_from_source_and_from_a_jar(afv, write, tmp_path, is_compiled):
    write(sources("root/src/test/java", "app", {"T": "{ @Test public void a() {} @Test public void b() {} }"}))
    write(sources("outside" if is_compiled else "root/src/test/java", "lib", LIBRARY))
    if is_compiled:
        Oracle(tmp_path).compile(list((tmp_path / "outside").rglob("*.java")), tmp_path / "compiled")
        jar = Path(shutil.make_archive(tmp_path / "lib", "zip", tmp_path / "compiled")).rename(tmp_path / "lib.jar")
        write({"root/pom.xml": POM.format(jar)})

    def scope_of(text):
        write({"root/testng.xml": text})
        return afv.json("order", "testng.xml", "--root", ".", cwd=tmp_path / "root")["scopes"][0]

    for name in HARMLESS:
        assert "orderDoubts" not in scope_of(suite(["app.T"], name)), name
    for name in HARMFUL:
        assert f"The listener {name} can " in scope_of(suite(["app.T"], name))["orderDoubts"][0]
    for name in PLAIN_FACTORIES:
        assert scope_of(suite([f"lib.{name}"]))["order"] == ["lib.Made::made"], name
    for name in OTHER_FACTORIES:
        assert scope_of(suite([f"lib.{name}", "app.T"]))["order"] == ["app.T::a", "app.T::b"], name


def test_a_jar_registers_listeners_as_services(afv, write, tmp_path):
    write(sources("root/src/test/java", "app", {"ATest": '{ @Test(dependsOnMethods = "gone") public void a() {} }'}))
    write(sources("outside", "lib", {name: LIBRARY[name] for name in ("Describes", "Moves")}))
    write({"root/pom.xml": POM.format(tmp_path / "lib.jar")})
    Oracle(tmp_path).compile(list((tmp_path / "outside").rglob("*.java")), tmp_path / "compiled")

    def answers_with(listener):
        write({"compiled/META-INF/services/org.testng.ITestNGListener": f"# Listeners\r\nlib.{listener}\r\n"})
        Path(shutil.make_archive(tmp_path / "lib", "zip", tmp_path / "compiled")).replace(tmp_path / "lib.jar")
        [scope] = afv.json("order", "--testng-version", "7.12.0", cwd=tmp_path / "root")["scopes"]
        [fault] = afv.json("check", "--testng-version", "7.12.0", cwd=tmp_path / "root")["diagnostics"]
        return [doubt for doubt in scope["orderDoubts"] if "listener" in doubt], fault["severity"]

    assert answers_with("Describes") == ([], "error")
    assert answers_with("Moves") == (["The listener Moves can change annotations at run time."], "warning")
