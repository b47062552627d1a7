"""The album as a PDF: this party's for its guests, and any party's for the host."""

import shutil
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, NamedTuple

from flask import Blueprint, Response, abort, request

from party import subprocesses
from party.game.refusal import Refusal
from party.locales import LANGUAGES, say
from party.paper import PAPERS, album_pdf
from party.room.album.contents import Album, album_of
from party.room.labels import as_file_name
from party.room.state import HOSTS, Language
from party.session import Session
from party.storage.reading import album_in
from party.storage.store import Store
from party.web.http import downloads
from party.web.passes import Passes
from party.web.transport.server import off_the_loop
from party.web.transport.waiting import WorkerPool, at_most

# Many times what the fullest album takes.
_SECONDS = 300


class _Drawing(NamedTuple):
    # The id of the album's party.
    of: str
    album: Album
    pdf: IO[bytes]
    # When the drawing began, on the counter that also numbers the requests.
    began: int


class Drawings:
    """Draws album PDFs one at a time, and shares each among the requests that waited for it.

    A request never gets a PDF that was begun before it arrived, unless the album is unchanged.
    """

    def __init__(self, session: Session, store: Store) -> None:
        self._session = session
        self._store = store
        self._worker = WorkerPool(1)
        self._order = count()
        self._latest: dict[tuple[Language, str], _Drawing] = {}

    def next(self, saved: str | None, language: Language, paper: str) -> _Drawing:
        """An up-to-date PDF of the party named `saved`, or of the one in play."""
        return self._in_turn(next(self._order), saved, language, paper)

    @at_most(1)
    def _in_turn(self, asked: int, saved: str | None, language: Language, paper: str) -> _Drawing:
        of, photos = saved or self._session.party.identity, self._store.media_of(saved)
        self._latest = {key: each for key, each in self._latest.items() if each.of == of}
        latest, began = self._latest.get((language, paper)), next(self._order)
        if latest and latest.began > asked:
            return latest
        if saved:
            path, is_in_play = self._store.path_of(saved), saved == self._store.name
            album = self._worker.run(partial(album_in, path, is_in_play), _SECONDS)
        else:
            album = album_of(self._session.party)
        if latest and latest.album == album:
            pdf = latest.pdf
        else:
            work = partial(album_pdf, album, language, paper, photos)
            pdf = self._as_a_file(work)
        self._latest[language, paper] = _Drawing(of, album, pdf, began)
        return self._latest[language, paper]

    def _as_a_file(self, work: Callable[[], bytes]) -> IO[bytes]:
        """Runs a job whose result may be too large for memory. The file has no name, so it is gone
        once its last download has ended, however the server ends."""
        file = TemporaryFile()  # noqa: SIM115 (it is closed when nothing refers to it)
        with TemporaryDirectory() as folder:
            self._worker.run(partial(_write, Path(folder, "album"), work), _SECONDS)
            with Path(folder, "album").open("rb") as written:
                off_the_loop(partial(shutil.copyfileobj, written, file))
        return file


def _write(path: Path, work: Callable[[], bytes]) -> None:
    path.write_bytes(work())


def album_routes(session: Session, store: Store, passes: Passes) -> Blueprint:
    routes, drawings = Blueprint("album", __name__), Drawings(session, store)

    @routes.get("/album/<shown>")
    def download(shown: str) -> Response:
        holder, saved = passes.holder_of(session.party, shown), request.args.get("party")
        if holder is None or (saved and holder != HOSTS):
            abort(403)
        language, paper = request.args.get("language", ""), request.args.get("paper", "")
        language = language if language in LANGUAGES else session.party.settings.language
        _, album, pdf, _ = drawings.next(saved, language, paper if paper in PAPERS else PAPERS[0])
        # The party may have been erased, or the guest put out, while it was being drawn.
        if passes.holder_of(session.party, shown) is None:
            abort(403)
        name = as_file_name(f"SALOMÉ {album.title or ''} {album.day or ''}")
        return downloads.send(pdf, "application/pdf", f"{name}.pdf")

    @routes.errorhandler(OSError)
    @routes.errorhandler(Refusal)
    @routes.errorhandler(subprocesses.Failed)
    def failed(error: Exception) -> Response:
        text = say(session.party.settings.language, "pdf.failed")
        return Response(text, 404 if isinstance(error, Refusal) else 500, mimetype="text/plain")

    return routes
