#include "shops/merchants/applications.hpp"

#include <fmt/core.h>

#include "common/audit_trail/store.hpp"
#include "common/blocked_words/store.hpp"
#include "people/accounts/store.hpp"
#include "people/notifications/store.hpp"
#include "platform/sql/table.hpp"
#include "shops/merchants/staff.hpp"
#include "shops/shops/service.hpp"
#include "shops/shops/store.hpp"

namespace linli::merchants {
namespace {

constexpr std::size_t max_pending = 5;

const std::string application_columns =
    sql::columns_of<Application>({{"x", "longitude"}, {"y", "latitude"}, {"create_time", "created_at"}});

std::string select_where(std::string_view condition) {
  return fmt::format("SELECT {} FROM merchant_application WHERE {}", application_columns, condition);
}

Result<shops::Shop> unowned_shop(sql::Connection& db, ShopId id) {
  const auto shop = shops::store::lock(db, id);
  if (!shop) return shops::no_such_shop();
  if (!staff::owners_of(db, id).empty())
    return refuse("already_owned", "该店铺已有店主", "That shop already has an owner");
  return *shop;
}

Result<shops::Shop> shop_described(sql::Connection& db, const NewApplication& input) {
  if (input.shop_id) return unowned_shop(db, *input.shop_id);
  for (const auto& [field, given] : {std::pair("name", input.name.has_value()),
                                     {"typeId", input.type_id.has_value()},
                                     {"address", input.address.has_value()},
                                     {"x", input.x.has_value()},
                                     {"y", input.y.has_value()}}) {
    if (!given) return refuse_field(field, "不能为空", "is required");
  }
  if (!shops::store::find_type(db, *input.type_id)) return shops::no_such_type();
  return shops::Shop{.name = input.name->value,
                     .type_id = *input.type_id,
                     .address = input.address->value,
                     .x = input.x->value,
                     .y = input.y->value};
}

Result<ShopId> shop_to_hand_over(sql::Connection& db, const Application& application, Time now) {
  if (application.shop_id) {
    LINLI_TRY(unowned_shop(db, *application.shop_id));
    return *application.shop_id;
  }
  if (!shops::store::find_type(db, application.type_id)) return shops::no_such_type();
  return shops::store::insert(db, {.name = application.name,
                                   .type_id = application.type_id,
                                   .address = application.address,
                                   .x = application.x,
                                   .y = application.y,
                                   .create_time = now,
                                   .update_time = now});
}

}  // namespace

Result<ApplicationId> submit(sql::Connection& db, UserId user, const NewApplication& input, Time now) {
  if (!accounts::store::lock(db, user)) return accounts::no_such_user();
  const auto shop = shop_described(db, input);
  if (!shop) return std::unexpected(shop.error());
  if (!input.shop_id) LINLI_TRY(blocked_words::store::screen(db, texts_of(*shop)));
  const auto pending = db.query<Application>(select_where("user_id = ? AND status = 'pending'"), user);
  for (const Application& earlier : pending) {
    if (earlier.shop_id == input.shop_id && earlier.name == shop->name && earlier.address == shop->address)
      return earlier.id;
  }
  if (pending.size() >= max_pending) {
    return refuse("too_many_applications", fmt::format("最多同时有 {} 个待审核的申请", max_pending),
                  fmt::format("You can have at most {} applications waiting", max_pending));
  }
  const Application application{.user_id = user,
                                .kind = input.shop_id ? Purpose::claim : Purpose::open,
                                .shop_id = input.shop_id,
                                .name = shop->name,
                                .type_id = shop->type_id,
                                .address = shop->address,
                                .x = shop->x,
                                .y = shop->y,
                                .contact = input.contact.value,
                                .note = json::value_if_given(input.note).value_or(""),
                                .status = Standing::pending,
                                .create_time = now};
  return ApplicationId{
      db.execute("INSERT INTO merchant_application " + sql::values_for(application_columns), application)
          .inserted_id};
}

Result<std::optional<ShopId>> decide(sql::Connection& db, UserId admin, const Decision& decision, Time now) {
  auto application = db.query_one<Application>(select_where("id = ? FOR UPDATE"), decision.id);
  if (!application) return refuse("not_found", "申请不存在", "There is no such application");
  const Standing verdict = decision.approved ? Standing::approved : Standing::rejected;
  if (application->status == verdict) return decision.approved ? application->shop_id : std::nullopt;
  if (application->status != Standing::pending)
    return refuse("already_decided", "该申请已处理", "It has already been decided");

  notifications::Notice notice{
      notifications::Kind::application_rejected, {decision.id.value}, application->name};
  if (decision.approved) {
    const auto shop = shop_to_hand_over(db, *application, now);
    if (!shop) return std::unexpected(shop.error());
    application->shop_id = *shop;
    staff::put(db, {*shop, application->user_id, staff::Role::owner});
    notice = {notifications::Kind::application_approved, {shop->value}, application->name};
  }
  db.execute("UPDATE merchant_application SET status = ?, shop_id = ?, reason = ? WHERE id = ?", verdict,
             application->shop_id, decision.reason, decision.id);
  notifications::store::send(db, {application->user_id}, notice, now);

  using enum audit_trail::Action;
  const auto handed_over = decision.approved ? application->shop_id : std::nullopt;
  audit_trail::record(db,
                      {.actor = admin,
                       .action = decision.approved ? application_approved : application_rejected,
                       .shop = handed_over,
                       .subject = decision.id.value,
                       .detail = application->name,
                       .quoted = application->user_id},
                      now);
  return handed_over;
}

std::vector<Application> applications_of(sql::Connection& db, UserId user, Page page) {
  return db.query<Application>(select_where("user_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"), user,
                               page.count, page.skip);
}

sql::Table<ApplicationRow> application_table(sql::Connection& db, const ApplicationFilter& filter,
                                             Page page) {
  sql::Listing listing({.table = "merchant_application", .name = filter.status ? "by_status" : "PRIMARY"});
  listing.where("status = ?", filter.status);
  const sql::RowSource source{.columns = application_columns + ", (SELECT nick_name FROM " +
                                         accounts::store::view + " AS account WHERE account.id = user_id)",
                              .from = "FROM merchant_application AS listed"};
  return sql::table_of<ApplicationRow>(db, source, sql::page_of(db, listing, page));
}

void remove_applications_by(sql::Connection& db, UserId user) {
  db.execute("DELETE FROM merchant_application WHERE user_id = ?", user);
}

}  // namespace linli::merchants
