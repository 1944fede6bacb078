import type * as Dicehall from "../dicehall.js";
import type { ComponentChildren } from "./vendor/preact.js";

declare global {
  type Api = Dicehall.Schemas;
  type Room = Dicehall.Room;
  type RoomState = Dicehall.RoomState;
  type Tournament = Dicehall.Tournament;
  type Variant = Api["VariantInfo"];
  /** Enough of a variant to draw a round, which a record's own rules also give. */
  type Description = Pick<Variant, "name" | "face_labels" | "dice" | "rolls" | "rules" | "hands">;
  type Game = import("./table/game.js").Game;
  type Children = ComponentChildren;

  /** What follows the `#`. */
  type Address = Record<string, string | undefined>;

  /** A round that is over, from its room or from history. */
  type Played = Api["RoundRecord"] | Api["GameRecord"];

  type Occupant = Pick<Api["Seat"], "kind" | "player_id" | "name" | "difficulty"> &
    Partial<Api["Seat"]>;

  /** A round at one moment. A room is one, and so is each step of a replay. */
  interface Position
    extends Pick<RoomState, "version" | "round" | "variant" | "sheets" | "hands" | "result"> {
    seats: Occupant[];
    tournament?: RoomState["tournament"];
    finished_at?: string | null;
    turn:
      | (Pick<Api["Turn"], "seat" | "number" | "dice" | "held" | "rolls_left" | "roll_limit"> &
          Partial<Api["Turn"]>)
      | null;
  }

  /** A position, as one viewer sees it. `own` are their seats, and `events` those of its round. */
  interface Scene {
    position: Position;
    variant: Description;
    own: number[];
    events: Api["Event"][];
  }

  /** The part of a room that a command depends on, as text to compare. */
  type Basis = (room: RoomState) => string;
  type Command = (terms: Dicehall.Terms) => Promise<RoomState>;
}
