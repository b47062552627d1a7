"""The built scripts, styles and font: read once, compressed once, and cached for good."""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cached_property

from party.built import BUNDLE
from party.locales import Failure

# Not `mimetypes`: it asks the Windows registry, which may call a script plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
}


@dataclass
class Asset:
    name: str
    type: str
    body: bytes

    @cached_property
    def url(self) -> str:
        """The asset's URL, with a hash that changes whenever the file does."""
        return f"/static/{self.name}?v={hashlib.sha256(self.body).hexdigest()[:10]}"

    @cached_property
    def gzipped(self) -> bytes | None:
        return None if self.type in ("font/woff2", "application/wasm") else gzip.compress(self.body)


def load_assets() -> dict[str, Asset]:
    files = [path for path in BUNDLE.glob("*") if path.suffix in _TYPES]
    if not files:
        raise Failure("cli.no_pages")
    return {path.name: Asset(path.name, _TYPES[path.suffix], path.read_bytes()) for path in files}
