from typing import Any

from dicehall_client._bases import Pairs


class ExportedGameMetadataType0(Pairs[Any]):
    pass
