import type { Schemas } from "../dicehall.js";

declare global {
  type Api = Schemas;
  type RoomState = Schemas["Room"];
  type Variant = Schemas["VariantInfo"];
  type Client = import("../dicehall.js").Client;
  type Game = import("./game.js").Game;
  type Child = Node | string | number | false | null | undefined | Child[];
}
