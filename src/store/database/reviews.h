/* What the rest of the store needs of the table `reviews`. */
#pragma once

#include "sql.h"

/** Adds the reviews of another database whose games are here, and have none, while there is room.
 */
void ttt_reviews_merge(TttSql *sql, TttSql *source);
