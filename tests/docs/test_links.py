"""Every reference to the docs leads to a page, and to a heading of it if it names one."""

import re

from tests.support.processes import ROOT

GUIDES = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("clients/*/README.md"), *GUIDES]
SOURCE_FOLDERS = "service", "engine", "clients", "deploy", "openapi"


def prose_of(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


def links_in(page):
    return re.findall(r"\]\((?!https?:)([^)]+)\)", prose_of(page))


def anchors_in(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def leads_somewhere(link, start):
    path, _, anchor = link.partition("#")
    target = start.parent / path if path else start
    return target.exists() and (not anchor or anchors_in(target).count(anchor) == 1)


def test_every_link_leads_to_a_file_and_a_heading():
    links = [(link, page) for page in PAGES for link in links_in(page)]
    assert links
    assert [f"{page}: {link}" for link, page in links if not leads_somewhere(link, page)] == []


def test_every_page_that_a_message_or_a_comment_names_exists():
    files = [path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*")]
    named = [
        (name, path)
        for path in [*files, ROOT / "CHANGELOG.md", ROOT / "Makefile"]
        if path.is_file() and "__pycache__" not in path.parts
        for name in re.findall(r"docs/[\w/-]+\.md(?:#[\w-]+)?", path.read_text("latin-1"))
    ]
    assert named
    readme = ROOT / "README.md"
    assert [f"{path}: {name}" for name, path in named if not leads_somewhere(name, readme)] == []


def test_the_readme_lists_every_guide():
    listed = {ROOT / link for link in links_in(ROOT / "README.md")}
    assert set(GUIDES) - listed == set()
