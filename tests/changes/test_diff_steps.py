"""`diff` on tests, set-up, dependencies and their order."""

import random

import pytest
from shop_repository import CART, cart, java, needs, pom, short, step

CHAIN = [step("open"), step("add", needs("open")), step("pay", needs("add"))]
LONG_BODY = "".join(f"basket.add(item({number}));" for number in range(12))


@pytest.mark.parametrize(
    "files",
    [
        {"README.md": "Shop"},
        cart("\n// A comment\n", *reversed(CHAIN)),
        cart(step("open", body="other();"), *CHAIN[1:]),
        cart(step("open", 'groups = "start"'), step("add", 'dependsOnGroups = "start"'), CHAIN[2]),
    ],
    ids=["other file", "moved lines", "body", "group for method"],
)
def test_a_change_that_touches_no_flow_is_one_line(shop, files):
    shop.commit(pom() | cart(*CHAIN)).write(files)
    assert shop.text() == shop.text("HEAD", "--format", "markdown") == "No flow changes since HEAD.\n"
    assert not shop.json()["hasChanges"]


def test_an_unhooked_step_is_told_from_one_that_is_still_reached(shop):
    shop.commit(pom() | cart(step("a"), step("b", needs("a")), step("c", needs("a", "b")), step("d", needs("c"))))
    shop.write(cart(step("a"), step("b", needs("a")), step("c", needs("b")), step("d", "priority = 1")))
    assert shop.lines() == ["- c no longer depends on a directly, but still through b", "- d no longer depends on c"]
    assert shop.changes() == {"removedEdges": ["CartTest::a>CartTest::c", "CartTest::c>CartTest::d"]}


def test_a_removed_prerequisite_brings_a_finding_and_an_old_finding_is_left_out(shop):
    old_fault = step("ship", needs("gone"))
    shop.commit(pom() | cart(*CHAIN, old_fault)).write(cart(*CHAIN[1:], old_fault))
    answer = shop.json()
    assert [(each["code"], each["tests"]) for each in answer["diagnostics"]] == [
        ("missing-method", ["shop.CartTest::add"])
    ]
    assert shop.changes() == {"removed": ["CartTest::open"], "removedEdges": ["CartTest::open>CartTest::add"]}
    assert 'error: add depends on "open"' in shop.text()


def test_edges_through_a_group_follow_its_members(shop):
    login = [step("signIn", 'groups = "login"'), step("consent")]
    shop.commit(pom() | java("LoginTest", *login) | cart(step("pay", 'dependsOnGroups = "login"')))
    shop.write(java("LoginTest", step("signIn"), step("consent", 'groups = "login"')))
    changes = shop.changes()
    assert changes["addedEdges"] == ["LoginTest::consent>CartTest::pay"]
    assert changes["removedEdges"] == ["LoginTest::signIn>CartTest::pay"]
    assert "+ pay now depends on LoginTest.consent through the group login" in shop.lines()


def test_a_test_that_joins_a_much_needed_group_is_told_once(shop):
    files = pom() | java("LoginTest", step("signIn", 'groups = "login"'))
    for number in range(8):
        files |= java(f"Page{number}Test", step(f"read{number}", 'dependsOnGroups = "login"'))
    shop.commit(files).write(java("LoginTest", step("signIn", 'groups = "login"'), step("zone", 'groups = "login"')))
    assert shop.lines() == ["+ zone is added", "+ zone is now needed by 8 tests through the group login"]
    assert len(shop.changes()["addedEdges"]) == 8


def test_a_change_of_a_base_class_is_told_once_for_all_that_inherit_it(shop):
    files = pom() | java("Base", step("a"), kind="abstract class")
    for name in "ATest", "BTest", "CTest":
        files |= java(name, heritage="extends Base")
    shop.commit(files).write(java("Base", step("a"), step("b"), kind="abstract class"))
    assert shop.text().startswith("3 classes: ATest, BTest, CTest\n  + b is added\n")
    assert shop.changes() == {"added": ["ATest::b", "BTest::b", "CTest::b"]}


def test_set_up_and_always_run_belong_to_the_flow(shop):
    shop.commit(pom() | cart("@BeforeClass void start() {}", *CHAIN))
    shop.write(cart("@BeforeMethod void start() {}", *CHAIN[:2], step("pay", needs("add") + ", alwaysRun = true")))
    assert shop.lines() == [
        "- start is no longer called as @BeforeClass",
        "+ start is now called as @BeforeMethod",
        "~ pay now runs even if a prerequisite fails",
    ]
    assert shop.json()["removedSetUp"] == [{"id": "shop.CartTest::start", "config": "beforeClass"}]


def test_a_hidden_dependency_is_no_declared_edge(shop):
    def sharing(attributes):
        return cart("String id;", step("add", body='id = "a";'), step("find", attributes, "check(id);"))

    shop.commit(pom() | sharing(needs("add"))).commit(sharing(""))
    assert shop.lines("HEAD~") == [
        "- find no longer depends on add",
        "+ find now depends on add through the field id (a hidden dependency)",
    ]
    assert shop.json("HEAD~")["diagnostics"][0]["code"] == "undeclared-dependency"
    edge = ["CartTest::add>CartTest::find"]
    assert shop.changes("HEAD~", more=["addedHiddenEdges"]) == {"removedEdges": edge, "addedHiddenEdges": edge}
    assert shop.lines("HEAD", "HEAD~") == ["+ find now depends on add"]
    assert '.->|"id"|' in shop.text("HEAD~", "--format", "markdown")


def test_a_removed_overload_is_told_although_its_id_stays(shop):
    shop.commit(pom() | cart(step("pick"), "@Test void pick(org.testng.ITestContext context) {}"))
    shop.write(cart(step("pick")))
    assert shop.lines() == ["~ pick is now the name of 1 test method instead of 2"]
    assert shop.changes(more=["changedOverloads"]) == {"changedOverloads": ["CartTest::pick"]}


def test_set_up_methods_can_change_places(shop):
    shop.commit(pom() | cart('@BeforeClass(dependsOnMethods = "b") void a() {} @BeforeClass void b() {}', *CHAIN))
    shop.write(cart("@BeforeClass void a() {} @BeforeClass void b() {}", *CHAIN))
    assert shop.lines() == ["~ a now runs before b"]
    assert shop.changes(more=["reorderedSetUp"]) == {"reorderedSetUp": ["CartTest::a"]}


def test_a_renamed_method_is_one_test_in_text_and_two_ids_in_json(shop):
    shop.commit(pom() | cart(step("open", body=LONG_BODY), step("pay", needs("open"))))
    shop.write(cart(step("begin", body=LONG_BODY + "log();"), step("pay", needs("begin"))))
    assert shop.lines() == ["~ begin is renamed from open"]
    assert shop.changes(more=["renamed"]) == {
        "added": ["CartTest::begin"],
        "removed": ["CartTest::open"],
        "addedEdges": ["CartTest::begin>CartTest::pay"],
        "removedEdges": ["CartTest::open>CartTest::pay"],
        "renamed": ["CartTest::open>CartTest::begin"],
    }


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([step("a", body=" ")], [step("b", body=" ")]),
        ([step("a", body="check(1);")], [step("b", body="check(2);")]),
        ([step("a", body="check(1);")], [step("b", body="check(1);"), step("c", body="check(1);")]),
        ([step("a", body="page.a();")], [step("b", body="page.b();")]),
        ([step("a", 'dataProvider = "visa"', "check(card);")], [step("b", 'dataProvider = "iban"', "check(card);")]),
    ],
    ids=["empty", "short and edited", "two copies", "calls of their names", "other data"],
)
def test_no_rename_is_guessed(shop, before, after):
    shop.commit(pom() | cart(*before)).write(cart(*after))
    assert "- a is removed" in shop.lines()
    assert shop.json()["renamed"] == []


def test_a_class_keeps_its_tests_in_another_file_package_or_module(shop):
    shop.commit(pom() | cart(*CHAIN))
    shop.write({CART: None} | java("BasketTest", *CHAIN, step("ship", needs("pay")), package="store"))
    assert shop.lines() == ["~ the class is renamed from shop.CartTest", "+ ship is added", "+ ship depends on pay"]
    shop.git("clean", "-fdq")
    shop.write({"pom.xml": None} | pom(module="web/") | java("CartTest", *CHAIN, module="web/"))
    assert shop.text() == "No flow changes since HEAD.\n"


def test_a_method_can_move_to_another_class(shop):
    shop.commit(pom() | cart(step("a"), step("b")) | java("HelpTest", step("c")))
    shop.write(cart(step("a")) | java("HelpTest", step("b"), step("c")))
    assert shop.lines() == ["~ b has moved here from CartTest"]


def test_two_modules_may_have_a_class_of_one_name(shop):
    files = {}
    for module in "app/", "web/":
        files |= pom(module=module) | java("CartTest", step("a"), step(module[:-1]), module=module)
    shop.commit(files).write(java("CartTest", step("a"), module="web/"))
    assert shop.changes() == {"removed": ["CartTest::web"]}


def test_tests_that_cannot_be_read_are_not_called_removed(shop):
    shop.commit(
        pom() | java("Base", step("a"), kind="abstract class") | java("ATest", step("b"), heritage="extends Base")
    )
    shop.write(java("ATest", step("b"), heritage="extends library.Unknown"))
    assert shop.changes() == {}
    assert "ATest" in shop.json()["notes"][0]
    shop.write(java("ATest", "@Test( void {", heritage="extends Base"))
    assert "removed" not in shop.changes()
    assert shop.json()["diagnostics"][0]["code"] == "syntax-error"


def test_only_the_test_that_moved_is_reordered(shop):
    shop.commit(pom() | cart(*map(step, "bcde")))
    shop.write(cart(*map(step, "abce")))
    assert "reordered" not in shop.changes()
    shop.write(cart(step("b", "priority = 1"), *map(step, "cde")))
    assert shop.lines() == ["~ b now runs after e"]


@pytest.mark.parametrize(
    ("edited", "priority", "line"), [("a", 1, "a now runs after b"), ("b", -1, "b now runs before a")]
)
def test_of_two_that_swap_the_edited_one_is_named(shop, edited, priority, line):
    shop.commit(pom() | cart(step("a"), step("b")))
    shop.write(cart(*(step(name, f"priority = {priority}" if name == edited else "") for name in "ab")))
    assert shop.lines() == [f"~ {line}"]


def test_a_run_that_testng_refuses_has_no_order_to_compare(shop):
    shop.commit(pom() | cart(step("open"), step("pay", needs("open")), step("zap")))
    shop.write(cart(step("open", "enabled = false"), step("pay", needs("open")), step("zap")))
    assert shop.changes(more=["probablyReordered"]) == {"stoppedRunning": ["CartTest::open"]}


def test_an_order_that_is_not_certain_is_kept_apart(shop):
    heritage = "extends library.Unknown"
    shop.commit(pom() | java("ATest", step("a"), step("b"), heritage=heritage))
    shop.write(java("ATest", step("a", "priority = 1"), step("b"), heritage=heritage))
    assert shop.changes(more=["probablyReordered"]) == {"probablyReordered": ["ATest::a"]}


def random_project(chance):
    """A test needs only those of lower layers, so that there is no cycle."""
    files = pom("<runOrder>alphabetical</runOrder>")
    for name in "ATest", "BTest":
        names = [f"t{number}" for number in range(9) if chance.random() < 0.8]
        members = [step("base", 'groups = {"g0", "g1", "g2"}, priority = -9')]
        for index, method in enumerate(names):
            layer = int(method[1]) // 3
            attributes = [f"priority = {chance.randrange(3)}"]
            attributes += [f'groups = "g{layer}"'] * chance.randrange(2)
            attributes += [f'dependsOnGroups = "g{layer - 1}"'] * (layer > 0 and chance.random() < 0.4)
            attributes += [needs(chance.choice(names[:index]))] if index and chance.random() < 0.4 else []
            members.append(step(method, ", ".join(attributes)))
        files |= java(name, *members)
    return files


def graph_and_order(shop):
    (scope,) = shop.afv.json("show", cwd=shop.folder)["scopes"]
    edges = {short(edge) for edge in scope["edges"]}
    for group in scope["groupDependencies"]:
        edges |= {f"{short(one)}>{short(other)}" for one in group["members"] for other in group["dependents"]}
    (run,) = shop.afv.json("order", cwd=shop.folder)["scopes"]
    return {short(node["id"]) for node in scope["nodes"]}, edges, [short(each) for each in run["order"]]


def test_json_is_the_difference_of_what_show_and_order_give(shop):
    chance = random.Random(1)
    shop.commit(random_project(chance))
    tests, edges, order = graph_and_order(shop)
    for _ in range(15):
        shop.write(random_project(chance))
        new_tests, new_edges, new_order = graph_and_order(shop)
        changes = shop.changes(more=["probablyReordered"])
        found = [set(changes.get(key, [])) for key in ("added", "removed", "addedEdges", "removedEdges")]
        assert found == [new_tests - tests, tests - new_tests, new_edges - edges, edges - new_edges]
        stay = (tests & new_tests) - {*changes.get("reordered", []), *changes.get("probablyReordered", [])}
        assert [each for each in order if each in stay] == [each for each in new_order if each in stay]
        assert "```mermaid" in shop.text("HEAD", "--format", "markdown")
