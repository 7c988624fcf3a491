import pytest
from markdown import Markdown

from rulebook.plugin import finished_html
from rulebook.render.markdown import OPTIONS, page_parser

CARD = '<article id="move-flee"><p>a *b* &amp; c</p></article>'


@pytest.mark.parametrize(
    "text",
    [
        f"Before\n\n{CARD}\n\n*After*",
        f'<div class="example" markdown>\n\n*Story*\n\n{CARD}\n\n</div>',
        f"```\n\n{CARD}\n\n```",
        f"<div>\n\n{CARD}\n\n</div>",
        "<div markdown>*Read*</div>",
        "<em>*Inline*</em>",
        "<div><div>Still open</div>\n\n*Not read*\n\n</div>",
        f"- A list\n\n    {CARD}\n\n- Goes on",
    ],
)
def test_setting_blocks_aside_changes_only_white_space(text):
    quick = Markdown(extensions=[*OPTIONS, finished_html.__name__], extension_configs=OPTIONS)
    assert "".join(quick.convert(text).split()) == "".join(page_parser().convert(text).split())


def test_ids_are_found_in_tags_and_not_in_text():
    assert finished_html.ids_in(f'{CARD}<code>&lt;p id="no"&gt;</code>') == {"move-flee"}
