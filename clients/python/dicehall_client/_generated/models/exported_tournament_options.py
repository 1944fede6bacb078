from dicehall_client._bases import Pairs


class ExportedTournamentOptions(Pairs[bool | str]):
    pass
