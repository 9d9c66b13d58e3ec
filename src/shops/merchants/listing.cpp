#include "shops/merchants/listing.hpp"

#include "core/lists.hpp"
#include "people/accounts/roles.hpp"
#include "people/accounts/store.hpp"
#include "platform/sql/columns.hpp"
#include "platform/sql/table.hpp"
#include "shops/merchants/applying.hpp"
#include "shops/shops/store.hpp"

namespace linli::merchants {
namespace {

std::vector<Suspect> suspects_in(sql::Connection& db, const Application& application) {
  std::vector<Suspect> suspects;
  for (const Premises& premises : application.all_premises()) {
    for (const shops::Duplicate& like :
         shops::duplicates_of(db, premises.name, {premises.x, premises.y}, shops::Suspended::included)) {
      if (like.id != premises.shop_id) suspects.push_back({like, premises.name});
    }
  }
  return suspects;
}

ApplicationRow application_row(sql::Connection& db, const NamedApplication& application) {
  ApplicationRow row;
  static_cast<NamedApplication&>(row) = application;
  if (application.status != Standing::pending) return row;
  if (application.kind == Purpose::rename)
    row.present_name = shops::store::find(db, application.shop_id.value()).value().name;
  if (const auto merchant = merchant_for(db, application).value_or(std::nullopt))
    row.present_licence = store::find(db, *merchant).value().licence;
  if (application.kind != Purpose::licence) row.duplicates = suspects_in(db, application);
  return row;
}

MerchantRow merchant_row(sql::Connection& db, const Merchant& merchant) {
  MerchantRow row;
  static_cast<Merchant&>(row) = merchant;
  if (const auto waiting = applications::waiting_licence(db, merchant.id))
    row.pending_licence = waiting->licence;
  row.shops = std::ssize(shops::store::branches_of(db, merchant.id));
  row.owners =
      list_of(accounts::store::find_all(db, list_of(store::owners_of(db, merchant.id), &UserId::value)),
              &accounts::User::nick_name);
  return row;
}

}  // namespace

sql::Table<ApplicationRow> application_table(sql::Connection& db, const ApplicationFilter& filter,
                                             Page page) {
  sql::Listing listing({.table = "merchant_application", .name = filter.status ? "by_status" : "PRIMARY"});
  const sql::Found found = sql::page_of(db, listing.where("status = ?", filter.status), page);
  const sql::RowSource source{.columns = applications::columns + ", (SELECT nick_name FROM " +
                                         accounts::store::view + " AS account WHERE account.id = user_id)",
                              .from = "FROM merchant_application AS listed"};
  return {static_cast<const sql::Total&>(found),
          list_of(sql::rows_with<NamedApplication>(db, source, found.ids),
                  [&](const NamedApplication& one) { return application_row(db, one); })};
}

sql::Table<MerchantRow> merchant_table(sql::Connection& db, UserId viewer, const MerchantFilter& filter,
                                       Page page) {
  sql::Listing listing({.table = "merchant", .name = "PRIMARY"});
  if (!accounts::roles::allow(db, viewer, Access::book_reader))
    listing.among("id", store::owned_by(db, viewer));
  const sql::Found found =
      sql::page_of(db, listing.where("INSTR(CONCAT_WS(' ', name, credit_code), ?)", filter.name), page);
  const sql::RowSource source{.columns = sql::columns_of<Merchant>(), .from = "FROM merchant AS listed"};
  return {static_cast<const sql::Total&>(found),
          list_of(sql::rows_with<Merchant>(db, source, found.ids),
                  [&](const Merchant& one) { return merchant_row(db, one); })};
}

std::optional<MerchantOfShop> merchant_of(sql::Connection& db, ShopId shop) {
  const auto found = shops::store::successor_of(db, shop);
  if (!found || !found->merchant_id) return std::nullopt;
  MerchantOfShop shown{.id = *found->merchant_id,
                       .licence = store::find(db, *found->merchant_id).value().licence};
  for (const shops::Shop& branch : shops::store::branches_of(db, shown.id)) {
    if (branch.status == shops::Status::open) shown.branches.push_back(branch_of(branch));
  }
  return shown;
}

}  // namespace linli::merchants
