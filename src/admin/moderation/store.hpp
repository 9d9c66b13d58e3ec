#pragma once

#include "admin/moderation/model.hpp"
#include "core/page.hpp"
#include "platform/sql/listing.hpp"

namespace linli::moderation::store {

// It opens the case, unless this person has reported it before.
void add_report(sql::Connection& db, UserId reporter, const Report& report, Time now);
void set_status(sql::Connection& db, Subject subject, Status status, Time now);
// Open ones oldest first, the others newest first. Those whose content has been deleted are dropped
// when a page comes to them, and until then count in the total.
sql::Table<Case> cases_in(sql::Connection& db, Status status, Page page);

std::optional<Case> find_case(sql::Connection& db, Subject subject);
void remove_reports_by(sql::Connection& db, UserId reporter);

}  // namespace linli::moderation::store
