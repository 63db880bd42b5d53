/* Preloaded into a benchmark, this makes its stopwatch count its own CPU time. A player that is
   given 0.1 s then gets 0.1 s of a core, however busy the machine is, and whenever it was built. */

#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

int clock_gettime(clockid_t clock, struct timespec *time) {
  return syscall(SYS_clock_gettime, clock == CLOCK_MONOTONIC ? CLOCK_THREAD_CPUTIME_ID : clock, time);
}
