from typing import Any

from dicehall_client._bases import Pairs


class IdentityAppMetadataType0(Pairs[Any]):
    pass
