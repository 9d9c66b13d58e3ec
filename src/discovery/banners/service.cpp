#include "discovery/banners/service.hpp"

#include <fmt/format.h>

#include "common/audit_trail/store.hpp"
#include "common/blocked_words/store.hpp"
#include "core/async.hpp"
#include "core/revision.hpp"
#include "people/accounts/store.hpp"
#include "platform/json/read.hpp"
#include "shops/shops/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::banners {
namespace {

using audit_trail::Action;

// The list is one entry.
constexpr std::int64_t all_banners = 0;

std::unexpected<Refusal> no_such_banner() {
  return refuse("not_found", "活动不存在", "There is no such collection");
}

std::vector<std::string> texts_of(const Banner& banner) {
  return {banner.title, banner.sub_title.value_or("")};
}

Result<> check_vouchers(sql::Connection& db, const Banner& banner) {
  const auto ids = list_of(*banner.voucher_ids, &VoucherId::value);
  if (vouchers::store::find_all(db, ids).size() == ids.size()) return {};
  return refuse_field("voucherIds", "中有不存在的券", "has a voucher that does not exist");
}

void record(sql::Connection& db, UserId admin, Action action, const Banner& banner, Time now,
            std::vector<audit_trail::Change> changes = {}) {
  audit_trail::record(db,
                      {.actor = admin,
                       .action = action,
                       .subject = banner.id.value,
                       .detail = banner.title,
                       .changes = std::move(changes)},
                      now);
}

std::vector<NamedVoucher> names_in(sql::Connection& db, const Banner& banner) {
  const auto& ids = *banner.voucher_ids;
  return db.query<NamedVoucher>(
      fmt::format(
          "SELECT deal.id, title, name FROM {} AS deal STRAIGHT_JOIN {} AS seller ON seller.id = shop_id "
          "WHERE deal.id{} ORDER BY FIELD(deal.id, {})",
          vouchers::store::titles_view, shops::store::view, sql::in(ids), sql::placeholders(ids.size())),
      ids, ids);
}

}  // namespace

sql::Table<BannerRow> banner_table(sql::Connection& db, Page page) {
  const sql::Table<Banner> found = store::table(db, page);
  return {static_cast<const sql::Total&>(found),
          list_of(found.rows, [&](const Banner& banner) { return BannerRow{banner, names_in(db, banner)}; })};
}

Service::Service(Runtime runtime, vouchers::Service& vouchers, vouchers::Offers& offers)
    : runtime_(runtime),
      vouchers_(vouchers),
      offers_(offers),
      by_id_(runtime.make_cache({"banner",
                                 [](sql::Connection& db, const cache::Ids& ids) {
                                   return json::encode_by_id(store::find_all(db, ids), Zone());
                                 }})),
      unended_(runtime.make_cache(
          {"banners", cache::one_by_one([&clock = runtime.clock](sql::Connection& db, std::int64_t) {
             return json::encode(store::ending_after(db, clock.now()), Zone());
           })})) {}

Task<std::vector<Face>> Service::showing() {
  constexpr std::size_t most = 5;
  const auto unended = json::decode<std::vector<Banner>>(*co_await unended_.get(all_banners), Zone());
  std::vector<Face> faces;
  for (auto banner = unended.rbegin(); banner != unended.rend() && faces.size() < most; ++banner) {
    if (!banner->is_due(runtime_.clock.now())) continue;
    if (co_await has_a_deal(*banner)) faces.push_back(*banner);
  }
  co_return faces;
}

Task<bool> Service::has_a_deal(Banner banner) {
  for (const VoucherId id : *banner.voucher_ids) {
    const auto deal = co_await vouchers_.find(id);
    if (deal && deal->is_shown()) co_return true;
  }
  co_return false;
}

Task<Result<Collection>> Service::read(BannerId id, std::optional<UserId> reader) {
  const cache::Text text = co_await by_id_.get(id.value);
  if (!text) co_return no_such_banner();
  const auto banner = json::decode<Banner>(*text, Zone());
  if (const Time now = runtime_.clock.now(); !banner.is_due(now)) {
    const bool is_admin = co_await runtime_.sql.read(
        [reader](sql::Connection& db) { return reader && accounts::store::is_admin(db, *reader); });
    if (!is_admin && now < banner.begin_time) co_return no_such_banner();
    if (!is_admin) co_return refuse("banner_ended", "活动已结束", "This collection has ended");
  }
  auto deals = co_await offers_.list(
      list_of(*banner.voucher_ids, [](VoucherId voucher) { return vouchers::Pick{.voucher = voucher}; }));
  // A shop that is not in business is in no list.
  std::erase_if(deals, [](const vouchers::ListedDeal& deal) { return deal.problem == "shop_closed"; });
  co_return Collection{static_cast<const Face&>(banner), std::move(deals)};
}

Task<Result<BannerId>> Service::create(UserId admin, NewBanner input, receipts::Receipt<BannerId> receipt) {
  const auto id = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<BannerId> {
    auto banner = make_banner(input);
    if (!banner) return std::unexpected(banner.error());
    LINLI_TRY(check_vouchers(db, *banner));
    LINLI_TRY(blocked_words::store::screen(db, texts_of(*banner)));
    banner->id = store::put(db, *banner, runtime_.clock.now());
    record(db, admin, Action::banner_created, *banner, runtime_.clock.now());
    return receipt.keep(db, banner->id);
  });
  if (id) co_await best_effort(invalidate(std::vector(1, *id)));
  co_return id;
}

Task<Result<>> Service::edit(UserId admin, BannerEdit edit) {
  const auto edited = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<> {
    const auto before = store::lock(db, edit.id);
    if (!before) return no_such_banner();
    auto banner = apply(*before, edit);
    if (!banner) return std::unexpected(banner.error());
    auto changes = audit_trail::changes_between(*before, *banner, runtime_.zone);
    if (changes.empty()) return {};
    LINLI_TRY(check_revision(edit.revision, before->revision));
    LINLI_TRY(check_vouchers(db, *banner));
    LINLI_TRY(blocked_words::store::screen_changed(db, texts_of(*before), texts_of(*banner)));
    ++banner->revision;
    store::put(db, *banner, runtime_.clock.now());
    record(db, admin, Action::banner_edited, *banner, runtime_.clock.now(), std::move(changes));
    return {};
  });
  if (edited) co_await best_effort(invalidate(std::vector(1, edit.id)));
  co_return edited;
}

Task<Result<>> Service::remove(UserId admin, BannerId id) {
  const auto removed = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<> {
    const auto banner = store::lock(db, id);
    if (!banner) return no_such_banner();
    store::remove(db, id, runtime_.clock.now());
    record(db, admin, Action::banner_deleted, *banner, runtime_.clock.now());
    return {};
  });
  if (removed) co_await best_effort(invalidate(std::vector(1, id)));
  co_return removed;
}

Task<> Service::invalidate(std::vector<BannerId> ids) {
  auto rows = list_of(ids, [this](BannerId id) { return cache::Row{by_id_, id.value}; });
  rows.push_back({unended_, all_banners});
  return cache::invalidate(std::move(rows));
}

}  // namespace linli::banners
