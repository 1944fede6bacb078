"""The floor under every figure: an empty Litestar handler on the same server."""

import json
import socket

import uvicorn
from litestar import Litestar, post


@post("/empty", status_code=200)
async def empty() -> dict[str, str]:
    return {}


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    print(json.dumps({"url": f"http://127.0.0.1:{listener.getsockname()[1]}"}), flush=True)
    config = uvicorn.Config(
        Litestar([empty]), log_level="warning", server_header=False, timeout_keep_alive=600
    )
    uvicorn.Server(config).run([listener])
