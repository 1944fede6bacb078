from typing import Any

from dicehall_client._bases import Pairs


class PublicPlayerMetadataType0(Pairs[Any]):
    pass
