from typing import Any

from dicehall_client._bases import Pairs


class GovernPlayerRequestMetadataType0(Pairs[Any]):
    pass
