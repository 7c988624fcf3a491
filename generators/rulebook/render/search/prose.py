"""A rendered page's words, without its markup."""

import html
import re
from functools import lru_cache

_NOT_RULES = re.compile(
    r'<div class="example".*?</div>|<div class="tool".*?</div>|^(`{3,}).*?^\1$'
    r'|<(ul|dl) class="(?:jump|glossary)".*?</\2>|<p class="notice"><span.*?</p>',
    re.DOTALL | re.MULTILINE,
)
_MARKUP = [
    (r'(?m)^ *(?:!!!|\?\?\?|===)\+?[\w -]*(?:"(.*)")? *$', r"\1 ·"),
    (r'\[\^[^\]]+\]:?|<sup id="fnref.*?</sup>|<a class="footnote-backref".*?</a>', ""),
    (r'<span class="source.*?</span>', ""),
    (r'<span data-figure="[^"]*">(.*?)</span>', r"\1"),
    (r"<header.*?</header>|<summary.*?</summary>|\]\([^)]*\)|\{:[^}]*\}|(?m:^[-|: ]+$)", " "),
    (r"\s*</dt>", ": "),
    (r"</(li|dd|td|th|p|label)>|\|", " · "),
    (r"</?(a|dfn|em|strong)\b[^>]*>|[*`\[]", ""),
    (r"<[^>]*>", " "),
    (r"\s+(·\s+)+", " · "),
    (r"(?<=[.:?!]) +·|\s+(?=[.,;:)])", ""),
]


def blocks(markdown: str) -> list[str]:
    """The blocks below a page's title, without its examples, tools and lists of links."""
    return re.split(r"\n\s*\n", _NOT_RULES.sub("", markdown))[1:]


@lru_cache(maxsize=20_000)
def prose(markdown: str) -> str:
    for pattern, replacement in _MARKUP:
        markdown = re.sub(pattern, replacement, markdown)
    return " ".join(html.unescape(markdown).split()).strip("· ")


def cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[:length].rpartition(" ")[0].rstrip(".,:; ·") + "…"
