from typing import Any

from dicehall_client._bases import Pairs


class ExportedPlayerAppMetadataType0(Pairs[Any]):
    pass
