#include "people/check_ins/module.hpp"

namespace linli::check_ins {
namespace {

PersonalData personal_data_of(Service& check_ins) {
  const ExportSection checked_days{.name = "check_ins",
                                   .columns = "day, made_up_on",
                                   .rows = "FROM check_in WHERE user_id = ?",
                                   .key = "day"};
  const Erasure erasure{
      .erase_from_redis = [&](UserId user) { return check_ins.forget(user); },
      .on_deleting = [](sql::Connection& db, const Leaver& leaver,
                        UserId) { store::remove_all_of(db, leaver.user); },
  };
  return {{checked_days}, erasure};
}

}  // namespace

Module install(const Runtime& runtime, Service& check_ins) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, check_ins); },
      .listeners = {events::listen(store::checked_in, check_ins, &Service::on_checked_in)},
      .personal_data = personal_data_of(check_ins),
  };
}

}  // namespace linli::check_ins
