"""The game loop of `play`: follow the room, and ask the person whenever it is theirs to act."""

import contextlib
import importlib
import math
import re
import time
import unicodedata
from collections.abc import Callable, Mapping

from rich.console import Console
from rich.text import Text

from .. import Room, models
from .._errors import BadRequest, Conflict, Forbidden, RateLimited, VersionConflict
from .._names import printable
from .drawing import Artist, seat_name, verdict

_HELP = """\
  keep FACES   hold these faces and roll the rest, as in: {example}
  roll         roll all the dice
  {ending}
  hint, level LEVEL, resign, quit"""
_SOLVING = "These rules are being solved, which may take a minute."
_LONGEST_WAIT_SECONDS, _ASKED_AGAIN_SECONDS = 20, 60


class Quit(Exception):
    """The person wants to stop."""


class GameTable:
    def __init__(
        self, room: Room, describe: Callable[[], models.VariantInfo], on_change: Callable[[], None]
    ) -> None:
        """`describe` reads the room's variant afresh."""
        self._room = room
        self._describe = describe
        self._artist = Artist(describe())
        self._on_change = on_change
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._shown_round = 0
        self._shown_link = False
        self._absent: set[int] = set()
        # Importing it gives `input` a history and the arrow keys. Windows has its own.
        with contextlib.suppress(ImportError):
            importlib.import_module("readline")

    def run(self) -> None:
        room = self._room
        has_computer = any(seat.kind == "computer" for seat in room.state.seats)
        if has_computer and self._artist.variant.solver.status == "solving":
            self._console.print(f"{_SOLVING} The computer moves once they are.")
        for message in room.events(after=room.state.version):
            self._on_change()
            if line := self._artist.narrate(room.state, message):
                self._console.print(line)
            if isinstance(message, models.PresenceMessage):
                self._absent = set(range(len(room.state.seats))).difference(message.connected)
                if room.state.status != "lobby" and not self._awaits_someone_absent():
                    continue
            # Catch up with the story before asking anything.
            if getattr(message, "version", room.state.version) == room.state.version:
                self._act(room.state)
                if room.state.tournament and self._shown_round:
                    return
        self._console.print("The room is closed.")

    def _act(self, state: models.Room) -> None:
        room = self._room
        if state.result and self._shown_round != state.round:
            self._shown_round = state.round
            self._console.print(self._artist.board(state))
            self._console.print(Text(verdict(state, state.result), "bold"))
        if state.turn and room.is_my_turn:
            self._take_turn(state, state.turn)
        elif state.turn and self._awaits_someone_absent():
            self._offer_skip(state, state.turn)
        elif state.status == "finished" and room.seats and not state.tournament:
            self._offer_rematch(state)
        elif state.status == "lobby":
            self._wait_in_lobby(state)

    def _awaits_someone_absent(self) -> bool:
        room, seats, turn = self._room, self._room.state.seats, self._room.state.turn
        if not turn or room.is_my_turn or all(seats[own].resigned for own in room.seats):
            return False
        return turn.seat in self._absent and seats[turn.seat].kind != "computer"

    def _offer_skip(self, state: models.Room, turn: models.Turn) -> None:
        """Until they are back, or the game has moved on. The stream's messages wait meanwhile."""
        room, ask_from = self._room, 0.0
        while room.state.version == state.version and (allowed_at := room.skip_at()):
            if (seconds := max(allowed_at.timestamp(), ask_from) - time.time()) > 0:
                room.wait_for_change(min(math.ceil(seconds), _LONGEST_WAIT_SECONDS))
            elif self._agrees(f"{seat_name(state, turn.seat)} has gone. Skip their turn?"):
                try:
                    room.skip(expected_version=state.version)
                except (Conflict, Forbidden):
                    self._console.print("That turn can no longer be skipped.")
                    room.refresh()
            else:
                ask_from = time.time() + _ASKED_AGAIN_SECONDS

    def _wait_in_lobby(self, state: models.Room) -> None:
        if all(seat.kind != "open" for seat in state.seats) and self._room.is_host:
            with contextlib.suppress(Conflict):
                self._room.start()
        elif not self._shown_link:
            self._shown_link = True
            self._console.print("Waiting for the game to start.")
            if not (state.matched or state.tournament):
                self._console.print("A friend can join with this link:")
                self._console.print(self._room.link, soft_wrap=True)

    def _offer_rematch(self, state: models.Room) -> None:
        if state.seats[self._room.seats[0]].wants_rematch:
            return
        agree = self._agrees("Play again?")
        with contextlib.suppress(Conflict):
            self._room.rematch(agree)
        if not agree:
            raise Quit

    def _take_turn(self, state: models.Room, turn: models.Turn) -> None:
        name = seat_name(state, turn.seat)
        if turn.dice:
            self._console.print(self._artist.board(state))
            if turn.restriction:
                self._console.print(printable(turn.restriction))
            showing = f"{self._artist.labels[turn.hand]}, " if turn.hand else ""
            prompt = f"{name} ({showing}{turn.rolls_left} to roll; ? for help)>"
        else:
            prompt = f"{name}, press Enter to roll>"
        while self._room.state.version == state.version:
            try:
                self._obey(self._ask(prompt).split(), turn, state.version)
            except VersionConflict:
                self._console.print("The game has moved on, so that was not done.")
                self._room.refresh()
            except (BadRequest, Conflict, Forbidden, RateLimited) as refusal:
                self._console.print(printable(refusal.detail))
                self._room.refresh()

    def _obey(self, words: list[str], turn: models.Turn, shown: int) -> None:
        """The game may go on while the prompt waits, so each move names the version `shown`."""
        room, boxes = self._room, self._artist.variant.boxes
        match words:
            case [] if not turn.dice:
                room.roll(expected_version=shown)
            case ["roll" | "r"]:
                room.roll([], expected_version=shown)
            case ["keep" | "k" | "hold", *faces]:
                self._keep(faces, turn.dice or [], shown)
            case ["stand" | "s"]:
                room.stand(expected_version=shown)
            case ["hint"]:
                self._show_hint(turn.dice or [], shown)
            case ["level", level]:
                for number, seat in enumerate(room.state.seats):
                    if seat.kind == "computer":
                        room.change_seat(number, difficulty=level)
            case ["resign"]:
                if self._agrees("Give up this round?"):
                    room.resign(expected_version=shown)
            case ["quit" | "q"]:
                raise Quit
            case [number] | ["score", number] if boxes and number in _numbers(len(boxes)):
                room.score(boxes[int(number) - 1].id, expected_version=shown)
            case [_, *_] if boxes and (box := _box_named(self._artist.labels, words)):
                room.score(box, expected_version=shown)
            case [first, *_] if first.isdecimal():
                self._console.print(f"To hold those dice, type: keep {' '.join(words)}")
            case [first, *_] if boxes and first not in ("?", "help"):
                self._console.print("That is no box or command. Type ? for help.")
            case _:
                self._show_help()

    def _keep(self, typed: list[str], dice: list[int], shown: int) -> None:
        showing = self._artist.faces(dice).lower().split()
        held: list[int] = []
        for face in re.findall(r"10|\w", " ".join(typed)):
            free = [n for n, label in enumerate(showing) if label == face and n not in held]
            if not free:
                self._console.print(f"The dice show {self._artist.faces(dice) or 'nothing yet'}.")
                return
            held.append(free[0])
        self._room.roll(held, expected_version=shown)

    def _show_hint(self, dice: list[int], shown: int) -> None:
        if self._describe().solver.status == "solving":
            self._console.print(f"{_SOLVING} Ask again shortly, or play on.")
            return
        moves = self._room.hint().moves[:3]
        if self._room.refresh().version != shown:
            self._console.print("The game has moved on.")
            return
        for move in moves:
            match move:
                case models.RollMove():
                    kept = self._artist.faces([dice[position] for position in move.held])
                    advice = f"keep {kept}" if kept else "roll"
                case models.ScoreMove():
                    advice = self._artist.labels[move.category]
                case _:
                    advice = "stand"
            worth = f"{move.value:.1f} points" if self._room.state.sheets else f"{move.value:.1%}"
            self._console.print(f"  {advice}: expect {worth}")

    def _show_help(self) -> None:
        ending = "stand        keep this hand"
        if self._artist.variant.boxes:
            ending = "BOX          score a box, by its name or number"
        self._console.print(
            _HELP.format(example=f"keep {self._artist.faces([6, 6])}", ending=ending)
        )

    def _agrees(self, question: str) -> bool:
        return self._ask(f"{question} [y/n]") in ("y", "yes")

    def _ask(self, prompt: str) -> str:
        # Through `input`, since readline must know the prompt to redraw its line.
        return input(f"{prompt} ").strip().lower()


def _numbers(count: int) -> list[str]:
    return [str(number) for number in range(1, count + 1)]


def _box_named(labels: Mapping[str, str], words: list[str]) -> str | None:
    """By its label, which is what the person sees, or else its id. Numbers are rows or dice."""
    typed = _plain("".join(words[words[0] == "score" :]))
    if not typed or typed.isdecimal():
        return None
    named = [id for id, label in labels.items() if _plain(label) == typed]
    named = named or [id for id in labels if _plain(id) == typed]
    return named[0] if len(named) == 1 else None


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", name).casefold())
