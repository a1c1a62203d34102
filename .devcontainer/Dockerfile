# The dev container: Debian 13 with an ordinary user.
FROM debian:13
COPY set-up.sh /tmp/
RUN sh /tmp/set-up.sh
