from dicehall_client._bases import Pairs


class CreateTournamentRequestOptionsType0(Pairs[bool | str]):
    pass
