"""Compares the program's JSON with what the real TestNG did."""

import graphlib
from collections import defaultdict

# Without a suite file the value may still come from one, or from a system property.
WARNINGS_WITHOUT_SUITE = {"missing-parameter"}


def pairs(scope):
    """Every (prerequisite, dependent) of a scope, with groups spelled out."""
    found = {(edge["from"], edge["to"]) for edge in scope["edges"]}
    for hub in scope["groupDependencies"]:
        found |= {(member, dependent) for member in hub["members"] for dependent in hub["dependents"]}
    return {(a, b) for a, b in found if a != b}


def facts(answer):
    """The answer in the oracle's terms."""
    scopes = [scope for scope in answer["scopes"] if scope["framework"] == "testng"]
    declaring, edges = {}, set()
    for scope in scopes:
        running = {n["id"]: n["declaringClass"] for n in scope["nodes"] if n["kind"] == "test" and n["runs"]}
        declaring |= running
        edges |= {(a, b) for a, b in pairs(scope) if a in running and b in running}
    return {
        "tests": sorted(declaring),
        "declaringClass": declaring,
        "edges": sorted(map(list, edges)),
        "order": list(dict.fromkeys(step for scope in scopes for step in scope["order"])),
        "lifecycle": [step for scope in scopes for step in scope["lifecycle"]],
    }


def is_certain(answer):
    return all(scope["orderIsCertain"] for scope in answer["scopes"])


def codes(answer, severity):
    return {diagnostic["code"] for diagnostic in answer["diagnostics"] if diagnostic["severity"] == severity}


def reports(answer, code, has_suite):
    is_lenient = code in WARNINGS_WITHOUT_SUITE and not has_suite
    return code in codes(answer, "error") or (is_lenient and code in codes(answer, "warning"))


def misplaced_nodes(scope, folder):
    """Each test points at its own declaration, and sits one layer below its deepest prerequisite."""
    nodes = {node["id"]: node for node in scope["nodes"]}
    needs = defaultdict(set)
    for prerequisite, dependent in pairs(scope):
        needs[dependent].add(prerequisite)
    try:
        graphlib.TopologicalSorter(needs).prepare()
        is_layered = True
    except graphlib.CycleError:
        is_layered = False
    for test, node in nodes.items():
        if node["kind"] != "test":
            continue
        line = (folder / node["file"]).read_bytes().splitlines()[node["line"] - 1]
        if test.split("::")[1].encode() not in line and b"\\u" not in line:
            yield f"{test} is not declared at {node['file']}:{node['line']}"
        layer = max((nodes[other]["layer"] + 1 for other in needs.get(test, ())), default=0)
        if is_layered and node["layer"] != layer:
            yield f"{test} belongs in layer {layer}, not {node['layer']}"
