#include "shops/merchants/applications.hpp"

#include <fmt/format.h>

#include "common/pictures/store.hpp"
#include "core/lists.hpp"
#include "platform/sql/columns.hpp"

namespace linli::merchants {

std::vector<Premises> Application::all_premises() const {
  std::vector<Premises> all = or_empty(branches);
  all.insert(all.begin(), static_cast<const Premises&>(*this));
  return all;
}

void Application::set_premises(const std::vector<Premises>& all) {
  static_cast<Premises&>(*this) = all.front();
  branches = unless_empty(std::vector(all.begin() + 1, all.end()));
}

namespace applications {

const std::string columns =
    sql::columns_of<Application>({{"x", "longitude"}, {"y", "latitude"}, {"create_time", "created_at"}});

namespace {

std::string select_where(std::string_view condition) {
  return fmt::format("SELECT {} FROM merchant_application WHERE {}", columns, condition);
}

}  // namespace

ApplicationId insert(sql::Connection& db, const Application& application) {
  const ApplicationId id{
      db.execute("INSERT INTO merchant_application " + sql::values_for(columns), application).inserted_id};
  if (application.licence)
    pictures::store::set_uses(db, {"application", id.value}, application.licence->licence_image,
                              application.user_id, application.create_time);
  return id;
}

std::optional<Application> lock(sql::Connection& db, ApplicationId id) {
  return db.query_one<Application>(select_where("id = ? FOR UPDATE"), id);
}

void update(sql::Connection& db, const Application& application) {
  db.execute("UPDATE merchant_application SET " + sql::assignments(columns) + " WHERE id = ?", application,
             application.id);
}

void remove(sql::Connection& db, ApplicationId id, Time now) {
  db.execute("DELETE FROM merchant_application WHERE id = ?", id);
  pictures::store::set_uses(db, {"application", id.value}, "", std::nullopt, now);
}

void remove_all_by(sql::Connection& db, UserId user, Time now) {
  for (const ApplicationId id :
       db.query<ApplicationId>("SELECT id FROM merchant_application WHERE user_id = ?", user))
    remove(db, id, now);
}

std::vector<Application> by(sql::Connection& db, UserId user, Page page) {
  return db.query<Application>(select_where("user_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"), user,
                               page.count, page.skip);
}

std::vector<Application> waiting_for_shops(sql::Connection& db, UserId user) {
  return db.query<Application>(
      select_where("user_id = ? AND status = 'pending' AND kind IN ('open', 'claim')"), user);
}

std::optional<Application> waiting_rename(sql::Connection& db, ShopId shop) {
  return db.query_one<Application>(
      select_where("shop_id = ? AND status = 'pending' AND kind = 'rename' FOR UPDATE"), shop);
}

std::optional<Application> waiting_licence(sql::Connection& db, MerchantId merchant) {
  return db.query_one<Application>(
      select_where("merchant_id = ? AND status = 'pending' AND kind = 'licence'"), merchant);
}

bool any_waits_with(sql::Connection& db, ShopTypeId type) {
  return db
      .query_one<bool>(
          "SELECT 1 FROM merchant_application WHERE status = 'pending' AND (type_id = ? OR JSON_CONTAINS(branches, ?)) LIMIT 1",
          type, fmt::format(R"([{{"typeId":{}}}])", type.value))
      .has_value();
}

}  // namespace applications
}  // namespace linli::merchants
