import contextlib
import os
import pty
import subprocess
import termios

import pytest

CART = """package shop;
import org.testng.annotations.*;

public class CartTest {
  @BeforeMethod public void open() {}
  @Test(groups = "smoke") public void signIn() {}
  @Test(dependsOnMethods = "signIn", description = "Pays by card") public void pay() {}
  @Test(dependsOnMethods = "pay") public void ship() {}
}
"""


@pytest.fixture
def cart(write):
    """A project with one sound chain of three steps."""
    return write({"src/shop/CartTest.java": CART})


@pytest.fixture
def broken_cart(write):
    """The same, with a mistyped dependency on line 7."""
    return write({"src/shop/CartTest.java": CART.replace('= "signIn"', '= "singIn"')})


@pytest.fixture
def on_terminal(afv):
    """Runs the program on a pseudo-terminal, and returns all that it wrote there."""

    def run(*arguments, cwd, columns=80, **variables):
        reader, terminal = pty.openpty()
        termios.tcsetwinsize(terminal, (24, columns))
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
        with subprocess.Popen([afv.path, *arguments], cwd=cwd, env=environment, stdout=terminal, stderr=terminal):
            os.close(terminal)
            written = b""
            with contextlib.suppress(OSError):  # Linux reports the end as an error.
                while chunk := os.read(reader, 65536):
                    written += chunk
        os.close(reader)
        return written.decode().replace("\r\n", "\n")

    return run
