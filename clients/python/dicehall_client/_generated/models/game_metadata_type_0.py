from typing import Any

from dicehall_client._bases import Pairs


class GameMetadataType0(Pairs[Any]):
    pass
