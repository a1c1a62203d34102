#!/bin/sh
# Run as root, gives a new Debian the user `student` and the commands that the README expects.
set -eu

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    make sudo python3 git ca-certificates
useradd --create-home --shell /bin/bash student
echo 'student ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/student
