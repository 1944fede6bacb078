"""What a server says of itself."""

from redis.exceptions import ResponseError

from .pipeline import Pipeline


async def read_info(server: Pipeline, *sections: str) -> dict[str, str]:
    """The fields of INFO. There are none if the operator has withheld it."""
    try:
        report: bytes = await server.send(("INFO", *sections))
    except ResponseError:
        return {}
    lines = report.decode(errors="replace").splitlines()
    return dict(line.split(":", 1) for line in lines if ":" in line)
