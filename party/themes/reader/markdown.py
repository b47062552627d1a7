"""A Markdown document keeps its themes in its list items, in a table or in its headings."""

import re
from collections import defaultdict
from collections.abc import Iterator

from markdown_it.tree import SyntaxTreeNode as Node

from party.room.themes.theme import MAX_QUESTIONS
from party.themes.reader.rows import MARKDOWN, Row, is_question, most, rows_of, to_cell

# A heading, or a table's rule.
SIGNS = re.compile(r"^(?:#{1,6} |[ |:]*-{3,}[ :]*\|)", re.MULTILINE)
_CHECKBOX = re.compile(r"^\[[ xX]\] ")
_LINK_WITHIN = re.compile(r"\[[^]]*\]\(#[^)]*\)")


def rows_in(text: str, joins_lines: bool) -> list[Row]:
    """Makes a row of each block, and marks as headings all but the kind that holds the themes."""
    kinds: dict[str, list[Row]] = defaultdict(list)
    for block in Node(MARKDOWN.parse(text)).children:
        for kind, line, fields in _records(block, joins_lines):
            kinds[kind] += rows_of([(line, fields)])
    kinds["question"] = [row for row in kinds["line"] if is_question(row.texts[0])]
    longest = max(("item", "row", "question"), key=lambda kind: len(kinds[kind]))
    asked = [row for row in kinds["heading"] if is_question(row.texts[0])]
    # A few lines of comment may stand under each.
    if most([row in asked for row in kinds["heading"]]) and len(kinds[longest]) <= 3 * len(asked):
        themes = asked
    elif longest != "row" and len(kinds["item"]) > 1 and len(kinds["line"]) >= len(kinds["item"]):
        # A list may go on without its bullets.
        themes = kinds["item"] + kinds["question" if joins_lines else "line"]
    else:
        themes = kinds[longest] or kinds["line"] or kinds["heading"]
    rest = {r.line: r._replace(reason="heading") for rows in kinds.values() for r in rows}
    return sorted((rest | {row.line: row for row in themes}).values(), key=lambda row: row.line)


def _records(block: Node, joins_lines: bool) -> Iterator[tuple[str, int, list[str]]]:
    if block.type in ("bullet_list", "ordered_list"):
        for item in block.children:
            (line, title), *inside = _texts(item, joins_lines) or [(0, "")]
            # All but the first may have been pasted with spaces before them.
            is_a_list = len(block.children) == 1 and len(inside) > MAX_QUESTIONS
            asked = [] if is_a_list else [text for _, text in inside if is_question(to_cell(text))]
            kind = "note" if _LINK_WITHIN.fullmatch(title) else "item"
            yield kind, line, [_CHECKBOX.sub("", title), *asked]
            kind = "note" if joins_lines and not is_a_list else kind
            yield from ((kind, at, [text]) for at, text in inside if text not in asked)
    elif block.type == "table":
        rows = ((each.map[0], each) for each in block.walk() if each.type == "tr" and each.map)
        for line, row in rows:
            yield "row", line + 1, [cell.children[0].content for cell in row.children]
    else:
        kind = "heading" if block.type == "heading" else "line"
        yield from ((kind, line, [text]) for line, text in _texts(block, joins_lines=False))


def _texts(block: Node, joins_lines: bool) -> list[tuple[int, str]]:
    """Each paragraph or block of code in it, or each of their lines, with its line's number."""
    found: list[tuple[int, str]] = []
    for leaf in (each for each in block.walk() if each.type in ("inline", "code_block")):
        texts = [leaf.content] if joins_lines else leaf.content.split("\n")
        found += enumerate(texts, start=leaf.map[0] + 1) if leaf.map else ()
    return found
