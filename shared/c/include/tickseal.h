/* Tickseal's client, for C and C++. This file is generated from the crate tickseal-c.
 *
 * - Every function that can fail gives a TicksealResult. Then tickseal_last_error() says why, and its outputs are unchanged.
 * - Texts are UTF-8, and end with a zero byte.
 * - What you pass in stays yours. The library keeps no pointer to it.
 * - What the library hands out stays the library's, and you free nothing. Each function says how long it lasts.
 * - Any thread may make any call. Calls on one client take turns. */

#ifndef TICKSEAL_H
#define TICKSEAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// How a call ended. A later release may add more ways to fail.
enum TicksealResult
#ifdef __cplusplus
  : int32_t
#endif // __cplusplus
 {
  // It worked.
  TICKSEAL_RESULT_OK = 0,
  // A pointer that must point at something is null.
  TICKSEAL_RESULT_NULL_POINTER = 1,
  // The handle has been closed, or never was one of this kind.
  TICKSEAL_RESULT_STALE_HANDLE = 2,
  // A text is not UTF-8, or is not the JSON that it should be.
  TICKSEAL_RESULT_BAD_TEXT = 3,
  // A name, a value, an option or a file is wrong. Nothing has changed.
  TICKSEAL_RESULT_INVALID = 4,
  // The library or the game has a bug. A client that gave this can only be closed.
  TICKSEAL_RESULT_PANIC = 5,
  // The match has ended, as it should.
  TICKSEAL_RESULT_MATCH_OVER = 6,
  // The client has stopped for good: it was refused, was cut off, or has left.
  TICKSEAL_RESULT_STOPPED = 7,
};
#ifndef __cplusplus
typedef int32_t TicksealResult;
#endif // __cplusplus

// What a change is, and so which of its fields mean something. Skip a kind that you do not know.
enum TicksealChangeKind
#ifdef __cplusplus
  : int32_t
#endif // __cplusplus
 {
  // Show `node`, for `entity` of `seat`. `name` is the entity's class, and `text` the name of its mesh.
  TICKSEAL_CHANGE_KIND_NODE_SHOWN = 0,
  // Hide `node`. Its number may come again, for another entity.
  TICKSEAL_CHANGE_KIND_NODE_HIDDEN = 1,
  // Start the clip `name` on `entity`, by `volume`, `is_looping` and `offset_seconds`. `key` names this playing of it.
  TICKSEAL_CHANGE_KIND_SOUND_STARTED = 2,
  // Stop the sound with this `key`, if it still plays.
  TICKSEAL_CHANGE_KIND_SOUND_STOPPED = 3,
  // The event `name` of `tick` has a new `status`. It came from `entity` or `seat`, went to `target`, and `text` is its
  // payload as JSON. Start effects when `is_first`. It has the same `key` each time.
  TICKSEAL_CHANGE_KIND_EVENT = 4,
  // The client has skipped from `tick` to `last_tick`, and the events between are not told.
  TICKSEAL_CHANGE_KIND_GAP = 5,
  // Something that is worth a line in a log. `name` is its kind, such as `reconnected` or `hook`, and `text` says it in words.
  TICKSEAL_CHANGE_KIND_NOTICE = 6,
};
#ifndef __cplusplus
typedef int32_t TicksealChangeKind;
#endif // __cplusplus

// How sure an event is.
enum TicksealEventStatus
#ifdef __cplusplus
  : int32_t
#endif // __cplusplus
 {
  // It happened on a predicted tick. Exactly one of the others follows.
  TICKSEAL_EVENT_STATUS_PREDICTED = 0,
  // It is final.
  TICKSEAL_EVENT_STATUS_CONFIRMED = 1,
  // It was predicted, and did not happen.
  TICKSEAL_EVENT_STATUS_CANCELLED = 2,
  // It was predicted, and this client cannot learn whether it happened.
  TICKSEAL_EVENT_STATUS_UNKNOWN = 3,
};
#ifndef __cplusplus
typedef int32_t TicksealEventStatus;
#endif // __cplusplus

// How far a client is.
enum TicksealPhase
#ifdef __cplusplus
  : int32_t
#endif // __cplusplus
 {
  // It has no world yet.
  TICKSEAL_PHASE_JOINING = 0,
  // It is in the match.
  TICKSEAL_PHASE_PLAYING = 1,
  // It has lost its link, and is getting it back by itself.
  TICKSEAL_PHASE_RECONNECTING = 2,
  // The match has ended.
  TICKSEAL_PHASE_OVER = 3,
  // It has stopped for another reason.
  TICKSEAL_PHASE_LOST = 4,
};
#ifndef __cplusplus
typedef int32_t TicksealPhase;
#endif // __cplusplus

// One of a client's two worlds. A parameter takes it as a plain number, so that a wrong one can be refused.
enum TicksealWorld
#ifdef __cplusplus
  : int32_t
#endif // __cplusplus
 {
  // The world as the player sees it.
  TICKSEAL_WORLD_PREDICTED = 0,
  // The world as every machine agrees on it, some ticks behind.
  TICKSEAL_WORLD_CONFIRMED = 1,
};
#ifndef __cplusplus
typedef int32_t TicksealWorld;
#endif // __cplusplus

// One connection to a match. 0 is never a client.
typedef uint64_t TicksealClient;

// One thing to do to the scene, the audio or the interface. Its kind says which fields it uses.
//
// A `seat` of -1 and an entity of 0 mean none. No text is null.
typedef struct TicksealChange {
  TicksealChangeKind kind;
  TicksealEventStatus status;
  uint32_t node;
  int32_t seat;
  uint64_t entity;
  uint64_t target;
  uint64_t key;
  uint64_t tick;
  uint64_t last_tick;
  double offset_seconds;
  float volume;
  bool is_first;
  bool is_looping;
  const char *name;
  const char *text;
} TicksealChange;

// A game's rules and levels. 0 is never a game.
typedef uint64_t TicksealGame;

// One setting of a client. The manual lists the names.
typedef struct TicksealOption {
  // Such as `address`.
  const char *name;
  // Null or empty leaves the option out.
  const char *value;
} TicksealOption;

// The hash of the confirmed world after a tick. It is the same on every machine.
typedef struct TicksealChecksum {
  // The tick.
  uint64_t tick;
  // The hash, which the tools print as 16 hexadecimal digits.
  uint64_t checksum;
} TicksealChecksum;

// The numbers that a game shows or acts on in every frame.
typedef struct TicksealStatus {
  // How far the client is.
  TicksealPhase phase;
  // How many of `seats` it has. That is 0 for a spectator, and until it has joined.
  uint32_t seat_count;
  // The seat of each local player.
  uint8_t seats[8];
  // The tick of the world that the player sees.
  uint64_t predicted_tick;
  // The tick of the world that every machine agrees on.
  uint64_t confirmed_tick;
  // The smoothed round trip.
  double round_trip_seconds;
  // The share of its datagrams that is lost, from 0 to 1.
  double loss;
  // How often a prediction was wrong.
  uint64_t rollbacks;
  // How often its confirmed world went wrong.
  uint64_t desyncs;
} TicksealStatus;

// Where to draw a node in this frame, between ticks and with corrections smoothed. Y is up, and the axes are right-handed.
typedef struct TicksealPose {
  // X, Y and Z, in meters.
  float position[3];
  // A quaternion's X, Y, Z and W.
  float rotation[4];
  // Along X, Y and Z.
  float scale[3];
} TicksealPose;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Gives what the last frame has changed, in order. The array and its texts last until the next frame.
TicksealResult tickseal_client_changes(TicksealClient client, const struct TicksealChange **changes, size_t *count);

// Makes a client, without waiting for the network. If it cannot get into the match, `tickseal_client_advance` says why.
TicksealResult tickseal_client_open(TicksealGame game,
                                    const struct TicksealOption *options,
                                    size_t option_count,
                                    TicksealClient *client);

// Leaves the match, and frees the client with all that it has handed out. It does not wait for the goodbye to arrive.
TicksealResult tickseal_client_close(TicksealClient client);

// Sets one field of a local player's input, which holds until it is set again. The first local player is 0.
//
// `field` is a name, or a path such as `stick.x`. A flag is set by any number but 0, and a whole number takes the nearest.
TicksealResult tickseal_client_set_input(TicksealClient client,
                                         uint32_t local_player,
                                         const char *field,
                                         double number);

// The same for a field of any type. An empty `field` is the whole input.
TicksealResult tickseal_client_set_input_json(TicksealClient client,
                                              uint32_t local_player,
                                              const char *field,
                                              const char *value_json);

// Sends a command that the game lists, which is sealed exactly once. `payload_json` is null for a command that has none.
TicksealResult tickseal_client_send(TicksealClient client,
                                    uint32_t local_player,
                                    const char *name,
                                    const char *payload_json);

// Runs one frame. `seconds` is the real time since the last, neither clamped nor scaled.
//
// `TICKSEAL_RESULT_MATCH_OVER` and `TICKSEAL_RESULT_STOPPED` are final, and every later frame repeats them. The first such
// frame still has changes, and the worlds can still be read.
TicksealResult tickseal_client_advance(TicksealClient client,
                                       double seconds);

// Loads the library's game, with the game folder at `folder`, or with none if that is null. It must be the game
// that the server runs. This reads files and compiles scripts, so call it while you load, and not on a frame.
extern TicksealResult tickseal_game_open(const char *folder, TicksealGame *game);

// Frees a game. Its clients go on.
TicksealResult tickseal_game_close(TicksealGame game);

// Runs the replay in `bytes` to its end, checks each of its ticks, and gives the last. It takes as long as those ticks do.
TicksealResult tickseal_game_verify_replay(TicksealGame game,
                                           const uint8_t *bytes,
                                           size_t length,
                                           struct TicksealChecksum *last);

// Waits until the library has no thread left, and gives whether that was within the time. Its threads end by themselves once
// the last client is closed and has said goodbye. Call this before you unload the library.
bool tickseal_wait_for_threads(uint32_t milliseconds);

// Says why the last call that failed on this thread did so. It is never null, and lasts until the next one fails.
const char *tickseal_last_error(void);

// Gives the client's status.
TicksealResult tickseal_client_status(TicksealClient client, struct TicksealStatus *status);

// Gives the code by which friends can join. It is empty until a lobby has answered.
//
// This and every other text that a client gives through a `const char **` lasts until that client gives the next.
TicksealResult tickseal_client_code(TicksealClient client, const char **code);

// Gives what gets this player's seat back after the app restarts, as the option `resume_secret`. Keep it private.
TicksealResult tickseal_client_resume_secret(TicksealClient client, const char **secret);

// Gives how the match has ended, which is `null` while it goes on.
TicksealResult tickseal_client_outcome_json(TicksealClient client, const char **outcome_json);

// Takes the checksum of each tick that was confirmed since the last call, up to a minute's. The array lasts until the next call.
TicksealResult tickseal_client_take_checksums(TicksealClient client,
                                              const struct TicksealChecksum **checksums,
                                              size_t *count);

// Copies each visible node's number into `nodes` and its pose into `poses`. Both are yours, and have room for `capacity`.
// `count` gets the number of visible nodes. If that is more than `capacity`, only the first were copied.
TicksealResult tickseal_client_copy_poses(TicksealClient client,
                                          uint32_t *nodes,
                                          struct TicksealPose *poses,
                                          size_t capacity,
                                          size_t *count);

// Gives the entity that a node stands for now, or 0 if the node is hidden. A rollback can renumber a new entity, but never its node.
TicksealResult tickseal_client_node_entity(TicksealClient client,
                                           uint32_t node,
                                           uint64_t *entity);

// Gives the entity of the player in `seat`, or 0 if there is none.
TicksealResult tickseal_client_player_entity(TicksealClient client, int32_t world, uint8_t seat, uint64_t *entity);

// Gives the entities that have a behavior. The array lasts until the next call of this function.
TicksealResult tickseal_client_entities_with(TicksealClient client,
                                             int32_t world,
                                             const char *behavior,
                                             const uint64_t **entities,
                                             size_t *count);

// Gives one number of the state of an entity's behavior. `field` is a name, or a path such as `aim.x`. A flag is 0 or 1.
TicksealResult tickseal_client_state_number(TicksealClient client,
                                            int32_t world,
                                            uint64_t entity,
                                            const char *behavior,
                                            const char *field,
                                            double *number);

// Gives the whole state of an entity's behavior.
TicksealResult tickseal_client_state_json(TicksealClient client,
                                          int32_t world,
                                          uint64_t entity,
                                          const char *behavior,
                                          const char **state_json);

// Gives the `class`, `name`, `seat` and `shapes` of an entity of the predicted world. Each shape has its `kind`, the `size`
// of its bounding box, its `position` and `rotation` on the entity, and `is_solid`.
TicksealResult tickseal_client_entity_json(TicksealClient client,
                                           uint64_t entity,
                                           const char **entity_json);

// Gives the value of a secret, by the number that state holds for it, or -1 if no local player may know it.
TicksealResult tickseal_client_peek(TicksealClient client, uint64_t secret, int64_t *value);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* TICKSEAL_H */
