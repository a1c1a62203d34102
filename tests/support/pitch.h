// The pitch at which the image must sound X's mark. The page's tests read it too.
#pragma once

enum { X_MARK_HZ = 2632 };
