import type { RoomState as State, Schemas, Terms } from "../dicehall.js";

declare global {
  type Api = Schemas;
  type RoomState = State;
  type Variant = Schemas["VariantInfo"];
  type Client = import("../dicehall.js").Client;
  type Game = import("./game.js").Game;
  /** The part of a room that a command depends on, as text to compare. */
  type Basis = (room: RoomState) => string;
  type Command = (terms: Terms) => Promise<unknown>;
  type Child = Node | string | number | false | null | undefined | Child[];
}
