from dicehall_client._bases import Pairs


class StatsHandsType0(Pairs[int]):
    pass
