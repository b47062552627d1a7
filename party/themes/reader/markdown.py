"""A Markdown document keeps its themes in its list items, in a table or in its headings."""

import re
from collections import defaultdict
from collections.abc import Iterator

from markdown_it.tree import SyntaxTreeNode as Node

from party.room.themes.theme import MAX_QUESTIONS
from party.themes.reader.rows import MARKDOWN, Row, is_question, most, rows_of, to_cell

# A heading, a table's rule, or an item that goes on or has others inside it.
_SIGNS = re.compile(
    r"^(?:#{1,6} |[ |:]*-{3,}[ :]*\||(?:[-*+]|\d+[.)]) .*\n(?:\n? {2,}\S|[a-zñáéíóú](?![.)])))",
    re.MULTILINE,
)
_CHECKBOX = re.compile(r"^\[[ xX]\] ")
_LINK_WITHIN = re.compile(r"\[[^]]*\]\(#[^)]*\)")


def is_markdown(text: str, extension: str) -> bool:
    return extension in (".md", ".markdown") or bool(_SIGNS.search(text))


def rows_in(text: str) -> list[Row]:
    """Every block is a row, and those that are not of the kind that holds the themes say so."""
    kinds: dict[str, list[Row]] = defaultdict(list)
    for block in Node(MARKDOWN.parse(text)).children:
        for kind, line, fields in _records(block):
            kinds[kind] += rows_of([(line, fields)])
    longest = max(("item", "row"), key=lambda kind: len(kinds[kind]))
    asked = [row for row in kinds["heading"] if is_question(row.texts[0])]
    # A few lines of comment may stand under each.
    if most([row in asked for row in kinds["heading"]]) and len(kinds[longest]) <= 3 * len(asked):
        themes = asked
    else:
        themes = kinds[longest] or kinds["line"] or kinds["heading"]
    lines = {row.line for row in themes}
    rest = (row for rows in kinds.values() for row in rows if row.line not in lines)
    return sorted(
        [*themes, *(row._replace(reason="heading") for row in rest)], key=lambda r: r.line
    )


def _records(block: Node) -> Iterator[tuple[str, int, list[str]]]:
    if block.type in ("bullet_list", "ordered_list"):
        for item in block.children:
            (line, title), *inside = _texts(item) or [(0, "")]
            if len(block.children) == 1 and len(inside) > MAX_QUESTIONS:
                # All but the first were pasted with spaces before them.
                yield from (("item", at, [text]) for at, text in inside)
                inside = []
            title = _CHECKBOX.sub("", title)
            questions = [text for _, text in inside if is_question(to_cell(text))]
            yield "note" if _LINK_WITHIN.fullmatch(title) else "item", line, [title, *questions]
            yield from (("note", at, [text]) for at, text in inside if text not in questions)
    elif block.type == "table":
        for row in (each for each in block.walk() if each.type == "tr" and each.map):
            yield (
                "row",
                (row.map or [0])[0] + 1,
                [cell.children[0].content for cell in row.children],
            )
    else:
        kind = "heading" if block.type == "heading" else "line"
        for line, text in _texts(block):
            yield from ((kind, line + at, [each]) for at, each in enumerate(text.splitlines()))


def _texts(block: Node) -> list[tuple[int, str]]:
    """Each paragraph or block of code in it, with its first line."""
    leaves = (each for each in block.walk() if each.type in ("inline", "code_block"))
    return [(each.map[0] + 1, each.content) for each in leaves if each.map]
