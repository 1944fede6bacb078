from dicehall_client._bases import Pairs


class SeekOptionsType0(Pairs[bool | str]):
    pass
