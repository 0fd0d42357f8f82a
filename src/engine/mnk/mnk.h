/* The engine for m,n,k-games: k in a row on m columns and n rows, from 3×3 to five in a row. */
#pragma once

#include "../method.h"

extern const TttMethod TTT_MNK_METHOD;
