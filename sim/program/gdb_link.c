// The connection to gdb, on 127.0.0.1 alone, and the packets of its remote protocol.
// A packet is "$text#" and two digits of checksum, and is answered by "+".
#include "gdb_link.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { CTRL_C = 0x03 };

static int listener = -1;
static int client = -1;
static char packet[GDB_PACKET_SIZE + 1];
static size_t packet_size;
static bool is_in_packet;

bool gdb_link_listen(uint16_t port) {
    const struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    if (listener < 0) {
        return false;
    }
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    return bind(listener, (const struct sockaddr *)&address, sizeof address) == 0 &&
           listen(listener, 1) == 0;
}

static GdbEvent take_caller(void) {
    const int caller = accept(listener, NULL, NULL);
    if (caller < 0) {
        return GDB_NOTHING;
    }
    if (client >= 0) {
        close(caller); // one at a time
        return GDB_NOTHING;
    }
    client = caller;
    is_in_packet = false;
    setsockopt(client, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return GDB_ARRIVED;
}

// TCP has its own checksum, so gdb's is passed over with all else that lies between packets.
static GdbEvent take_byte(char byte) {
    if (!is_in_packet) {
        is_in_packet = byte == '$';
        packet_size = 0;
        return byte == CTRL_C ? GDB_CTRL_C : GDB_NOTHING;
    }
    if (byte != '#') {
        if (packet_size < GDB_PACKET_SIZE) {
            packet[packet_size++] = byte;
        }
        return GDB_NOTHING;
    }
    is_in_packet = false;
    packet[packet_size] = '\0';
    dprintf(client, "+");
    return GDB_PACKET;
}

GdbEvent gdb_link_wait(int milliseconds) {
    struct pollfd sockets[] = {{client, POLLIN, 0}, {listener, POLLIN, 0}};
    GdbEvent event = GDB_NOTHING;
    while (event == GDB_NOTHING && poll(sockets, 2, milliseconds) > 0) {
        char byte;
        if (!sockets[0].revents) {
            event = take_caller();
        } else if (read(client, &byte, 1) == 1) {
            event = take_byte(byte);
        } else {
            event = GDB_LEFT;
        }
    }
    return event;
}

const char *gdb_link_packet(void) {
    return packet;
}

void gdb_link_send(const char *text) {
    uint8_t checksum = 0;
    for (const char *rest = text; *rest; rest++) {
        checksum = (uint8_t)(checksum + *rest);
    }
    dprintf(client, "$%s#%02x", text, checksum);
}

void gdb_link_send_hex(const char *start, const void *bytes, size_t count) {
    char text[GDB_PACKET_SIZE + 1];
    char *end = stpcpy(text, start);
    for (size_t index = 0; index < count && end + 2 < text + sizeof text; index++) {
        end += sprintf(end, "%02x", ((const uint8_t *)bytes)[index]);
    }
    gdb_link_send(text);
}

void gdb_link_hang_up(void) {
    close(client);
    client = -1;
}
