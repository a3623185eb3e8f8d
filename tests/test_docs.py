"""The manual's links lead somewhere, and every page can be reached from the README."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]


@cache
def tokens_of(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def anchors_of(page):
    """As GitHub and GitLab name them: a repeated heading gets -1, -2 and so on."""
    tokens, seen = tokens_of(page), Counter()
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            title = "".join(part.content for part in tokens[at + 1].children)
            name = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            yield f"{name}-{seen[name]}" if seen[name] else name
            seen[name] += 1


def links_of(page):
    for token in tokens_of(page):
        for part in token.children or ():
            if part.type in ("link_open", "image"):
                link = urlsplit(part.attrs.get("href") or part.attrs.get("src"))
                if not link.scheme:
                    target = page.parent / unquote(link.path) if link.path else page
                    yield target.resolve(), unquote(link.fragment)


def test_every_relative_link_and_anchor_exists():
    links = [(page, *link) for page in PAGES for link in links_of(page)]
    broken = [
        f"{page.relative_to(ROOT)} -> {target}#{anchor}"
        for page, target, anchor in links
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert links
    assert broken == []


def test_the_readme_lists_every_page():
    listed = {target for target, _ in links_of(ROOT / "README.md")}
    assert [page for page in (ROOT / "docs").rglob("*.md") if page.resolve() not in listed] == []
