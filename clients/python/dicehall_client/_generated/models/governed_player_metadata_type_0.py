from typing import Any

from dicehall_client._bases import Pairs


class GovernedPlayerMetadataType0(Pairs[Any]):
    pass
