"""The pages: thin shells that carry their text and load a script. None of them holds any state."""

from collections.abc import Callable
from functools import cache

from flask import Flask, Response, abort, redirect, render_template, request
from werkzeug.wrappers import Response as AnyResponse

from party.locales import LANGUAGES, catalogue
from party.room.state import Language
from party.web.http.assets import TEMPLATES, Asset, load_assets
from party.web.http.guards import security_headers

# Keys that begin with these belong to one page, or to Python. The others go to every page.
_OWNERS = ("phone", "board", "host", "cli", "kit", "shell")


def create_app(language: Callable[[], Language]) -> Flask:
    app = Flask("party", static_folder=None, template_folder=TEMPLATES)
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    assets = load_assets()

    @cache
    def shell(page: str, language: Language) -> Asset:
        html = render_template(
            "page.html",
            page=page,
            assets=assets,
            language=language,
            catalogues={each: catalogue(each) for each in LANGUAGES},
            text={each: _text_for(page, each) for each in LANGUAGES},
        )
        return Asset(page, "text/html", html.encode())

    # No route checks a code: only the socket does, where wrong ones are slowed down.

    @app.get("/", strict_slashes=False)
    @app.get("/<string(length=4):_code>", strict_slashes=False)
    def phone(_code: str = "") -> Response:
        return _respond(shell("phone", language()), "no-cache")

    @app.get("/<any(tv, TV, Tv):_tv>", strict_slashes=False)
    @app.get("/<any(tv, TV, Tv):_tv>/<string(length=4):_code>", strict_slashes=False)
    def board(_tv: str, _code: str = "") -> Response:
        return _respond(shell("board", language()), "no-cache")

    @app.get("/host", strict_slashes=False)
    def host() -> Response:
        return _respond(shell("host", language()), "no-cache")

    @app.get("/static/<name>")
    def static(name: str) -> Response:
        if name not in assets:
            abort(404)
        return _respond(assets[name], "public, max-age=31536000, immutable")

    @app.errorhandler(404)
    def mistyped(_: Exception) -> AnyResponse:
        """A guest who mistypes the link is asked for the code."""
        if "text/html" in request.headers.get("Accept", ""):
            return redirect("/")
        return Response("Not found.\n", 404, mimetype="text/plain")

    @app.after_request
    def secure(response: Response) -> Response:
        response.headers.update(security_headers(request.host))
        return response

    return app


def _text_for(page: str, language: Language) -> dict[str, str]:
    others = tuple(f"{owner}." for owner in _OWNERS if owner != page)
    return {key: text for key, text in catalogue(language).items() if not key.startswith(others)}


def _respond(asset: Asset, caching: str) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if request.accept_encodings["gzip"] and asset.gzipped:
        headers["Content-Encoding"] = "gzip"
        return Response(asset.gzipped, mimetype=asset.type, headers=headers)
    return Response(asset.body, mimetype=asset.type, headers=headers)
