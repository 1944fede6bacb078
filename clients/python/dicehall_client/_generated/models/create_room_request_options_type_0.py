from dicehall_client._bases import Pairs


class CreateRoomRequestOptionsType0(Pairs[bool | str]):
    pass
