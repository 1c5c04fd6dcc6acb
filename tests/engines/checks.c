// C's part in `.ci/engines`. Each command prints its result, or why it failed.

#include <fenv.h>
#include <inttypes.h>
#include <math.h>
#include <xmmintrin.h>

#include "support.h"

#define MAX_NODES 16384

double checks_time_poses_in_rust(TicksealClient client, uint32_t times) __attribute__((weak));

static uint32_t nodes[MAX_NODES];
static TicksealPose poses[MAX_NODES];

// A host with a math library of its own, which the game's must not reach.
float sinf(float x) { return x; }
float cosf(float x) { return x; }
void sincosf(float x, float *sine, float *cosine) { *sine = *cosine = x; }
float acosf(float x) { return x; }
float atan2f(float y, float x) { return x + y; }

static TicksealClient join(const char *folder, char **server, const char *player) {
  TicksealGame game;
  TicksealClient client;
  TicksealOption options[] = {{"address", server[0]}, {"fingerprint", server[1]}, {"player", player}};
  CHECK(tickseal_game_open(folder, &game));
  CHECK(tickseal_client_open(game, options, 3, &client));
  CHECK(tickseal_game_close(game));
  return client;
}

static size_t copy_poses(TicksealClient client) {
  size_t count;
  CHECK(tickseal_client_copy_poses(client, nodes, poses, MAX_NODES, &count));
  EXPECT(count <= MAX_NODES);
  return count;
}

static float z_of(TicksealClient client, int64_t node) {
  for (size_t i = copy_poses(client); i-- > 0;) {
    if (nodes[i] == node) {
      return poses[i].position[2];
    }
  }
  return NAN;
}

// Runs to and fro, sends two commands, and prints each confirmed tick's checksum.
static void play(char **server, uint64_t last_tick) {
  TicksealClient client = join(NULL, server, "c");
  TicksealStatus status = {0};
  int64_t own = -1;
  float start = NAN;
  bool has_moved = false;
  int own_commands = 0;
  for (double last_frame = seconds(); status.confirmed_tick < last_tick;) {
    CHECK(tickseal_client_set_input(client, 0, "z", status.predicted_tick / 45 % 2 ? 127 : -127));
    CHECK(tickseal_client_advance(client, next_frame(&last_frame, 16)));
    CHECK(tickseal_client_status(client, &status));
    const TicksealChange *changes;
    size_t count;
    CHECK(tickseal_client_changes(client, &changes, &count));
    for (const TicksealChange *change = changes; change < changes + count; change++) {
      bool is_own = change->seat == status.seats[0];
      if (is_own && change->kind == TICKSEAL_CHANGE_KIND_NODE_SHOWN && strcmp(change->name, "Player") == 0) {
        own = change->node;
        start = z_of(client, own);
      }
      own_commands += is_own && change->kind == TICKSEAL_CHANGE_KIND_EVENT && strcmp(change->name, "pause:toggle") == 0;
    }
    if (!has_moved && fabsf(z_of(client, own) - start) > 1.5f) {
      has_moved = true;
      CHECK(tickseal_client_send(client, 0, "pause:toggle", NULL));
      CHECK(tickseal_client_send(client, 0, "pause:toggle", NULL));
    }
    const TicksealChecksum *checksums;
    CHECK(tickseal_client_take_checksums(client, &checksums, &count));
    for (size_t i = 0; i < count; i++) {
      printf("%" PRIu64 " %016" PRIx64 "\n", checksums[i].tick, checksums[i].checksum);
    }
  }
  EXPECT(has_moved && own_commands == 2 && status.rollbacks > 0 && status.desyncs == 0);
  EXPECT(status.round_trip_seconds > 0.09);
  CHECK(tickseal_client_close(client));
}

// Verifies a replay in a host that rounds upward and flushes tiny numbers to zero.
static void verify(const char *path) {
  static uint8_t bytes[1 << 22];
  FILE *file = fopen(path, "rb");
  EXPECT(file != NULL);
  size_t length = fread(bytes, 1, sizeof bytes, file);
  fclose(file);
  fesetround(FE_UPWARD);
  _mm_setcsr(_mm_getcsr() | 0x8040);
  unsigned int mode = _mm_getcsr();
  TicksealGame game;
  TicksealChecksum last;
  CHECK(tickseal_game_open(NULL, &game));
  CHECK(tickseal_game_verify_replay(game, bytes, length, &last));
  EXPECT(_mm_getcsr() == mode);
  bytes[length / 2] ^= 1;
  EXPECT(tickseal_game_verify_replay(game, bytes, length, &last) == TICKSEAL_RESULT_INVALID);
  printf("%" PRIu64 " %016" PRIx64 "\n", last.tick, last.checksum);
}

// Waits to hear that a hook has panicked. The script checks that nothing reached the terminal.
static void panic(char **server) {
  TicksealClient client = join(NULL, server, "panicker");
  for (double last_frame = seconds();;) {
    const TicksealChange *changes;
    size_t count;
    CHECK(tickseal_client_advance(client, next_frame(&last_frame, 16)));
    CHECK(tickseal_client_changes(client, &changes, &count));
    for (size_t i = 0; i < count; i++) {
      if (changes[i].kind == TICKSEAL_CHANGE_KIND_NOTICE && strstr(changes[i].text, "a planted panic") != NULL) {
        CHECK(tickseal_client_close(client));
        return;
      }
    }
  }
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Prints the median microseconds of C and of Rust, which take turns.
static void time_poses(char **server, const char *folder) {
  enum { ROUNDS = 101, TIMES = 20 };
  TicksealClient client = join(folder, server, "c");
  for (double last_frame = seconds(); copy_poses(client) < 10000;) {
    CHECK(tickseal_client_advance(client, next_frame(&last_frame, 16)));
  }
  double c[ROUNDS], rust[ROUNDS];
  for (int round = 0; round < ROUNDS; round++) {
    double started = seconds();
    for (int i = 0; i < TIMES; i++) {
      copy_poses(client);
    }
    c[round] = seconds() - started;
    rust[round] = checks_time_poses_in_rust(client, TIMES);
  }
  qsort(c, ROUNDS, sizeof *c, ascending);
  qsort(rust, ROUNDS, sizeof *rust, ascending);
  printf("%.1f %.1f\n", c[ROUNDS / 2] / TIMES * 1e6, rust[ROUNDS / 2] / TIMES * 1e6);
  CHECK(tickseal_client_close(client));
}

int main(int argc, char **argv) {
  if (argc == 5 && strcmp(argv[1], "play") == 0) {
    play(argv + 2, strtoull(argv[4], NULL, 10));
  } else if (argc == 3 && strcmp(argv[1], "verify") == 0) {
    verify(argv[2]);
  } else if (argc == 4 && strcmp(argv[1], "panic") == 0) {
    panic(argv + 2);
  } else if (argc == 5 && strcmp(argv[1], "poses") == 0) {
    time_poses(argv + 2, argv[4]);
  } else {
    return 2;
  }
  return 0;
}
