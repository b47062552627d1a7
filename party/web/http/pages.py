"""The pages: thin shells that carry their text and load a script. None of them holds any state."""

import re
from collections.abc import Callable
from functools import cache

import msgspec
from flask import Flask, Response, abort, redirect, render_template, request
from werkzeug.wrappers import Response as AnyResponse

from party.built import TEMPLATES
from party.locales import LANGUAGES, base_of, catalogue, say
from party.room.state import Language, Settings
from party.web.http.assets import Asset, load_assets
from party.web.http.guards import security_headers

_HOSTS_PAGES = ("board", "host")
# The pages that need the keys which begin with each of these. Any other key goes to every page.
_NEEDED_BY = {
    **{f"{page}.": (page,) for page in ("phone", "board", "host")},
    **dict.fromkeys(("plan.", "notice.", "new_party.", "moderation.", "phase."), _HOSTS_PAGES),
    **dict.fromkeys(("speaker.", "recorder.", "shoebox", "editor.", "saved."), _HOSTS_PAGES),
    **dict.fromkeys(("evening.end.", "evening.occasion.", "circle.pace."), _HOSTS_PAGES),
    **dict.fromkeys(("import.", "error.theme_file."), ("host",)),
    **dict.fromkeys(("cast.", "cli.", "kit.", "pdf.", "report.", "shell.", "language."), ()),
}
_WITH_PUNCTUATION = re.compile(r"(?is)(/tv|(?:/tv)?/[a-z]{4})(?:/?[^\w/]\W*|\W*\s.*)")


def create_app(settings: Callable[[], Settings]) -> Flask:
    app = Flask("party", static_folder=None, template_folder=TEMPLATES)
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    assets = load_assets()

    @cache
    def shell(page: str, language: Language, spanish: Language, follows_party: bool) -> Asset:
        html = render_template(
            "page.html",
            page=page,
            assets=assets,
            language=language,
            catalogue=catalogue(language),
            words={
                "text": _text_for(page, language),
                "languages": {each: _about(each) for each in LANGUAGES},
                "spanish": spanish,
                "followsParty": follows_party,
            },
        )
        return Asset(page, "text/html", html.encode())

    def serve(page: str, preferred: Language | None = None) -> Response:
        now = settings()
        language = now.spoken_as(preferred or now.language)
        return _respond(shell(page, language, now.spoken_as("es"), not preferred), "no-cache")

    # No route checks a code: only the socket does, where wrong ones are slowed down.

    @app.get("/", strict_slashes=False)
    @app.get("/<string(length=4):_code>", strict_slashes=False)
    def phone(_code: str = "") -> Response:
        response = serve("phone", _preferred_language())
        response.vary.add("Accept-Language")
        return response

    @app.get("/<any(tv, TV, Tv):_tv>", strict_slashes=False)
    @app.get("/<any(tv, TV, Tv):_tv>/<string(length=4):_code>", strict_slashes=False)
    def board(_tv: str, _code: str = "") -> Response:
        return serve("board")

    @app.get("/host", strict_slashes=False)
    def host() -> Response:
        return serve("host")

    @app.get("/text/<any(phone, board, host):page>/<wanted>.json")
    def text(page: str, wanted: Language) -> Response:
        """Serves a page's texts in another language, since its HTML carries only one."""
        if wanted not in LANGUAGES:
            abort(404)
        return _respond(_text_asset(page, wanted), "no-cache")

    @app.get("/static/<name>")
    def static(name: str) -> Response:
        if name not in assets:
            abort(404)
        # A font's name, or an address with a version in it, changes whenever the file does.
        is_versioned = "v" in request.args or name.endswith(".woff2")
        caching = "public, max-age=31536000, immutable" if is_versioned else "max-age=600"
        return _respond(assets[name], caching)

    @app.before_request
    def trim_the_link() -> AnyResponse | None:
        """Redirects a link that brought trailing punctuation from a chat message."""
        link = _WITH_PUNCTUATION.fullmatch(request.path)
        return redirect(link[1]) if link else None

    @app.errorhandler(404)
    def mistyped(_: Exception) -> AnyResponse:
        """Sends a browser with a mistyped link to the page that asks for the code."""
        if "text/html" in request.headers.get("Accept", ""):
            return redirect("/")
        return Response("Not found.\n", 404, mimetype="text/plain")

    @app.after_request
    def secure(response: Response) -> Response:
        response.headers.update(security_headers(request.host))
        if response.mimetype == "application/pdf":
            # Safari would apply the policy to its own viewer, and show the pages tiny.
            del response.headers["Content-Security-Policy"]
        return response

    return app


def _preferred_language() -> Language | None:
    """The first of the browser's languages that there is text for, whatever its country."""
    wanted = (base_of(tag).lower() for tag, quality in request.accept_languages if quality)
    return next((each for each in wanted if each in LANGUAGES), None)


def _about(language: Language) -> dict[str, str]:
    return {"name": say(language, "language.name"), "switch": say(language, "language.switch")}


@cache
def _text_asset(page: str, language: Language) -> Asset:
    return Asset(page, "application/json", msgspec.json.encode(_text_for(page, language)))


def _text_for(page: str, language: Language) -> dict[str, str]:
    others = tuple(start for start, pages in _NEEDED_BY.items() if page not in pages)
    return {key: text for key, text in catalogue(language).items() if not key.startswith(others)}


def _respond(asset: Asset, caching: str) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if request.accept_encodings["gzip"] and asset.gzipped:
        headers["Content-Encoding"] = "gzip"
        return Response(asset.gzipped, mimetype=asset.type, headers=headers)
    return Response(asset.body, mimetype=asset.type, headers=headers)
