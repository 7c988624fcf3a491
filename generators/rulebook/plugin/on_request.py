"""While serving, the JSON that no page needs in order to show is made when it is asked for."""

from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from rulebook.render.site import Site


def with_extras(server: WSGIApplication, mount: str, site: Callable[[], Site]) -> WSGIApplication:
    def answer(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"].removeprefix(mount)
        if not path.endswith(".json"):
            return server(environ, start)
        heads = []

        def hold(*head: Any) -> Callable[[bytes], None]:
            heads.append(head)
            return lambda _: None

        # The server goes first, because it waits for a rebuild that is under way.
        body = server(environ, hold)
        if heads[0][0].startswith("404") and (text := site().extras().get(path)):
            content = text.encode()
            length = str(len(content))
            start("200 OK", [("Content-Type", "application/json"), ("Content-Length", length)])
            return [content]
        start(*heads[0])
        return body

    return answer
