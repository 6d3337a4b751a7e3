"""The comment for a pull request. tests/panel/changes.mjs has Mermaid draw its pictures."""

import re

from shop_repository import cart, java, needs, pom, step

GITHUB_LIMIT = 65_536


def chain(count, gap=None):
    return [step(f"s{each}", needs(f"s{each - 1}") if each not in (0, gap) else "") for each in range(count)]


def test_the_picture_of_a_long_flow_has_only_the_steps_around_the_change(shop):
    shop.commit(pom() | cart(*chain(9), *(step(f"t{each}", "priority = 1") for each in range(40))))
    shop.write(cart(*chain(9, gap=5), *(step(f"t{each}", "priority = 1") for each in range(40))))
    comment = shop.text("HEAD", "--format", "markdown")
    assert "```diff\n- s5 no longer depends on s4\n" in comment
    assert re.findall(r"· (\w+)", comment) == ["s4", "s5", "s6"]
    assert "46 more steps not drawn" in comment


def test_a_change_of_any_size_fits_into_a_comment(shop):
    files = {}
    for number in range(300):
        files |= java(
            f"Long{number}Test", *(step(f"aStepWithAVeryLongNameOfItsOwn{number}x{each}") for each in range(8))
        )
    shop.commit(pom()).write(files)
    for options in [], ["--all"]:
        comment = shop.text("HEAD", "--format", "markdown", *options)
        assert len(comment) < GITHUB_LIMIT
        unshown = int(re.search(r"(\d+) more changed classes", comment)[1])
        assert comment.count("### Long") + unshown == 300
        assert comment.count("```") % 2 == 0


def test_names_stay_text(shop):
    group = "``` <img src=x> @team"
    shop.commit(pom() | cart(step("a"), step("b"), step("c")))
    shop.write(
        cart(step("a", f'groups = "{group}"'), step("b", f'dependsOnGroups = "{group}"'), step("c", needs("<b>")))
    )
    comment = shop.text("HEAD", "--format", "markdown")
    assert f"````diff\n+ b now depends on the group {group} (a)\n" in comment
    outside_blocks = re.sub(r"^(`{3,}).*?^\1$", "", comment, flags=re.MULTILINE | re.DOTALL)
    assert r"\<b\>" in outside_blocks
    assert not re.search(r"(?<!\\)[<@]", outside_blocks)
