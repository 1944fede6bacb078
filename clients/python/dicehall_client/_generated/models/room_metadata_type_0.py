from typing import Any

from dicehall_client._bases import Pairs


class RoomMetadataType0(Pairs[Any]):
    pass
