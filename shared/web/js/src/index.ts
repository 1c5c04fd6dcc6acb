// The package's public names.
export { Client, FLOATS_PER_POSE, type JoinOptions } from "./client.js";
export { TicksealError } from "./error.js";
export { Game, type LoadOptions } from "./game.js";
export { Lobby } from "./lobby.js";
export { browserProblem } from "./support.js";
export type {
  Change,
  Devices,
  Notice,
  Poses,
  Quality,
  Status,
  Ticket,
  Value,
  WorldKind,
} from "./types.js";
