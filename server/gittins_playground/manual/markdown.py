"""Markdown read as GitHub reads it, so that one source serves the repository and the site.

A formula is $`x`$ in a line, or a block fenced as `math`. A dollar sign alone is money.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from html import escape
from itertools import chain, count
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from gittins_playground.manual.page import Page, Section

INLINE_FORMULA = re.compile(r"\$`([^`]+)`\$")
ANCHOR_CATEGORIES = ("L", "M", "Nd", "Nl", "Pc")
"""The Unicode categories that GitHub keeps in an anchor: letters, accents, digits and "_"."""


def render(source: str) -> Page:
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("backticks", "formula", _read_formula)
    parser.add_render_rule("formula", lambda _, tokens, i, *__: _formula(tokens[i].content))
    for block in ("fence", "code_block"):
        parser.add_render_rule(block, lambda _, tokens, i, *__: _block(tokens[i]))
    # What scrolls sideways on a phone must take the focus, or a keyboard could not scroll it.
    parser.add_render_rule("table_open", lambda *_: '<div class="wide" tabindex="0"><table>')
    parser.add_render_rule("table_close", lambda *_: "</table></div>\n")

    tokens = parser.parse(source)
    sections = list(_sections(tokens))
    headings = [token for token in tokens if token.type == "heading_open"]
    for heading, section in zip(headings, sections, strict=True):
        heading.attrs["id"] = section.anchor
    every = [each for token in tokens for each in (token, *(token.children or ()))]
    for token in every:
        if token.type == "link_open":
            token.attrs["href"] = _on_the_site(str(token.attrs["href"]))
        elif alignment := token.attrs.pop("style", None):  # The site allows no style attributes.
            token.attrs["class"] = str(alignment).replace("text-align:", "align-")
    html = parser.renderer.render(tokens, parser.options, {})
    return Page(html, sections, any(map(_is_formula, every)))


def _read_formula(state: StateInline, silent: bool) -> bool:
    found = INLINE_FORMULA.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("formula", "", 0).content = found[1]
    state.pos = found.end()
    return True


def _is_formula(token: Token) -> bool:
    return token.type == "formula" or token.info == "math"


def _formula(tex: str) -> str:
    """Between the marks that static/core/maths.js looks for."""
    return rf'<span class="formula">\({escape(tex)}\)</span>'


def _block(token: Token) -> str:
    code = token.content
    if _is_formula(token):
        return rf'<div class="formula wide" tabindex="0">\[{escape(code)}\]</div>'
    try:
        lexer = get_lexer_by_name("pycon" if code.startswith(">>>") else token.info or "text")
    except ClassNotFound:
        lexer = get_lexer_by_name("text")
    coloured = highlight(code, lexer, HtmlFormatter(nowrap=True))
    return f'<pre class="wide" tabindex="0"><code>{coloured}</code></pre>\n'


def _on_the_site(link: str) -> str:
    """The site has the folders of docs/, so a link stays relative and works under any prefix."""
    parts = urlsplit(link)
    return link if parts.netloc else parts._replace(path=parts.path.removesuffix(".md")).geturl()


def _sections(tokens: Sequence[Token]) -> Iterator[Section]:
    starts = [i for i, token in enumerate(tokens) if token.type == "heading_open"]
    taken: set[str] = set()
    for start, end in zip(starts, [*starts[1:], len(tokens)], strict=False):
        heading = _plain(tokens[start + 1])
        anchor = _anchor(heading, taken)
        taken.add(anchor)
        text = " ".join("".join(map(_plain, tokens[start + 2 : end])).split())
        yield Section(int(tokens[start].tag[1:]), heading, anchor, text)


def _anchor(heading: str, taken: set[str]) -> str:
    stem = "".join(
        letter
        for letter in heading.lower().replace(" ", "-")
        if letter == "-" or unicodedata.category(letter).startswith(ANCHOR_CATEGORIES)
    )
    choices = chain([stem], (f"{stem}-{n}" for n in count(1)))
    return next(choice for choice in choices if choice not in taken)


def _plain(token: Token) -> str:
    """The words that a reader sees, for searching."""
    if token.type == "image":
        return ""
    if _is_formula(token) and "\\" in token.content:
        return "… " if token.block else "…"
    if token.type in ("td_close", "th_close"):
        return " · "
    if token.type in ("softbreak", "hardbreak", "paragraph_close"):
        return " "
    return "".join(map(_plain, token.children)) if token.children else token.content
