from typing import Any

from dicehall_client._bases import Pairs


class ExportedPlayerMetadataType0(Pairs[Any]):
    pass
