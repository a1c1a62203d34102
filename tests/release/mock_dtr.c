// Preloaded, it gives a pseudo-terminal a DTR line: each rising edge makes the file $DTR_EDGE.
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's are reserved
int ioctl(int file, unsigned long request, ...) {
    static int is_low;
    va_list arguments;
    va_start(arguments, request);
    const int *argument = va_arg(arguments, int *);
    va_end(arguments);
    if (request != TIOCMBIC && request != TIOCMBIS) {
        return (int)syscall(SYS_ioctl, file, request, argument);
    }
    if (!(*argument & TIOCM_DTR)) {
        return 0;
    }
    if (request == TIOCMBIS && is_low) {
        close(creat(getenv("DTR_EDGE"), 0600));
    }
    is_low = request == TIOCMBIC;
    return 0;
}
