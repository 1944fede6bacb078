// The game in words, for the status line and for screen readers.

export const seatName = (room, seat) => room.seats[seat].name ?? "Open seat";

export const faces = (variant, dice) => dice.map((face) => variant.face_labels[face - 1]).join(" ");

export const labelOf = (variant, id) =>
  (variant.boxes ?? variant.hands).find((item) => item.id === id)?.label ?? id;

export function narrate(event, room, variant) {
  const deed = {
    joined: () => "joined",
    left: () => "left",
    rolled: () => `rolled ${faces(variant, event.dice)}`,
    scored: () => `scored ${event.points + event.bonus} in ${labelOf(variant, event.category)}`,
    stood: () => `stands on ${labelOf(variant, event.hand)}`,
    resigned: () => "resigned",
    timed_out: () => "ran out of time",
    rematch_voted: () => (event.agree ? "wants a rematch" : "declined a rematch"),
  }[event.type];
  return deed && `${room.seats[event.seat].name ?? "A player"} ${deed()}.`;
}

export function status(game, variant) {
  const { room } = game;
  if (room.turn) return turnStatus(game, variant);
  const ending = room.result ? `${verdict(room)} ` : "";
  if (room.status === "closed") return `${ending}This room is closed.`;
  if (room.status === "finished") {
    const hasAgreed = room.seats[game.mySeats[0]]?.wants_rematch;
    return hasAgreed ? `${ending}Waiting for the others to agree.` : ending;
  }
  const open = room.seats.filter((seat) => seat.kind === "open").length;
  if (!open) return `${ending}Waiting for the game to start.`;
  return `${ending}Waiting for ${open} more ${open === 1 ? "player" : "players"}.`;
}

export function describeMove(move, room, variant) {
  const kept =
    move.held?.length &&
    faces(
      variant,
      move.held.map((n) => room.turn.dice[n]),
    );
  const advice = {
    roll: kept ? `Keep ${kept} and roll` : "Roll all the dice",
    score: `Score ${labelOf(variant, move.category)}`,
    stand: "Stand",
  }[move.type];
  const outlook = room.sheets
    ? `expect ${Math.round(move.value)} points in all`
    : `${Math.round(100 * move.value)}% to win`;
  return `${advice}: ${outlook}.`;
}

function turnStatus(game, variant) {
  const { turn } = game.room;
  const isOnlyMine = game.isMyTurn && game.mySeats.length === 1;
  const whose = isOnlyMine ? "Your turn" : `${seatName(game.room, turn.seat)}’s turn`;
  const parts = [whose];
  if (turn.hand) parts.push(labelOf(variant, turn.hand));
  if (turn.to_beat)
    parts.push(`to beat: ${faces(variant, turn.to_beat)}`.replaceAll(" ", "\u00a0"));
  if (game.may("score")) parts.push(game.may("hold") ? "hold dice, or score" : "choose a box");
  return parts.join(" · ");
}

function verdict(room) {
  const { winner, places, totals, reason } = room.result;
  if (reason === "abandoned") return "The round was abandoned.";
  if (places.length === 1) return totals ? `Final score: ${totals[0]}.` : "The hand is played.";
  if (winner === null) return "It is a draw.";
  return `${seatName(room, winner)} wins${reason === "completed" && totals ? ` with ${totals[winner]}` : ""}!`;
}
