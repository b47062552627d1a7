"""The album's files: its book and its pictures for a guest, and everything for the host."""

from collections.abc import Callable
from functools import partial
from itertools import count
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from flask import Blueprint, Response, abort, request

from party import subprocesses
from party.game.refusal import Refusal
from party.locales import LANGUAGES, say
from party.paper import PAPERS
from party.paper.archive import name_of, write_archive
from party.paper.book import write_book
from party.paper.picture import write_picture
from party.room.album import chapters
from party.room.album.contents import Album, album_of
from party.room.labels import as_file_name
from party.room.state import HOSTS
from party.session import Session
from party.storage.reading import album_in
from party.storage.store import Store
from party.web.http import downloads
from party.web.passes import Passes
from party.web.transport.waiting import WorkerPool, at_most

# Many times what the fullest album's zip takes.
_SECONDS = 1800
# So many files of a kind are kept for whoever asks next: a book in each language and paper.
_KEPT = 4


class _Made(NamedTuple):
    album: Album
    file: IO[bytes]
    # When it was begun, on the counter that also numbers the requests.
    began: int


class Press:
    """Makes one kind of file, one at a time, and shares each among the requests that waited for it.

    A request never gets a file that was begun before it arrived, unless the album is unchanged.
    The files have no names, so each is gone after its last download, however the server ends.
    """

    def __init__(self, session: Session, store: Store, write: Callable[..., None]) -> None:
        """`write` is called in a worker, with an album, the options, the media and a file."""
        self._session = session
        self._store = store
        self._write = write
        self._worker = WorkerPool(1)
        self._order = count()
        self._latest: dict[tuple[str, ...], _Made] = {}
        self._in_turn = at_most(1)(self._make)

    def next(self, reader: str, saved: str | None, *options: str) -> _Made:
        """An up-to-date file of the party named `saved`, or of the one in play."""
        return self._in_turn(next(self._order), reader, saved, options)

    def _make(self, asked: int, reader: str, saved: str | None, options: tuple[str, ...]) -> _Made:
        hidden = chapters.hidden_from(self._session.party, reader)
        of, media = saved or self._session.party.identity, self._store.media_of(saved)
        latest, began = self._latest.get((of, *hidden, *options)), next(self._order)
        if latest and latest.began > asked:
            return latest
        album = self._album_of(saved, hidden)
        if latest and latest.album == album:
            file = latest.file
        else:
            file = TemporaryFile()  # noqa: SIM115 (it is closed when nothing refers to it)
            self._worker.write(partial(self._write, album, *options, media), file, _SECONDS)
        others = [each for each in self._latest.items() if each[0][0] == of][-_KEPT:]
        made = _Made(album, file, began)
        self._latest = {**dict(others), (of, *hidden, *options): made}
        return made

    def _album_of(self, saved: str | None, hidden: tuple[str, ...]) -> Album:
        if saved is None:
            return album_of(chapters.delete(self._session.party, hidden))
        path, is_in_play = self._store.path_of(saved), saved == self._store.name
        return self._worker.run(partial(album_in, path, is_in_play), _SECONDS)


def album_routes(session: Session, store: Store, passes: Passes) -> Blueprint:
    routes = Blueprint("album", __name__, url_prefix="/album/<shown>")
    # Each has its own worker, so that no guest waits for the host's zip.
    books, archives, pictures = (
        Press(session, store, write) for write in (write_book, write_archive, write_picture)
    )

    def made(press: Press, shown: str, option: str) -> _Made:
        holder, saved = passes.holder_of(session.party, shown), request.args.get("party") or None
        if holder is None or (holder != HOSTS and (saved or press is archives)):
            abort(403)
        language = request.args.get("language", "")
        language = language if language in LANGUAGES else session.party.settings.language
        result = press.next(holder, saved, language, option)
        # The party may have been erased, or the guest put out, while it was being made.
        if passes.holder_of(session.party, shown) is None:
            abort(403)
        return result

    @routes.get("")
    def book(shown: str) -> Response:
        album, file, _ = made(books, shown, _paper())
        inline = request.args.get("inline") == "1"
        return downloads.send(file, "application/pdf", f"{name_of(album)}.pdf", inline)

    @routes.get("/everything.zip")
    def everything(shown: str) -> Response:
        album, file, _ = made(archives, shown, _paper())
        return downloads.send(file, "application/zip", f"{name_of(album)}.zip")

    @routes.get("/picture/<entry>.png")
    def picture(shown: str, entry: str) -> Response:
        album, file, _ = made(pictures, shown, entry)
        name = as_file_name(f"SALOMÉ {album.find(entry)[1].label}")
        return downloads.send(file, "image/png", f"{name}.png", inline=True)

    @routes.errorhandler(OSError)
    @routes.errorhandler(Refusal)
    @routes.errorhandler(subprocesses.Failed)
    def failed(error: Exception) -> Response:
        text = say(session.party.settings.language, "pdf.failed")
        return Response(text, 404 if isinstance(error, Refusal) else 500, mimetype="text/plain")

    return routes


def _paper() -> str:
    paper = request.args.get("paper", "")
    return paper if paper in PAPERS else PAPERS[0]
