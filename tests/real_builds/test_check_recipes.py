"""The recipes of docs/check.md, in the real pre-commit, Maven and Gradle."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from shop_project import QUICK_JVM

REPOSITORY = Path(__file__).parent.parent.parent
PAGE = (REPOSITORY / "docs" / "check.md").read_text(encoding="utf-8")
GOOD = "import org.testng.annotations.*;\npublic class CartTest { @Test public void pay() {} }"
BROKEN = GOOD.replace("@Test", '@Test(dependsOnMethods = "gone")')
FILE = "shop/src/test/java/CartTest.java"


def recipe(language):
    return re.search(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


@pytest.fixture
def call(afv, tmp_path, tmp_path_factory):
    """Runs a command in the project, with the program on the PATH."""
    tools = tmp_path_factory.mktemp("tools")
    (tools / "autoflowview").symlink_to(afv.path)

    def run(*command, cwd=tmp_path):
        environment = os.environ | {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}", "MAVEN_OPTS": QUICK_JVM}
        environment |= {"PRE_COMMIT_HOME": str(tools / "pre-commit")}
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, check=False)
        return done.returncode, done.stdout + done.stderr

    return run


def assert_gates(write, run):
    write({FILE: GOOD})
    status, output = run()
    assert status == 0, output
    write({FILE: BROKEN})
    status, output = run()
    assert (status != 0, output.count("[missing-method]")) == (True, 1), output


def test_pre_commit(call, write, require, tmp_path_factory):
    require("git")
    git = ("git", "-c", "user.name=Ann", "-c", "user.email=ann@example.org", "-c", "commit.gpgsign=false")

    def commit(**where):
        call(*git, "add", "-A", **where)
        return call(*git, "commit", "-m", "A step", **where)

    hooks = tmp_path_factory.mktemp("hooks")
    shutil.copy(REPOSITORY / ".pre-commit-hooks.yaml", hooks)
    call(*git, "init", cwd=hooks)
    commit(cwd=hooks)
    revision = call(*git, "rev-parse", "HEAD", cwd=hooks)[1].strip()
    config = recipe("yaml").replace("ADDRESS", str(hooks)).replace("REVISION", f'"{revision}"')
    write({".pre-commit-config.yaml": config, "OldTest.java": BROKEN.replace("CartTest", "OldTest")})
    call(*git, "init")
    commit()
    assert call(sys.executable, "-m", "pre_commit", "install")[0] == 0
    assert_gates(write, commit)


def test_maven(call, write, require):
    require("mvn")
    head = "<project><modelVersion>4.0.0</modelVersion>"
    top = "<groupId>example</groupId><artifactId>top</artifactId><version>1</version>"
    write(
        {
            "pom.xml": f"""{head}{top}<packaging>pom</packaging><modules><module>shop</module></modules>
                <build><plugins>{recipe("xml")}</plugins></build></project>""",
            "shop/pom.xml": f"""{head}<parent>{top}</parent><artifactId>shop</artifactId><dependencies><dependency>
                <groupId>org.testng</groupId><artifactId>testng</artifactId><version>7.12.0</version>
                </dependency></dependencies></project>""",
        }
    )
    assert_gates(write, lambda: call("mvn", "-B", "-q", "validate"))


@pytest.mark.usefixtures("gradle")
@pytest.mark.parametrize(("language", "script"), [("groovy", "build.gradle"), ("kotlin", "build.gradle.kts")])
def test_gradle(call, write, language, script):
    if language == "kotlin" and not os.environ.get("AFV_SLOW_TESTS"):
        pytest.skip("starting Kotlin's compiler takes long; set AFV_SLOW_TESTS=1")
    project = "plugins { id 'java' }\ntest { useTestNG() }"
    write({"settings.gradle": "include 'shop'", script: recipe(language), "shop/build.gradle": project})
    assert_gates(write, lambda: call("gradle", "-q", "--offline", ":shop:test", "-x", "compileTestJava"))
