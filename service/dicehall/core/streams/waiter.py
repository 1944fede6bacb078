"""A reader of a room who wants to know only that it may have changed."""

from dicehall.core.rooms.formats import Cursor

from .reader import Reader, Write
from .stream import Delivery, Item, Resumed


class Waiter(Reader):
    __slots__ = ("_has_news", "cursor")
    viewer = None

    def __init__(self, cursor: Cursor) -> None:
        super().__init__()
        self.cursor = cursor
        # A change may have come between the caller's read and the subscription.
        self._has_news = True

    def offer(self, item: Item) -> None:
        if isinstance(item, Delivery):
            self.cursor, self._has_news = item.head, True
        elif isinstance(item, Cursor) and item != self.cursor:
            self.cursor, self._has_news = item, True
        elif isinstance(item, Resumed):
            self._has_news = True

    def offer_unless_behind(self, frame: bytes) -> None:
        """A reaction changes nothing."""

    async def _serve(self, write: Write) -> None:
        while True:
            has_news, self._has_news = self._has_news, False
            await (write(b"") if has_news else self._sleep())
