"""What the host is shown of a list of themes, and what the host may say about it."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from party.room.themes.theme import Wording

# What a comma or a semicolon separates.
Commas = Literal["nothing", "columns", "themes"]
# What a column is read for.
Use = Literal["themes", "questions"]
# Why a row is left out.
Reason = Literal[
    "header",
    "heading",
    "no_theme",
    "ambiguous",
    "encoding",
    "unticked",
    "blank",
    "too_long",
    "repeat",
]


@dataclass(frozen=True)
class ListChoices:
    """What the host has said about a file. The reader guesses whatever is left unset."""

    sheet: str | None = None
    commas: Commas | None = None
    header: bool | None = None
    columns: tuple[int, ...] | None = None
    # By the row's `id`.
    ticks: dict[str, bool] = field(default_factory=dict)
    edits: dict[str, Wording] = field(default_factory=dict)


class ListUpload(Struct, frozen=True):
    data: bytes
    name: str
    choices: ListChoices


class ListRow(Struct, frozen=True):
    id: str
    line: int
    title: str
    questions: tuple[str, ...]
    # How many more it had, which were too long, damaged or too many.
    questions_left_out: int
    reason: Reason | None
    # Whether a tick can change anything. If not, the row needs an edit.
    tickable: bool


class ListColumn(Struct, frozen=True):
    number: int
    # Its first cell.
    name: str
    use: Use | None


class ListPreview(Struct, frozen=True):
    rows: list[ListRow]
    sheets: list[str]
    sheet: str
    # None for a workbook, or for a text without commas or semicolons.
    commas: Commas | None
    # The line that is the header, or that would be.
    header_line: int
    header: Literal["yes", "maybe", "no"]
    columns: list[ListColumn]
    # Whether its lines read like "Cine, Viajes, Mascotas".
    may_be_comma_list: bool
    # The encoding of a file that is not Unicode, which can only be guessed.
    assumed: str | None

    @property
    def themes(self) -> list[Wording]:
        return [Wording(row.title, row.questions) for row in self.rows if not row.reason]
