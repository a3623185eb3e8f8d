"""The model's Markdown as HTML: no raw HTML, no images, and every link followed by where it leads."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.token import Token
from markupsafe import Markup

# Parsing holds up the whole process, so a longer text is shown as it is.
MAX_CHARACTERS = 40_000
# What comes before an @ is a user name, however much it looks like a host.
_ADDRESS = re.compile(
    r"(?:https?://(?:[^/?#]*@)?(?=[^/?#@]+(?:[/?#]|$))|mailto:|(?=/(?!/)))(.+)", re.IGNORECASE
)
_SHOWN_PATH = 60
_CITATION = re.compile(r"\[(\d{1,6})\]")


def render_markdown(text: str, citations: Mapping[int, str] | None = None) -> Markup:
    """`citations` gives the address for each [number] that is one."""
    if len(text) > MAX_CHARACTERS:
        return Markup('<p class="verbatim">{}</p>').format(text)
    return Markup(_parser().render(text, {"citations": citations}))


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return _ADDRESS.fullmatch(url) is not None


@cache
def _parser() -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
    # Without its rule, an image is an exclamation mark and a link.
    parser.disable("image")
    for names, rule in {
        ("text",): _text,
        ("link_open",): _open_link,
        ("link_close",): _close_link,
        ("heading_open", "heading_close"): _heading,
        ("th_open", "td_open"): _cell,
        ("fence", "code_block"): _code,
        ("table_open",): lambda *_: '<div class="scrolls" tabindex="0"><table>',
        ("table_close",): lambda *_: "</table></div>",
    }.items():
        for name in names:
            parser.add_render_rule(name, rule)
    return parser


def _text(_: Any, tokens: Sequence[Token], index: int, options: Any, env: dict[str, Any]) -> str:
    def linked(mark: re.Match[str]) -> str:
        address = env["citations"].get(int(mark[1]))
        return (
            str(Markup('<a class="cite" href="{}">{}</a>').format(address, mark[1])) if address else mark[0]
        )

    text = escapeHtml(tokens[index].content)
    return _CITATION.sub(linked, text) if env["citations"] and "link" not in env else text


def _open_link(_: Any, tokens: Sequence[Token], index: int, options: Any, env: dict[str, str]) -> str:
    env["link"] = address = str(tokens[index].attrs["href"])
    return str(Markup('<a href="{0}" title="{0}" target="_blank" rel="noopener noreferrer">').format(address))


def _close_link(_: Any, tokens: Sequence[Token], index: int, options: Any, env: dict[str, str]) -> str:
    found = _ADDRESS.fullmatch(env.pop("link"))
    host, slash, path = (found[1] if found else "").partition("/")
    shown = host + slash + (path if len(path) <= _SHOWN_PATH else path[:_SHOWN_PATH] + "…")
    return str(Markup('</a> <bdi class="link-target">{}</bdi>').format(shown))


def _heading(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    """The page has its own title, so an answer's headings start below it."""
    token = tokens[index]
    return f"<{'/' if token.nesting < 0 else ''}{'h2' if token.tag in ('h1', 'h2') else 'h3'}>"


def _cell(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    """The content security policy allows no style attribute."""
    token = tokens[index]
    side = str(token.attrs.get("style", "left")).removeprefix("text-align:")
    return f'<{token.tag} class="{side}">'


def _code(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    return str(Markup('<pre tabindex="0"><code>{}</code></pre>').format(tokens[index].content))
