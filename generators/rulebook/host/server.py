"""The web server: a site's folder, and the relay under `relay/`."""

from collections.abc import Callable
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Scope
from starlette.websockets import WebSocket

from rulebook.host.addresses import LOOPBACK
from rulebook.host.relay import Relay


class SiteFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        # A site's folder may be a git checkout.
        if any(part.startswith(".") for part in Path(path).parts):
            raise HTTPException(404)
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response


def make_server(
    site: Path | None, relay: Relay, addresses: Callable[[], list[str]]
) -> uvicorn.Server:
    """`addresses` are asked for each time, as a laptop may join the wifi after it starts."""

    def describe(request: Request) -> Response:
        """Says that there is a relay here and, to `localhost`, where phones can reach it."""
        found = addresses() if request.url.hostname in LOOPBACK else []
        return JSONResponse({"relay": 1, "addresses": found}, headers={"Cache-Control": "no-store"})

    routes: list[BaseRoute] = [
        Route("/relay/", describe),
        WebSocketRoute("/relay/{room}", relay.attend),
        WebSocketRoute("/{elsewhere:path}", _refuse),
    ]
    if site:
        files = GZipMiddleware(SiteFiles(directory=site, html=True), compresslevel=6)
        routes.append(Mount("/", files))
    config = uvicorn.Config(
        Starlette(routes=routes),
        ws_max_size=relay.limits.message_bytes,
        # Ciphertext does not compress.
        ws_per_message_deflate=False,
        # A room's name is in its address, so requests are not logged.
        log_level="critical",
        access_log=False,
        lifespan="off",
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(config)


async def _refuse(socket: WebSocket) -> None:
    await socket.close()
