"""A line that is being typed gets a warning, and takes nothing from the finished members around it."""

import pytest

CART = """package shop;
{heading}
import org.testng.annotations.Test;

public class CartTest {{
  @Test public void signIn() {{}}
  {member}
  @Test(dependsOnMethods = "signIn")
  public void pay() {{
  }}
  @Test(dependsOnMethods = "pay") public void ship() {{}}
}}
"""

HEADINGS = ["import", "import java.", "import static a.b."]
MEMBERS = [
    "@",
    "@Test(",
    "@Test(groups = {",
    "void x(",
    "void x() {",
    "String a =",
    "String a = b(",
    "List<String",
    "class",
    "static class X",
    "static class X {",
]


@pytest.mark.parametrize("line", HEADINGS + MEMBERS)
def test_the_chain_stays_whole(afv, write, line):
    source = CART.format(heading=line, member="") if line in HEADINGS else CART.format(heading="", member=line)
    answer = afv.json("show", "--root", ".", cwd=write({"CartTest.java": source}))
    assert [found["code"] for found in answer["diagnostics"]] == ["syntax-error"]
    [scope] = answer["scopes"]
    assert scope["order"] == [f"shop.CartTest::{step}" for step in ("signIn", "pay", "ship")]
