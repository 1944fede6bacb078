"""A room in a terminal. Names and labels are always `Text`, so that none is read as markup."""

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from .. import models
from .._names import printable, seat_names

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_UNRATED_BECAUSE = {
    "computers": ", since a computer is playing",
    "met_often": ", since you have met often today",
    "own_terms": ", since it is on terms of your own",
    "rematch": ", since it is a rematch",
    "same_address": ", since two of you are on one network",
}


class Artist:
    def __init__(self, variant: models.VariantInfo) -> None:
        self.variant = variant
        self.labels = {box.id: printable(box.label) for box in variant.boxes or ()}
        self.labels |= {hand.id: printable(hand.label) for hand in variant.hands or ()}

    def faces(self, dice: list[int]) -> str:
        return " ".join(self.variant.face_labels[face - 1] for face in dice)

    def board(self, room: models.Room) -> RenderableType:
        table = self._sheets(room) if room.sheets else self._hands(room)
        turn = room.turn
        return Group(table, self._dice(turn.dice, turn.held)) if turn and turn.dice else table

    def narrate(self, room: models.Room, message: models.Message) -> Text | None:
        match message:
            case models.RolledEvent():
                deed = f"rolls {self.faces(message.dice)}"
            case models.ScoredEvent():
                deed = f"scores {message.points + message.bonus} in {self.labels[message.category]}"
            case models.StoodEvent():
                deed = f"stands on {self.labels[message.hand]}"
            case models.RematchVotedEvent():
                deed = "wants a rematch" if message.agree else "declines a rematch"
            case models.RematchWithdrawnEvent():
                deed = "takes back their vote on a rematch"
            case models.TimedOutEvent(skipped_by=int()):
                deed = "was away, and has been skipped"
            case models.JoinedEvent() | models.ResignedEvent() | models.TimedOutEvent():
                deed = message.type.replace("_", " ")
            case models.LeftEvent():
                deed = "left"
            case models.ReactionMessage():
                deed = f"says {printable(message.reaction).replace('_', ' ')}"
            case _:
                return None
        # The room may have dropped seats since.
        is_seat = message.seat < len(room.seats)
        return Text(f"{seat_name(room, message.seat)} {deed}.") if is_seat else None

    def _dice(self, dice: list[int], held: list[int]) -> Table:
        row = Table.grid(padding=(0, 1))
        row.add_row(*(self._die(face, position in held) for position, face in enumerate(dice)))
        return row

    def _die(self, face: int, is_held: bool) -> Panel:
        label = self.variant.face_labels[face - 1]
        if label == str(face):
            cells = ["●" if str(cell) in _PIPS[face] else " " for cell in range(9)]
            picture = "\n".join(" ".join(cells[start : start + 3]) for start in (0, 3, 6))
        else:
            picture = f"\n{label:^5}\n"
        style = "yellow" if is_held else "none"
        return Panel(picture, width=9, subtitle="held" if is_held else None, border_style=style)

    def _sheets(self, room: models.Room) -> Table:
        assert room.sheets and self.variant.boxes
        table = Table(box=box.SIMPLE_HEAD)
        table.add_column(no_wrap=True)
        table.add_column(Text(printable(self.variant.name)), overflow="fold")
        for number, seat in enumerate(room.seats):
            table.add_column(Text(seat_name(room, number, seat.wins)), justify="right")
        turn = room.turn
        offers = {each.category: each.points + each.bonus for each in turn.choices} if turn else {}
        for number, each in enumerate(self.variant.boxes, start=1):
            cells = [Text(str(sheet.boxes.get(each.id, ""))) for sheet in room.sheets]
            if turn and each.id in offers:
                cells[turn.seat] = Text(
                    f"({offers[each.id]})", "green" if offers[each.id] else "dim"
                )
            table.add_row(str(number), Text(self.labels[each.id]), *cells)
        table.add_section()
        upper_bonus, rules = self.variant.upper_bonus, self.variant.rules
        if upper_bonus:
            label = f"Upper sum (of {upper_bonus.threshold})"
            table.add_row("", label, *(str(sheet.upper) for sheet in room.sheets))
        if upper_bonus or (rules and rules.joker):
            table.add_row("", "Bonuses", *(str(s.upper_bonus + s.extra_bonus) for s in room.sheets))
        table.add_row("", "Total", *(str(sheet.total) for sheet in room.sheets), style="bold")
        if self.variant.saved_rolls:
            table.add_row("", "Saved rolls", *(str(sheet.saved_rolls) for sheet in room.sheets))
        return table

    def _hands(self, room: models.Room) -> Table:
        table = Table(self.variant.name, "Dice", "Hand", "Rolls", box=box.SIMPLE_HEAD)
        for number, hand in enumerate(room.hands or ()):
            cells = (self.faces(hand.dice), self.labels[hand.hand], str(hand.rolls)) if hand else ()
            table.add_row(Text(seat_name(room, number, room.seats[number].wins)), *cells)
        return table


def seat_name(room: models.Room, seat: int, wins: int = 0) -> str:
    name = printable(seat_names(room)[seat])
    return f"{name} ({wins} won)" if wins else name


def rating_note(room: models.Room) -> str:
    reason = _UNRATED_BECAUSE.get(room.unrated_reason or "", "")
    return "This game is rated." if room.rated else f"This game is not rated{reason}."


def verdict(room: models.Room, result: models.Result) -> str:
    if result.winner is not None:
        return f"{seat_name(room, result.winner)} wins round {room.round}."
    is_draw = len(result.places) > 1 and result.reason != "abandoned"
    return f"Round {room.round} is {'a draw' if is_draw else 'over'}."
