#pragma once

#include "drill/crowd.hpp"

namespace linli::test::drill {

// Whether cancelling an order is enough to put its unit on sale again. A round cannot tell: it waits for the
// site to settle, and by then a fault or the timed audit has reloaded the sale, which recounts its stock.
bool resells_cancelled_units(Crowd& crowd, sql::Connection& db);

}  // namespace linli::test::drill
