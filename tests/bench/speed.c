// How fast the headless simulator plays a script on this machine.
#include "speed.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../image/rig.h"

#define SCRIPT "build/bench-script.txt"
#define OUTPUT "build/bench-output.txt"

Speed speed_of_games(uint32_t games) {
    FILE *script = fopen(SCRIPT, "w");
    assert_non_null(script);
    for (fputs("1\n", script); games > 0; games--) {
        fputs("0 0\n1 0\n1 1\n0 2\n1 2\n2 2\n2 1\n0 1\n2 0\ny\n", script);
    }
    assert_int_equal(fclose(script), 0);

    const pid_t child = fork();
    if (child == 0) {
        dup2(open(SCRIPT, O_RDONLY), STDIN_FILENO);
        dup2(creat(OUTPUT, 0666), STDOUT_FILENO);
        execl("build/uno-sim", "uno-sim", rig_image_path(), NULL);
        _exit(127);
    }
    int status;
    struct rusage usage;
    struct stat output;
    assert_int_equal(wait4(child, &status, 0, &usage), child);
    assert_int_equal(status, 0);
    assert_int_equal(stat(OUTPUT, &output), 0);

    // A real board needs at least as long as its output takes on the wire.
    const double real_seconds = (double)output.st_size * 10 / (double)SERIAL_BAUD;
    const double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    return (Speed){seconds, real_seconds / seconds, usage.ru_maxrss};
}
