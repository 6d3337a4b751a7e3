import pytest
from lsp_client import Editor

BASE = """package shop;
import org.testng.annotations.*;
public abstract class Base {
  @Test(groups = "smoke", description = "The *shop* opens") public void open() {}
  @Test(dependsOnMethods = "open") public void browse() {}
  @DataProvider(name = "people") public Object[][] everyone() { return null; }
}
"""
CHECKOUT = """package shop;
import org.testng.annotations.*;
public class CheckoutTest extends Base {
  @Test(dependsOnMethods = "open", dataProvider = "people") public void signIn(String name) {}
  @Test(dependsOnMethods = {"signIn", "browse"}, groups = "payment") public void pay() {}
  @Test(dependsOnMethods = "pay") public void ship() {}
}
"""
REFUND = """package shop;
import org.testng.annotations.*;
public class RefundTest {
  @Test(dependsOnGroups = "payment") public void refund() {}
}
"""
ADMIN = """package admin;
import org.testng.annotations.*;
public class AdminTest extends shop.Base {
  @Test(dependsOnMethods = "browse", groups = "payment") public void audit() {}
}
"""
SUITE = """<suite name="Shop">
  <test name="Orders">
    <groups><run><exclude name="broken"/></run>
      <dependencies><group name="payment" depends-on="smoke"/></dependencies></groups>
    <classes>
      <class name="shop.CheckoutTest"><methods><exclude name="ship"/></methods></class>
      <class name="shop.RefundTest"/>
    </classes>
  </test>
</suite>
"""


def pom(name):
    return f"<project><groupId>shop</groupId><artifactId>{name}</artifactId><version>1</version></project>"


class Shop:
    """Two modules that share a base class, in a folder whose name needs escaping in a URI."""

    def __init__(self, write):
        folder = "my shöp #1"
        files = {
            "pom.xml": pom("parent"),
            "web/pom.xml": pom("web"),
            "web/testng.xml": SUITE,
            "web/src/test/java/shop/Base.java": BASE,
            "web/src/test/java/shop/CheckoutTest.java": CHECKOUT,
            "web/src/test/java/shop/RefundTest.java": REFUND,
            "admin/pom.xml": pom("admin"),
            "admin/src/test/java/admin/AdminTest.java": ADMIN,
        }
        self.root = write({f"{folder}/{name}": text for name, text in files.items()}) / folder
        self.suite, self.base, self.checkout, self.refund, _, self.admin = (self.root / it for it in list(files)[2:])


@pytest.fixture
def shop(write):
    return Shop(write)


@pytest.fixture
def start(afv):
    """Starts servers, each of which must still be there to shut down at the end."""
    editors = []

    def start_server(*arguments):
        editors.append(Editor(afv.path, *map(str, arguments)))
        return editors[-1]

    yield start_server
    try:
        for editor in editors:
            assert (editor.quit() if editor.process.poll() is None else editor.process.returncode) == 0
    finally:
        for editor in editors:
            editor.process.kill()


@pytest.fixture
def editor(start, shop):
    editor = start()
    editor.initialize(shop.root)
    assert editor.settle() == {}
    return editor
