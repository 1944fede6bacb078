from typing import Any

from dicehall_client._bases import Pairs


class ChangePlayerRequestMetadataType0(Pairs[Any]):
    pass
