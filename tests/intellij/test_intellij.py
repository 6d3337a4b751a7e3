"""The IntelliJ plugin: its Java tests, its package, and the stand-ins that it is compiled against."""

import io
import os
import re
import shutil
import subprocess
import xml.etree.ElementTree as ET
import zipfile
from pathlib import Path

import pytest
from class_members import read_classes

# Debian has a part of IntelliJ 2018.3.
DEBIAN_JAR = Path("/usr/share/java/intellij-platform-api.jar")
# Each of these came later, and was looked up in IntelliJ's published source.
ADDED_SINCE_2018 = {"AnAction.getActionUpdateThread", "MarkupModel.addRangeHighlighter"}


@pytest.fixture(scope="module")
def plugin(repository, require):
    for tool in ("javac", "mvn", "micromamba"):
        require(tool)
    return repository / "editors" / "intellij"


def run(*command, cwd=None, **environment):
    environment = {**os.environ, **{name: str(value) for name, value in environment.items()}}
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=900, check=False)


@pytest.fixture(scope="module")
def package(plugin, afv, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist é")
    (folder / "NOTICES.txt").write_text("notices")
    (folder / "core.exe").write_text("MZ")
    cores = [f"linux-x64={afv.path}", "windows-x64=core.exe"]
    done = run(plugin / "package.sh", "out/plugin.zip", *cores, cwd=folder, AFV_NOTICES="NOTICES.txt")
    assert done.returncode == 0, done.stderr
    return zipfile.ZipFile(folder / "out" / "plugin.zip")


@pytest.fixture(scope="module")
def version(afv, repository):
    return afv.run("--version", cwd=repository).stdout.split()[-1]


@pytest.fixture(scope="module")
def jar(package, version):
    return zipfile.ZipFile(io.BytesIO(package.read(f"autoflowview/lib/autoflowview-{version}.jar")))


@pytest.fixture(scope="module")
def ide(plugin, tmp_path_factory):
    folder = tmp_path_factory.mktemp("ide")
    done = run(plugin / "tools/stand-in-ide.sh", folder)
    assert done.returncode == 0, done.stderr
    return folder


def files_in(archive):
    return {entry.filename for entry in archive.infolist() if not entry.is_dir()}


def test_extractor_and_client_with_real_psi_and_the_real_core(plugin, afv):
    done = run(plugin / "test.sh", AFV_BINARY=afv.path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"Passes: (\d+), Failures: 0, Skips: 0", done.stdout)[1]) > 130


def test_the_package_holds_executable_cores_and_the_licences(package, afv, version):
    assert files_in(package) == {
        "autoflowview/LICENSE",
        "autoflowview/NOTICES.txt",
        "autoflowview/bin/linux-x64/autoflowview",
        "autoflowview/bin/windows-x64/autoflowview.exe",
        f"autoflowview/lib/autoflowview-{version}.jar",
    }
    core = package.getinfo("autoflowview/bin/linux-x64/autoflowview")
    assert core.external_attr >> 16 & 0o777 == 0o755
    assert package.read(core) == afv.path.read_bytes()


def test_the_plugin_verifier_calls_it_compatible(plugin, package, ide):
    done = run(plugin / "verify.sh", package.filename, ide)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_plugin_verifier_fails_it_if_the_ide_lacks_classes(plugin, package, ide, tmp_path):
    shutil.copytree(ide, tmp_path / "ide", symlinks=True, ignore=shutil.ignore_patterns("stand-ins.jar"))
    done = run(plugin / "verify.sh", package.filename, tmp_path / "ide")
    assert done.returncode == 1 and "compatibility problem" in done.stdout


def test_the_stand_ins_agree_with_the_real_classes_that_debian_has(ide):
    if not DEBIAN_JAR.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "Debian's libintellij-platform-api-java is not installed"
        )
    ours = ide / "lib/stand-ins.jar"
    names = [name.removesuffix(".class").replace("/", ".") for name in files_in(zipfile.ZipFile(ours))]
    stand_ins, real = read_classes(ours, names), read_classes(DEBIAN_JAR, names)
    compared = stand_ins.keys() & real.keys()
    assert len(compared) >= 20
    assert {name: stand_ins[name].kind for name in compared} == {name: real[name].kind for name in compared}
    missing = {
        f"{name.rpartition('.')[2]}.{member.name}"
        for name in compared
        for member in stand_ins[name].own - real[name].own - real[name].inherited
        # The compiler gives this one to each stand-in that states no constructor.
        if (member.name, member.descriptor) != ("<init>", "()V")
    }
    assert missing == ADDED_SINCE_2018


def test_no_stand_in_and_no_test_is_packaged(jar):
    folders = {name.rpartition("/")[0] for name in files_in(jar)}
    assert folders == {"META-INF", "icons", "autoflowview/client", "autoflowview/ide", "autoflowview/psi"}


def test_all_that_the_descriptor_names_is_in_the_jar(jar, version):
    descriptor = ET.fromstring(jar.read("META-INF/plugin.xml"))
    assert descriptor.findtext("version") == version
    assert "preview" in descriptor.findtext("description")
    named = set()
    for element in descriptor.iter():
        for key, value in element.items():
            if key in ("class", "factoryClass", "instance"):
                named.add(value.replace(".", "/") + ".class")
            elif key == "config-file":
                named.add("META-INF/" + value)
            elif key == "icon" and value.startswith("/"):
                named.add(value[1:])
    assert len(named) > 7
    assert named <= files_in(jar)


@pytest.mark.parametrize(
    ("core", "message"),
    [("amiga=core", 'unknown platform "amiga"'), ("linux-x64=gone", 'no core for linux-x64 at "gone"')],
)
def test_a_wrong_core_is_refused(repository, tmp_path, core, message):
    done = run(repository / "editors/intellij/package.sh", "plugin.zip", core, cwd=tmp_path)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert message in done.stderr
