"""Compares the calls of a narrowed run with those of the full run."""

import re
from collections import Counter, namedtuple

Call = namedtuple("Call", "test id values env")


def is_test(call):
    return "::on" not in call.id


def class_of(call):
    return call.id.partition("::")[0]


def take_calls(folder):
    file = folder / "calls.txt"
    calls = [Call(*line.split("|")) for line in file.read_text().splitlines()] if file.exists() else []
    file.unlink(missing_ok=True)
    return calls


def choose_tests(random, calls):
    ran = sorted({call.id for call in calls if is_test(call)})
    return set(random.choices(ran, k=2)) if ran else set()


def is_part_of(calls, full):
    rest = iter(full)
    return all(call in rest for call in calls)


def surrounds(config, tests, splits_classes):
    """Whether a full run's call of a configuration method is for one of these tests, whatever their groups."""
    if splits_classes or "Class" in config.id or "Method" in config.id:
        tests = [test for test in tests if class_of(test) == class_of(config)]
    return "Groups" not in config.id and any(config.test in ("", test.test) for test in tests)


def was_cut_short(full, scopes):
    """Whether the full run left tests out, after a failure or as TestNG 6 does where priorities contradict the order."""
    package = full[0].id.partition(".")[0] if full else ""
    ordered = [step for scope in scopes for step in scope["order"] if step.startswith(f"{package}.")]
    return len({(call.test, call.id) for call in full if is_test(call)}) < len(ordered)


def faults_of(full, narrowed, selected, planned, scopes, splits_classes=False):
    tests = list(filter(is_test, narrowed))
    is_cut_short = was_cut_short(full, scopes)
    # What was set up is torn down, even where the full run never gets that far.
    promised = [call for call in narrowed if not (is_cut_short and re.search("After(Class|Groups)", call.id))]
    if extra := Counter(promised) - Counter(full):
        yield f"the full build does not make these calls: {list(extra)}"
    # Each JVM has its own order.
    parts = [[call for call in tests if class_of(call) == name] for name in set(map(class_of, tests))]
    if not all(is_part_of(part, full) for part in (parts if splits_classes else [tests])):
        yield f"the order differs: {[call.id for call in tests]}"
    if lost := Counter(call for call in full if call.id in selected) - Counter(narrowed):
        yield f"these calls of the selected tests are missing: {list(lost)}"
    if unplanned := {call.id for call in tests} - planned:
        yield f"these tests were not planned: {unplanned}"
    if lost := {call for call in full if not is_test(call) and surrounds(call, tests, splits_classes)} - set(narrowed):
        yield f"this set-up is missing: {lost}"
    idle = {call for call in narrowed if call.test and not any(test.test == call.test for test in tests)}
    if idle and not is_cut_short:
        yield f"this set-up belongs to a <test> that was dropped: {idle}"
