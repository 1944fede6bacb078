from typing import Any

from dicehall_client._bases import Pairs


class CreatePlayerRequestMetadataType0(Pairs[Any]):
    pass
