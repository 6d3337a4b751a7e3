"""A real git repository with a small Maven project, and the pieces to write one from."""

import subprocess

CART = "src/test/java/shop/CartTest.java"
LISTS = ["added", "removed", "startedRunning", "stoppedRunning", "addedEdges", "removedEdges", "reordered"]


def step(name, attributes="", body=None):
    """Each has a body of its own, so that none is taken for another that was renamed."""
    return f"  @Test({attributes}) public void {name}() {{ {body or f'check({sum(name.encode())});'} }}\n"


def needs(*names):
    return "dependsOnMethods = {" + ", ".join(f'"{name}"' for name in names) + "}"


def java(name, *members, heritage="", kind="class", package="shop", module=""):
    text = f"package {package};\nimport org.testng.annotations.*;\npublic {kind} {name} {heritage} {{\n{''.join(members)}}}\n"
    return {f"{module}src/test/java/{package}/{name}.java": text}


def cart(*members):
    return java("CartTest", *members)


def surefire(configuration):
    return (
        "<build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.6</version>"
        f"<configuration>{configuration}</configuration></plugin></plugins></build>"
    )


def runs_suite(file):
    return f"<suiteXmlFiles><suiteXmlFile>{file}</suiteXmlFile></suiteXmlFiles>"


def pom(configuration="", rest="", testng="7.12.0", module=""):
    return {
        f"{module}pom.xml": "<project><groupId>example</groupId><artifactId>shop</artifactId><version>1</version>"
        "<dependencies><dependency><groupId>org.testng</groupId><artifactId>testng</artifactId>"
        f"<version>{testng}</version></dependency></dependencies>{surefire(configuration)}{rest}</project>"
    }


def profile(name, configuration):
    return f"<profiles><profile><id>{name}</id>{surefire(configuration)}</profile></profiles>"


def suite(attributes="", inner="", **tests):
    """Each keyword is a <test>, with the names of its classes."""
    parts = (
        f'<test name="{name}">{inner}<classes>'
        + "".join(f'<class name="shop.{each}"/>' for each in classes.split())
        + "</classes></test>"
        for name, classes in tests.items()
    )
    return f'<suite name="all" {attributes}>{"".join(parts)}</suite>'


def short(value):
    """An id without its package, or an edge as `from>to`."""
    return value.removeprefix("shop.") if isinstance(value, str) else f"{short(value['from'])}>{short(value['to'])}"


class Repository:
    def __init__(self, afv, write):
        self.afv = afv
        self.folder = write({})
        self._write = write
        self.git("init", "-qb", "main")

    def git(self, *arguments):
        settings = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
        subprocess.run(["git", *settings, *map(str, arguments)], cwd=self.folder, check=True, capture_output=True)

    def write(self, files):
        """A file whose content is None is removed."""
        for name in [name for name, content in files.items() if content is None]:
            (self.folder / name).unlink()
        self._write({name: content for name, content in files.items() if content is not None})
        return self

    def commit(self, files):
        self.write(files)
        self.git("add", "-A")
        self.git("commit", "-qm", "A step")
        return self

    def run(self, *arguments, below=".", **options):
        return self.afv.run(*arguments, cwd=self.folder / below, **options)

    def text(self, *arguments, below="."):
        done = self.run("diff", *(arguments or ["HEAD"]), below=below)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def lines(self, *arguments):
        """The lines of the text that tell a change of a step, unwrapped."""
        unwrapped = self.text(*arguments).replace("\n    ", " ")
        return [line.strip() for line in unwrapped.splitlines() if line[:4] in ("  + ", "  - ", "  ~ ")]

    def json(self, *arguments, below="."):
        return self.afv.json("diff", *(arguments or ["HEAD"]), cwd=self.folder / below)

    def changes(self, *arguments, below=".", more=()):
        """The lists of the JSON that are not empty, in short."""
        answer = self.json(*arguments, below=below)
        return {key: [short(each) for each in answer[key]] for key in [*LISTS, *more] if answer[key]}
