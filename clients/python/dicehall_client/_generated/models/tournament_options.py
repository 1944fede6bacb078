from dicehall_client._bases import Pairs


class TournamentOptions(Pairs[bool | str]):
    pass
