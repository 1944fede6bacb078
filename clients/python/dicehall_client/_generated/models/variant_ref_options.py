from dicehall_client._bases import Pairs


class VariantRefOptions(Pairs[bool | str]):
    pass
