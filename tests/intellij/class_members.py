"""Reads with javap what the JVM needs to link a call: the kind of a class, and the signatures of its members."""

import re
import subprocess
from typing import NamedTuple

CLASS = re.compile(r"^[a-z ]*(class|interface) ([\w.$]+)([^\n]*)\{\n(.*?)^\}", re.MULTILINE | re.DOTALL)
MEMBER = re.compile(r"^  ([^\n(=]*?)([\w.$]+)(?:\(.*| = (.*))?;\n +descriptor: (\S+)", re.MULTILINE)


class Member(NamedTuple):
    name: str
    descriptor: str
    is_static: bool
    constant: str


class JavaClass(NamedTuple):
    kind: str
    own: set[Member]
    inherited: set[Member]


def without_type_arguments(text):
    while (shorter := re.sub(r"<[^<>]*>", "", text)) != text:
        text = shorter
    return text


def members_in(body):
    return {
        Member("<init>" if "." in name else name, descriptor, "static " in modifiers, constant)
        for modifiers, name, constant, descriptor in MEMBER.findall(body)
    }


def read_classes(jar, names):
    """By name, those of the classes that the jar has."""
    command = ["javap", "-protected", "-s", "-constants", "-cp", jar, *names]
    listing = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    found = CLASS.findall(listing)
    supertypes = {name: re.findall(r"\w+\.[\w.$]+", without_type_arguments(rest)) for _, name, rest, _ in found}
    wanted = {base for bases in supertypes.values() for base in bases if not base.startswith("java.")}
    above = read_classes(jar, wanted) if wanted else {}
    classes = {}
    for kind, name, _, body in found:
        bases = [above[base] for base in supertypes[name] if base in above]
        inherited = {member for base in bases for member in base.own | base.inherited if member.name != "<init>"}
        classes[name] = JavaClass(kind, members_in(body), inherited)
    return classes
