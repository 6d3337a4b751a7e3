"""Puts random projects to the program and to the real TestNG."""

from conformance import compare
from differential.generator import generate


def write_project(seed, dialect, folder):
    project = generate(seed, dialect)
    for name, text in project.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return project


def sources_of(projects):
    return [folder / name for folder, p in projects.items() for name in p.files if name.endswith(".java")]


def ask_once(oracle, version, projects):
    questions = [["-", folder / "testng.xml"] if p.has_suite else ["-", *p.classes] for folder, p in projects.items()]
    return dict(zip(projects, oracle.ask(version, questions), strict=True))


def ask_testng(oracle, version, projects):
    """Says for each folder what TestNG did. `projects` maps folders to projects, whose packages differ."""
    answers = ask_once(oracle, version, projects)
    # TestNG fills plain hash tables from several threads, and now and then throws because of that. Only such a
    # project is run again, once.
    raced = {
        folder: projects[folder]
        for folder, answer in answers.items()
        if "java.util.ConcurrentModificationException" in answer.get("message", "")
    }
    return answers | ask_once(oracle, version, raced) if raced else answers


def differences(real, answer, has_suite, version):
    is_certain = compare.is_certain(answer)
    if "ambiguous-dependency" in compare.codes(answer, "warning"):
        # What the name means depends on a hash table of all the class's methods, lambdas included.
        if is_certain:
            yield "an ambiguous dependency, but a certain order"
        return
    errors = compare.codes(answer, "error")
    if errors and "error" not in real:
        yield f"false alarm: {errors}"
    elif version != "7.12.0" and not is_certain:
        # The older releases have bugs that we only point to, such as tests that are dropped without a word.
        return
    elif "error" in real:
        if not compare.reports(answer, real["error"], has_suite):
            yield f"TestNG reports {real['error']}, we {errors}: {real['message'][:300]}"
    else:
        ours = compare.facts(answer)
        keys = ["tests", "declaringClass", "edges", *(["order", "lifecycle"] if is_certain else [])]
        yield from [f"{key}: TestNG has {real[key]}, we have {ours[key]}" for key in keys if ours[key] != real[key]][:1]
