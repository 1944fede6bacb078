from dicehall_client._bases import Pairs


class SheetBoxes(Pairs[int]):
    pass
