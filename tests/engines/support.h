// What the C checks share.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <threads.h>
#include <time.h>

#include "tickseal.h"

#define EXPECT(condition)                                            \
  do {                                                               \
    if (!(condition)) {                                              \
      printf("%s:%d: not so: %s\n", __FILE__, __LINE__, #condition); \
      exit(1);                                                       \
    }                                                                \
  } while (0)

#define CHECK(call)                                                      \
  do {                                                                   \
    if ((call) != TICKSEAL_RESULT_OK) {                                  \
      printf("%s:%d: %s\n", __FILE__, __LINE__, tickseal_last_error()); \
      exit(1);                                                           \
    }                                                                    \
  } while (0)

static inline double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// Sleeps for about a frame, and gives the time since `last_frame`, which it moves on.
static inline double next_frame(double *last_frame, long milliseconds) {
  thrd_sleep(&(struct timespec){.tv_nsec = milliseconds * 1000000}, NULL);
  double before = *last_frame;
  *last_frame = seconds();
  return *last_frame - before;
}
