import pytest
from lsp_client import path_of


def places(locations):
    """Each as its file's name and the text that it covers."""
    found = []
    for location in locations:
        start, end = location["range"]["start"], location["range"]["end"]
        line = path_of(location["uri"]).read_text().splitlines()[start["line"]]
        found.append(
            f"{path_of(location['uri']).stem}:{start['line'] + 1} {line[start['character'] : end['character']]}"
        )
    return found


def ask(editor, feature, path, marked, **params):
    if path not in editor.texts:
        editor.open(path)
    return editor.at(f"textDocument/{feature}", path, marked, **params)


def labels(completion):
    return [item["label"] for item in sorted(completion["items"], key=lambda item: item["sortText"])]


@pytest.mark.parametrize(
    ("file", "marked", "expected"),
    [
        ("checkout", '"sign|In"', ["CheckoutTest:4 signIn"]),
        ("checkout", '"|browse"', ["Base:5 browse"]),
        ("checkout", '"people|"', ["Base:6 everyone"]),
        ("admin", '"bro|wse"', ["Base:5 browse"]),
        ("base", '= "op|en"', ["Base:4 open"]),
        ("refund", '"pay|ment"', ["CheckoutTest:5 payment"]),
        ("suite", '"shop.Ref|undTest"', ["RefundTest:3 RefundTest"]),
        ("suite", '"sh|ip"', ["CheckoutTest:6 ship"]),
        ("suite", '"smo|ke"', ["Base:4 smoke"]),
        ("suite", '"bro|ken"', []),
        ("checkout", "void pa|y", []),
    ],
)
def test_definition(editor, shop, file, marked, expected):
    assert places(ask(editor, "definition", getattr(shop, file), marked)) == expected


def test_definition_follows_patterns_and_qualified_names(editor, shop):
    editor.open(shop.refund)
    editor.replace(shop.refund, 'dependsOnGroups = "payment"', 'dependsOnMethods = "shop.CheckoutTest.s.+"')
    editor.replace(shop.refund, "s.+", "s[a-zI]+")
    assert places(ask(editor, "definition", shop.refund, "Test.|s")) == ["CheckoutTest:4 signIn", "CheckoutTest:6 ship"]


def test_included_suite_files_and_lists_of_groups(editor, shop):
    parent = shop.suite.with_name("all.xml")
    editor.open(parent, '<suite name="all"><suite-files><suite-file path="testng.xml"/></suite-files></suite>')
    parent.write_text(editor.texts[parent])
    editor.changed_on_disk(parent)
    assert [path_of(it["uri"]) for it in ask(editor, "definition", parent, "test|ng.xml")] == [shop.suite]
    assert labels(ask(editor, "completion", parent, "test|ng.xml")) == ["testng.xml"]
    editor.open(shop.suite)
    editor.replace(shop.suite, '"smoke"', '"é😀  smoke"')
    assert places(ask(editor, "definition", shop.suite, " smok|e")) == ["Base:4 smoke"]


@pytest.mark.parametrize(
    ("file", "marked", "expected"),
    [
        ("base", "void bro|wse", ["AdminTest:4 browse", "CheckoutTest:5 browse"]),
        ("checkout", '"op|en"', ["Base:5 open", "CheckoutTest:4 open"]),
        ("checkout", "void sh|ip", ["testng:6 ship"]),
        ("checkout", '"pay|ment"', ["RefundTest:4 payment", "testng:4 payment"]),
        ("admin", '"pay|ment"', []),
        ("base", '"peo|ple"', ["CheckoutTest:4 people"]),
        ("refund", "class Ref|undTest", ["testng:7 shop.RefundTest"]),
    ],
)
def test_references(editor, shop, file, marked, expected):
    assert places(ask(editor, "references", getattr(shop, file), marked)) == expected


def test_references_can_include_the_declaration(editor, shop):
    found = ask(editor, "references", shop.checkout, '"pa|y")', context={"includeDeclaration": True})
    assert places(found) == ["CheckoutTest:5 pay", "CheckoutTest:6 pay"]


@pytest.mark.parametrize(
    ("file", "marked", "expected"),
    [
        ("checkout", '"op|en"', "**Base\\.open** · test\n\nThe \\*shop\\* opens\n\nNeeded by browse, signIn"),
        ("checkout", '"pa|y")', "**CheckoutTest\\.pay** · test\n\nNeeds browse, signIn\n\nNeeded by refund, ship"),
        (
            "refund",
            '"pay|ment"',
            "**payment** · group of 1 test\n\nHolds CheckoutTest\\.pay\n\nNeeded by RefundTest\\.refund",
        ),
        ("checkout", '"peo|ple"', "**Base\\.everyone** · data provider"),
        ("suite", "shop.Ref|undTest", "**shop\\.RefundTest** · 1 test\n\nHolds refund"),
    ],
)
def test_hover(editor, shop, file, marked, expected):
    assert ask(editor, "hover", getattr(shop, file), marked)["contents"]["value"] == expected


def test_a_description_stays_text_in_a_hover(editor, shop):
    editor.open(shop.base)
    editor.replace(shop.base, "The *shop* opens", r"\n    [a](command:b) <i>\n# c")
    paragraphs = ask(editor, "hover", shop.checkout, '"op|en"')["contents"]["value"].split("\n\n")
    assert paragraphs[1] == r"\[a\]\(command\:b\) \<i\> \# c"


@pytest.mark.parametrize(
    ("file", "marked", "expected"),
    [
        ("checkout", '"pa|y")', ["browse", "open", "pay", "signIn"]),
        ("checkout", '"|signIn"', ["open", "ship", "signIn"]),
        ("checkout", '"peo|ple"', ["people"]),
        ("refund", '"|payment"', ["payment", "smoke"]),
        ("suite", '"shop.|RefundTest"', ["shop.CheckoutTest", "shop.RefundTest", "admin.AdminTest"]),
        ("suite", '"|ship"', ["browse", "open", "pay", "ship", "signIn"]),
        ("suite", '"bro|ken"', ["payment", "smoke"]),
    ],
)
def test_completion(editor, shop, file, marked, expected):
    assert labels(ask(editor, "completion", getattr(shop, file), marked)) == expected


@pytest.mark.parametrize(
    ("file", "before", "typed", "label", "result"),
    [
        ("checkout", "\n}", '\n@Test(dependsOnMethods = "|")', "ship", '= "ship")'),
        ("checkout", "\n}", '\n@Test(dependsOnMethods = {"pay", "sh|', "ship", '{"pay", "ship\n'),
        ("checkout", "  @Test", '@Test(dataProvider = "p|\n', "people", '= "people\n'),
        (
            "refund",
            "\n}",
            '\n@Test(dependsOnMethods = "shop.C|") public void b() {}',
            "shop.Base.open",
            '"shop.Base.open")',
        ),
        ("checkout", "\n}", '\n@Test(description = "6\\" pipe", groups = "|")', "smoke", '= "smoke")'),
        ("checkout", "\n}", '\n/* 6" */ @Test(groups = "s|', "smoke", '= "smoke\n'),
        ("suite", "</classes>", '<!-- 6" --><class name="|"/>', "admin.AdminTest", '"admin.AdminTest"/>'),
        ("suite", "</classes>", "<class name='adm|\n", "admin.AdminTest", "'admin.AdminTest\n"),
        ("suite", "</classes>", '<class name="adm|/>', "admin.AdminTest", '"admin.AdminTest/>'),
        ("suite", "</classes>", '<class name="adm|"\n', "admin.AdminTest", '"admin.AdminTest"\n'),
        ("suite", "</classes>", '<class name="|\n', "admin.AdminTest", '"admin.AdminTest\n'),
        ("suite", "</dependencies>", '<group name="a" depends-on="smoke |"/>', "payment", '"smoke payment"/>'),
    ],
)
def test_completion_in_text_that_is_still_being_typed(editor, shop, file, before, typed, label, result):
    path = getattr(shop, file)
    editor.open(path)
    editor.replace(path, before, typed.replace("|", "") + before)
    diagnostics = editor.settle()
    [edit] = [item["textEdit"] for item in ask(editor, "completion", path, typed)["items"] if item["label"] == label]
    start, end = edit["range"]["start"], edit["range"]["end"]
    line = editor.texts[path].splitlines(keepends=True)[start["line"]]
    assert result in line[: start["character"]] + edit["newText"] + line[end["character"] :]
    editor.changed_on_disk(shop.root / "pom.xml")
    assert editor.settle() == diagnostics


def test_other_strings_and_code_get_nothing(editor, shop):
    editor.open(shop.checkout)
    editor.replace(shop.checkout, "ship() {}", 'ship() { System.out.println("pay"); }')
    for marked in ['println("p|ay', "System.|out", '"pay"|) public', '"signIn", |"browse"', '"browse"}, gr|oups']:
        assert ask(editor, "completion", shop.checkout, marked) is None
        assert ask(editor, "hover", shop.checkout, marked) is None


def test_code_lenses(editor, shop):
    def lenses(path):
        editor.open(path)
        found = editor.request("textDocument/codeLens", {"textDocument": {"uri": path.as_uri()}})
        return [
            (it["range"]["start"]["line"] + 1, it["command"]["title"], it["command"]["arguments"][0].get("method"))
            for it in found
        ]

    show, run = "Show flow", "Run with prerequisites"
    assert lenses(shop.refund) == [(3, show, None), (3, run, None), (4, show, "refund"), (4, run, "refund")]
    assert lenses(shop.base) == [(3, show, None)]
    assert lenses(shop.suite) == [(1, show, None)]
