from typing import Literal, cast

SeekStatus = Literal["matched", "waiting"]


def check_seek_status(value: str) -> SeekStatus:
    return cast(SeekStatus, value)
