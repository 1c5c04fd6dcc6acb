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

typedef struct {
  void *library;
  char **argv;
  int rounds;
  int rounds_that_grew;
  double closing;
} Run;

static int play(void *argument) {
  Run *run = argument;
  for (int round = 0; round < run->rounds; round++) {
    long before = bytes_in_use();
    run->closing += join_and_leave(run->library, run->argv);
    run->rounds_that_grew += bytes_in_use() > before;
  }
  return 0;
}

// A thread that has called the library keeps buffers as large as its largest world, and glibc keeps the library for it.
static Run play_on_a_thread(void *library, char **argv, int rounds) {
  Run run = {.library = library, .argv = argv, .rounds = rounds};
  thrd_t thread;
  EXPECT(thrd_create(&thread, play, &run) == thrd_success && thrd_join(thread, NULL) == thrd_success);
  return run;
}

int main(int argc, char **argv) {
  EXPECT(argc == 5);
  int threads = entries_in("/proc/self/task");
  int files = entries_in("/proc/self/fd");
  long before = bytes_in_use();
  for (int load = 0; load < LOADS; load++) {
    void *loaded = dlopen(argv[1], RTLD_NOW | RTLD_GLOBAL);
    play_on_a_thread(loaded, argv, 1);
    EXPECT(dlclose(loaded) == 0 && dlopen(argv[1], RTLD_NOW | RTLD_NOLOAD) == NULL);
  }
  printf("an unload leaves %ld bytes\n", (bytes_in_use() - before) / LOADS);
  EXPECT(entries_in("/proc/self/fd") == files);

  void *library = dlopen(argv[1], RTLD_NOW);
  play_on_a_thread(library, argv, WARM_ROUNDS);
  long warm = bytes_in_use();
  Run run = play_on_a_thread(library, argv, ROUNDS);
  long growth = bytes_in_use() - warm;
  // The system lists a thread for a moment after it was joined.
  next_frame(&(double){0}, 100);
  printf("%d threads, %d files and %ld bytes more, memory grew in %d of %d rounds, and %.2f ms for a close\n",
         entries_in("/proc/self/task") - threads, entries_in("/proc/self/fd") - files, growth, run.rounds_that_grew,
         ROUNDS, run.closing / ROUNDS * 1e3);
  EXPECT(entries_in("/proc/self/task") == threads && entries_in("/proc/self/fd") == files);
  // The smallest block that malloc gives has 32 bytes, so a leak of one in each round is found.
  EXPECT(growth < 32 * ROUNDS);
  // A leak that ends with its thread would show in every round.
  EXPECT(run.rounds_that_grew < ROUNDS * 3 / 4);
  return 0;
}
