from typing import Literal, cast

PairingStatus = Literal["bye", "finished", "forfeit", "playing", "waiting"]


def check_pairing_status(value: str) -> PairingStatus:
    return cast(PairingStatus, value)
