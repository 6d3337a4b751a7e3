"""The links between the pages of the manual."""

import re


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_each_link_leads_to_a_file_and_a_heading(repository):
    broken = []
    for page in [*repository.glob("*.md"), *repository.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", prose_of(page)):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_the_readme_links_to_every_page(repository):
    readme = (repository / "README.md").read_text("utf-8")
    assert [page.name for page in repository.glob("docs/*.md") if f"(docs/{page.name})" not in readme] == []
