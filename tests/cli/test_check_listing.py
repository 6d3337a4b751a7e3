"""How `check` keeps a long list short."""

IMPORT = "import org.testng.annotations.*;\n"


def classes(count, member):
    return {f"T{n}.java": f"{IMPORT}class T{n} {{ {member.replace('#', str(n))} }}" for n in range(count)}


def test_one_cause_is_one_finding(afv, write):
    folder = write(classes(50, '@Test(dependsOnGroups = "login") void pay() {}'))
    [finding] = afv.json("check", cwd=folder)["diagnostics"]
    assert (finding["count"], len(finding["tests"])) == (50, 50)
    assert finding["message"].endswith("(and 49 more like it)")
    assert [note["file"] for note in finding["notes"] if "file" in note] == ["T1.java", "T10.java", "T11.java"]
    assert len(afv.run("check", cwd=folder).stdout.splitlines()) < 12
    assert len(afv.json("check", "--all", cwd=folder)["diagnostics"]) == 50


def test_many_causes_fit_a_screen_or_two(afv, write):
    folder = write(classes(200, '@Test(dependsOnMethods = "gone#") void pay() {}'))
    text = afv.run("check", cwd=folder).stdout
    assert len(text.splitlines()) < 40
    assert "and 190 more of this code" in text
    assert text.endswith("200 errors in 200 files.\n")
    assert afv.run("check", "--all", cwd=folder).stdout.count("error: ") == 200


def test_the_suite_of_an_archetype_is_no_suite_yet(afv, write):
    template = '#set($a = 1)\n<?xml version="1.0"?><suite name="s"/>'
    folder = write({"src/main/resources/archetype-resources/testng.xml": template, **classes(1, "@Test void a() {}")})
    assert afv.json("check", cwd=folder)["diagnostics"] == []
    assert afv.run("check", cwd=write({"testng.xml": template})).returncode == 1


def test_notices_are_single_lines_after_the_faults(afv, write):
    folder = write(classes(30, "@Test(priority = kit.Ranks.R#) void add() {}"))
    write({"Z.java": IMPORT + "class Z { @Test int total() { return 0; } }"})
    lines = afv.run("check", cwd=folder).stdout.splitlines()
    assert "warning: total has @Test" in lines[0]
    assert lines[-3].endswith("(and 29 more like it) [unknown-constant]")
    assert lines[-2:] == ["", "1 warning in 1 file."]
