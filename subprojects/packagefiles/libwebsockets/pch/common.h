/* Every file reads this, and with it the headers of Windows, which take longer than its own code. */
#include "private-lib-core.h"
