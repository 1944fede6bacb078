from typing import Any

from dicehall_client._bases import Pairs


class CreateRoomRequestMetadataType0(Pairs[Any]):
    pass
