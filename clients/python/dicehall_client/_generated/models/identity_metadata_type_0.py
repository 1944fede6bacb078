from typing import Any

from dicehall_client._bases import Pairs


class IdentityMetadataType0(Pairs[Any]):
    pass
