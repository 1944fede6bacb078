from dicehall_client._bases import Pairs


class ExportedStatsHandsType0(Pairs[int]):
    pass
