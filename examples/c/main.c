// Joins the arena, runs across it for five seconds, and prints what it sees.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <threads.h>
#include <time.h>

#include "tickseal.h"

#define MAX_NODES 1024

static void check(TicksealResult result) {
  if (result != TICKSEAL_RESULT_OK) {
    fprintf(stderr, "%s\n", tickseal_last_error());
    exit(1);
  }
}

static double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
  if (argc != 3) {
    fprintf(stderr, "usage: example ADDRESS FINGERPRINT\n");
    return 2;
  }
  TicksealGame game;
  TicksealClient client;
  TicksealOption options[] = {{"address", argv[1]}, {"fingerprint", argv[2]}, {"player", "Dennis"}};
  check(tickseal_game_open(NULL, &game));
  check(tickseal_client_open(game, options, 3, &client));

  int64_t own = -1;
  double last_frame = seconds();
  for (int played = 0; played < 300; played += own >= 0) {
    thrd_sleep(&(struct timespec){.tv_nsec = 16000000}, NULL);
    check(tickseal_client_set_input(client, 0, "z", 127));
    check(tickseal_client_set_input(client, 0, "jump", played % 60 == 0));

    double now = seconds();
    check(tickseal_client_advance(client, now - last_frame));
    last_frame = now;

    TicksealStatus status;
    const TicksealChange *changes;
    size_t count;
    check(tickseal_client_status(client, &status));
    check(tickseal_client_changes(client, &changes, &count));
    for (const TicksealChange *change = changes; change < changes + count; change++) {
      if (change->kind == TICKSEAL_CHANGE_KIND_NODE_SHOWN && strcmp(change->name, "Player") == 0 &&
          change->seat == status.seats[0]) {
        own = change->node;
      } else if (change->kind == TICKSEAL_CHANGE_KIND_EVENT && change->is_first) {
        printf("%s %s\n", change->name, change->text);
      }
    }

    static uint32_t nodes[MAX_NODES];
    static TicksealPose poses[MAX_NODES];
    check(tickseal_client_copy_poses(client, nodes, poses, MAX_NODES, &count));
    for (size_t i = 0; i < count && i < MAX_NODES; i++) {
      if (nodes[i] == own && played % 60 == 0) {
        printf("I am at %.1f, %.1f\n", poses[i].position[0], poses[i].position[2]);
      }
    }
  }

  check(tickseal_client_close(client));
  check(tickseal_game_close(game));
  return tickseal_wait_for_threads(5000) ? 0 : 1;
}
