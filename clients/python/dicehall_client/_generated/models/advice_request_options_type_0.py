from dicehall_client._bases import Pairs


class AdviceRequestOptionsType0(Pairs[bool | str]):
    pass
