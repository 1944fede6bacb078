from typing import Any

from dicehall_client._bases import Pairs


class GovernedPlayerAppMetadataType0(Pairs[Any]):
    pass
