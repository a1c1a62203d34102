// The version of the firmware, the simulator and the release files.
#pragma once

#define VERSION "1.8.0"
