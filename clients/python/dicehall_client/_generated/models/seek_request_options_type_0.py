from dicehall_client._bases import Pairs


class SeekRequestOptionsType0(Pairs[bool | str]):
    pass
