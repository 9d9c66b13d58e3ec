#include "trade/statements/module.hpp"
#include "trade/ledger/terms.hpp"

namespace linli::statements {

Module install(const Runtime& runtime, std::int64_t commission_bps) {
  const auto record_commission = [commission_bps](sql::Connection& db) {
    ledger::set_site_commission(db, commission_bps);
  };
  return {
      .prepare = [&, record_commission] { return runtime.sql.transaction(record_commission); },
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime); },
      .personal_data = PersonalData::none(),
  };
}

}  // namespace linli::statements
