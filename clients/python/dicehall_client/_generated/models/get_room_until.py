from typing import Literal, cast

GetRoomUntil = Literal["turn"]


def check_get_room_until(value: str) -> GetRoomUntil:
    return cast(GetRoomUntil, value)
