from typing import Any

from dicehall_client._bases import Pairs


class GameRecordMetadataType0(Pairs[Any]):
    pass
