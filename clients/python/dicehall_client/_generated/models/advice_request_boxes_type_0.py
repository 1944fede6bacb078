from dicehall_client._bases import Pairs


class AdviceRequestBoxesType0(Pairs[int | None]):
    pass
