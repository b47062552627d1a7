"""The album's page and colours. The colours are those of static/src/shared/layout/base.css."""

from reportlab.lib.colors import HexColor

INK = HexColor("#2a221b")
SOFT = HexColor("#6b5d4c")
PAPER = HexColor("#fffaf0")
EDGE = HexColor("#d3c09a")
GOLD = HexColor("#f4bf45")
RED = HexColor("#b23c18")

# In points, as are all of the album's lengths. This much fits on A4 and on Letter with margins that
# any printer leaves, so an album has the same pages on both.
WIDTH, HEIGHT = 490, 680
# Under that, there is room for the page's number.
FOOT = 30
