"""The built page. Its large files' names change with their contents, so browsers keep them."""

from functools import cache
from importlib import resources

from fastapi import APIRouter, HTTPException, Request, Response

# Not the system's table, which on some Windows machines calls a script plain text.
_MEDIA_TYPES = {
    "html": "text/html",
    "js": "text/javascript",
    "css": "text/css",
    "json": "application/json",
    "webmanifest": "application/manifest+json",
    "svg": "image/svg+xml",
    "png": "image/png",
    "woff2": "font/woff2",
    "txt": "text/plain",
}
_PACKED = {"br": ".br", "gzip": ".gz"}

router = APIRouter(include_in_schema=False)


@cache
def _files() -> dict[str, bytes]:
    folder = resources.files("samurai_duel.server").joinpath("page")
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def _serve(name: str, request: Request, caching: str) -> Response:
    media_type = _MEDIA_TYPES.get(name.rpartition(".")[2])
    if media_type is None or name not in _files():
        raise HTTPException(404)
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    for encoding, suffix in _PACKED.items():
        if encoding in request.headers.get("accept-encoding", "") and name + suffix in _files():
            headers["Content-Encoding"] = encoding
            return Response(_files()[name + suffix], headers=headers, media_type=media_type)
    return Response(_files()[name], headers=headers, media_type=media_type)


@router.api_route("/", methods=["GET", "HEAD"])
async def index(request: Request) -> Response:
    return _serve("index.html", request, "no-cache")


@router.api_route("/push-worker.js", methods=["GET", "HEAD"])
async def push_worker(request: Request) -> Response:
    """A service worker's scope is the folder that it is served from."""
    return _serve("push-worker.js", request, "no-cache")


@router.api_route("/static/{name}", methods=["GET", "HEAD"])
async def static(name: str, request: Request) -> Response:
    hashed = name.startswith(("page-", "part-", "font-"))
    return _serve(name, request, "max-age=31536000, immutable" if hashed else "max-age=86400")
