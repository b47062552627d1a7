"""Photos, each mounted as a print with a white border."""

import io

from reportlab.lib.colors import white
from reportlab.lib.utils import ImageReader

from party.paper import Photos
from party.paper.album.blocks import Block
from party.paper.album.look import EDGE


class Print(Block):
    """The whole photo, as large as fits. Its JPEG goes into the PDF as it is."""

    def __init__(
        self, jpeg: bytes, width: float, height: float, border: float, tilt: float
    ) -> None:
        across, down = ImageReader(io.BytesIO(jpeg)).getSize()
        scale = min((width - 2 * border) / across, (height - 2 * border) / down)
        super().__init__(across * scale + 2 * border, down * scale + 2 * border)
        self.jpeg, self.border, self.tilt = jpeg, border, tilt

    def draw(self) -> None:
        canvas, border = self.canv, self.border
        canvas.translate(self.width / 2, self.height / 2)
        canvas.rotate(self.tilt)
        canvas.translate(-self.width / 2, -self.height / 2)
        if border:
            canvas.setStrokeColor(EDGE)
            for shift, colour in ((3, EDGE), (0, white)):
                canvas.setFillColor(colour)
                canvas.rect(shift, -shift, self.width, self.height, fill=1)
        inside = self.width - 2 * border, self.height - 2 * border
        canvas.drawImage(ImageReader(io.BytesIO(self.jpeg)), border, border, *inside)


def print_of(
    photos: Photos, photo: str | None, width: float, height: float, mounted: bool = False
) -> Print | None:
    jpeg = photos(photo) if photo else None
    return Print(jpeg, width, height, *((9, -1.5) if mounted else (0, 0))) if jpeg else None
