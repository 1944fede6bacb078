from typing import Any

from dicehall_client._bases import Pairs


class GovernPlayerRequestAppMetadataType0(Pairs[Any]):
    pass
