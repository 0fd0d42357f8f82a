#include "weights.h"
const TttWeights TTT_WEIGHTS = {0};
