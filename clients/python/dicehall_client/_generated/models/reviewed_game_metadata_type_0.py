from typing import Any

from dicehall_client._bases import Pairs


class ReviewedGameMetadataType0(Pairs[Any]):
    pass
