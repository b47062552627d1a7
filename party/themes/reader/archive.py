"""How an xlsx, which is a zip, is unpacked without trusting what it says of itself."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from party.themes.limits import MAX_TAGS, MAX_UNPACKED, refusal

# Strict Open XML is the same format under other names, which openpyxl does not know.
_USUAL_NAMES = {
    b"purl.oclc.org/ooxml/%b/" % part: b"schemas.openxmlformats.org/%b/2006/" % part
    for part in (b"spreadsheetml", b"officeDocument")
}


def unpack(data: bytes) -> BytesIO:
    """A copy of the zip with nothing compressed, which no reader can make any bigger."""
    copy, tags = BytesIO(), 0
    with ZipFile(BytesIO(data)) as packed, ZipFile(copy, "w") as unpacked:
        parts = packed.infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise refusal("too_big")
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile("no spreadsheet is compressed like this")
            # Asked for everything, `zipfile` inflates first and checks the size afterwards.
            with packed.open(part) as source:
                content = source.read(part.file_size)
            tags += content.count(b"<")
            for strict, usual in _USUAL_NAMES.items():
                content = content.replace(strict, usual)
            unpacked.writestr(part.filename, content)
    if tags > MAX_TAGS:
        raise refusal("too_big")
    return copy
