"""Runs the real TestNG, which Maven fetches, over many small projects in one JVM."""

import json
import os
import subprocess
from pathlib import Path

JAVA_OPTIONS = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
# Each release with the libraries that it needs to run.
BEANSHELL = "org.beanshell:bsh:2.0b4"
JARS = {
    **{
        version: [f"org.testng:testng:{version}", "com.beust:jcommander:1.72", BEANSHELL]
        for version in ("6.1.1", "6.8", "6.9.10", "6.11", "6.13.1", "7.0.0", "7.4.0")
    },
    "6.14.3": ["org.testng:testng:6.14.3", "com.beust:jcommander:1.72"],
    "7.5.1": ["org.testng:testng:7.5.1", "com.beust:jcommander:1.78", "org.slf4j:slf4j-api:1.7.36"],
    "7.12.0": ["org.testng:testng:7.12.0", "org.jcommander:jcommander:1.83", "org.slf4j:slf4j-api:2.0.16"],
}


def run(command, text=""):
    done = subprocess.run(list(map(str, command)), input=text, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, (done.stdout + done.stderr)[-4000:]
    return done.stdout


def fetch(artifact):
    group, name, version = artifact.split(":")
    repository = Path.home() / ".m2" / "repository"
    jar = repository.joinpath(*group.split("."), name, version, f"{name}-{version}.jar")
    if not jar.exists():
        goal = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:get"
        run(
            [
                "mvn",
                "-B",
                "-q",
                goal,
                f"-Dartifact={artifact}",
                "-Dtransitive=false",
                f"-Dmaven.repo.local={repository}",
            ]
        )
    return jar


def class_path(version):
    return os.pathsep.join(str(fetch(artifact)) for artifact in JARS[version])


class Oracle:
    """Compiles against the newest release, and runs the same classes on any."""

    def __init__(self, folder, sources=()):
        """The sources go on the class path of every question."""
        self.classes = folder / "classes"
        self.classes.mkdir(parents=True, exist_ok=True)
        self.compile([Path(__file__).with_name("Oracle.java"), *sources], self.classes)

    def compile(self, sources, into):
        listing = self.classes.parent / "sources.txt"
        listing.write_text("\n".join(f'"{source.as_posix()}"' for source in sources), encoding="utf-8")
        is_utf8 = all(source.read_bytes().decode(errors="ignore").encode() == source.read_bytes() for source in sources)
        options = [
            "-proc:none",
            "-nowarn",
            "-encoding",
            "UTF-8" if is_utf8 else "ISO-8859-1",
            "-cp",
            class_path("7.12.0"),
            "-d",
            into,
        ]
        run(["javac", *(f"-J{option}" for option in JAVA_OPTIONS), *options, f"@{listing}"])

    def ask(self, version, questions):
        """Answers questions as Oracle.java describes them."""
        lines = "".join("\t".join(map(str, question)) + "\n" for question in questions)
        answers = run(
            ["java", *JAVA_OPTIONS, "-cp", f"{class_path(version)}{os.pathsep}{self.classes}", "Oracle"], lines
        )
        return [json.loads(line) for line in answers.splitlines()]
