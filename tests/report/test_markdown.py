from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tactical.report import markdown

PIECES = [*"\\`*_[]()<>|~&#!-+=.:1 aé艦", "<script>", "&amp;", "http://x.io", "www.x.io", "---", "```"]
NAMES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map(lambda parts: " ".join("".join(parts).split()))


def rendered(text):
    """The blocks that a reader sees, and what is inside them."""
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)
    blocks = [token.tag for token in tokens if token.nesting == 1]
    return blocks, [[(part.type, part.content) for part in token.children] for token in tokens if token.children]


@settings(max_examples=150)
@given(NAMES.filter(bool))
@example("1. [x](y)")
@example("a\\|b")
def test_a_name_is_text_wherever_it_stands(name):
    page = markdown.document(
        markdown.heading(name), markdown.escaped(name), markdown.bullets([name]), markdown.table([name], [[name]])
    )
    blocks, contents = rendered(page)
    assert blocks == ["h1", "p", "ul", "li", "p", "table", "thead", "tr", "th", "tbody", "tr", "td"]
    assert contents == [[("text", name)]] * 5


def test_addresses_are_broken_so_that_they_do_not_become_links():
    assert markdown.escaped("http://a.io www.a.io me@a.io") == r"http\://a.io www\.a.io me\@a.io"


def test_a_drawing_cannot_close_its_own_fence():
    (fence,) = MarkdownIt().parse(markdown.drawing(["```", "<b>"]))
    assert fence.content == "```\n<b>\n"
