"""The album's page and colours. The colours are those of static/src/shared/layout/base.css."""

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4

INK = HexColor("#2a221b")
SOFT = HexColor("#6b5d4c")
PAPER = HexColor("#fffaf0")
EDGE = HexColor("#d3c09a")
GOLD = HexColor("#f4bf45")
RED = HexColor("#b23c18")

# In points, as are all of the album's lengths.
PAGE_WIDTH, PAGE_HEIGHT = A4
MARGIN = 54
# The foot has room for the page's number.
FOOT = 64
WIDTH = PAGE_WIDTH - 2 * MARGIN
HEIGHT = PAGE_HEIGHT - MARGIN - FOOT
