// Does what an editor does. It loads the library, plays and unloads it 10 times, and then plays 100 times with one load.
// It fails if a thread, a file or memory stays behind. Usage: reload LIBRARY FOLDER ADDRESS FINGERPRINT

#include <dirent.h>
#include <dlfcn.h>
#include <malloc.h>

#include "support.h"

#define LOADED(name) ((__typeof__(&name))dlsym(library, #name))

// The first rounds fill what the library sets up only once.
enum { LOADS = 10, ROUNDS = 100, WARM_ROUNDS = 10 };

static int entries_in(const char *path) {
  DIR *folder = opendir(path);
  EXPECT(folder != NULL);
  int count = 0;
  while (readdir(folder) != NULL) {
    count++;
  }
  closedir(folder);
  return count;
}

static long bytes_in_use(void) {
  struct mallinfo2 heap = mallinfo2();
  return (long)(heap.uordblks + heap.hblkhd);
}

// Gives the seconds that closing the client took.
static double join_and_leave(void *library, char **argv) {
  EXPECT(library != NULL);
  TicksealGame game;
  TicksealClient client;
  TicksealStatus status = {0};
  TicksealOption options[] = {{"address", argv[3]}, {"fingerprint", argv[4]}};
  EXPECT(LOADED(tickseal_game_open)(argv[2], &game) == TICKSEAL_RESULT_OK);
  EXPECT(LOADED(tickseal_client_open)(game, options, 2, &client) == TICKSEAL_RESULT_OK);
  for (double last_frame = seconds(); status.phase != TICKSEAL_PHASE_PLAYING;) {
    EXPECT(LOADED(tickseal_client_advance)(client, next_frame(&last_frame, 4)) == TICKSEAL_RESULT_OK);
    EXPECT(LOADED(tickseal_client_status)(client, &status) == TICKSEAL_RESULT_OK);
  }
  EXPECT(!LOADED(tickseal_wait_for_threads)(0));
  double started = seconds();
  EXPECT(LOADED(tickseal_client_close)(client) == TICKSEAL_RESULT_OK);
  double closing = seconds() - started;
  EXPECT(LOADED(tickseal_game_close)(game) == TICKSEAL_RESULT_OK);
  EXPECT(LOADED(tickseal_wait_for_threads)(30000));
  return closing;
}

static void *loaded;

// On a thread of its own, since glibc keeps a library while a thread that has called it lives.
static int play_once(void *argv) {
  join_and_leave(loaded, argv);
  return 0;
}

static void load_play_and_unload(char **argv) {
  thrd_t thread;
  loaded = dlopen(argv[1], RTLD_NOW | RTLD_GLOBAL);
  EXPECT(thrd_create(&thread, play_once, argv) == thrd_success && thrd_join(thread, NULL) == thrd_success);
  EXPECT(dlclose(loaded) == 0 && dlopen(argv[1], RTLD_NOW | RTLD_NOLOAD) == NULL);
}

int main(int argc, char **argv) {
  EXPECT(argc == 5);
  int threads = entries_in("/proc/self/task");
  int files = entries_in("/proc/self/fd");
  long before = bytes_in_use();
  for (int load = 0; load < LOADS; load++) {
    load_play_and_unload(argv);
  }
  printf("an unload leaves %ld bytes\n", (bytes_in_use() - before) / LOADS);
  EXPECT(entries_in("/proc/self/fd") == files);

  void *library = dlopen(argv[1], RTLD_NOW);
  long warm = 0;
  double closing = 0;
  for (int round = 1; round <= ROUNDS; round++) {
    closing += join_and_leave(library, argv);
    if (round == WARM_ROUNDS) {
      warm = bytes_in_use();
    }
  }
  long growth = bytes_in_use() - warm;
  // The system lists a thread for a moment after it was joined.
  next_frame(&(double){0}, 100);
  printf("%d threads and %d files more, %ld bytes more than after %d rounds, and %.2f ms for a close\n",
         entries_in("/proc/self/task") - threads, entries_in("/proc/self/fd") - files, growth, WARM_ROUNDS,
         closing / ROUNDS * 1e3);
  EXPECT(entries_in("/proc/self/task") == threads && entries_in("/proc/self/fd") == files);
  // The smallest block that malloc gives has 32 bytes, so a leak of one in each round is found.
  EXPECT(growth < 32 * (ROUNDS - WARM_ROUNDS));
  return 0;
}
