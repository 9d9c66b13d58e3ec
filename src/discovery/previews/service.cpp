#include "discovery/previews/service.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "platform/json/read.hpp"
#include "platform/sql/connection.hpp"
#include "shops/shops/store.hpp"
#include "social/blogs/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::previews {
namespace {

std::string joined(std::vector<std::string> parts) {
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, " · "));
}

// 68, not 68.00.
std::string price_text(Money money) {
  return "¥" + (money.fen % 100 == 0 ? std::to_string(money.fen / 100) : format_yuan(money));
}

// The newest of each kind. A sitemap may have 50,000 addresses.
std::vector<std::string> public_paths(sql::Connection& db, Time now) {
  constexpr std::int64_t of_each_kind = 16'000;
  std::vector<std::string> paths{""};
  const auto add = [&](std::string_view folder, const std::string& rows, const auto&... parameters) {
    for (const std::int64_t id : db.query<std::int64_t>(
             "SELECT id FROM " + rows + " ORDER BY id DESC LIMIT ?", parameters..., of_each_kind))
      paths.push_back(fmt::format("{}/{}", folder, id));
  };
  add("shops", shops::store::view + " AS place WHERE shop_status = 'open'");
  add("deals", vouchers::store::shown_view + " AS deal WHERE sale_ends_at IS NULL OR sale_ends_at > ?", now);
  add("blogs", blogs::store::shown_view + " AS post WHERE is_surplus = FALSE");
  return paths;
}

}  // namespace

Task<std::optional<std::string>> Service::head_for(std::string path, std::string_view host) {
  try {
    if (const auto preview = co_await preview_at(std::move(path)))
      co_return head_of(*preview, options_.site_name, origin_for(host));
  } catch (const Unavailable&) {
    co_return std::nullopt;
  }
  co_return std::nullopt;
}

Task<std::optional<Preview>> Service::preview_at(std::string path) {
  const auto parts = split(path, "/");
  const auto id = parts.size() == 2 ? parse_integer(parts[1]) : std::nullopt;
  if (id && parts[0] == "deals") co_return co_await of_deal({*id});
  if (id && parts[0] == "shops") co_return co_await of_shop({*id});
  if (id && parts[0] == "blogs") co_return co_await of_blog({*id});
  if (id && parts[0] == "banners") co_return co_await of_banner({*id});
  co_return std::nullopt;
}

Task<std::optional<Preview>> Service::of_deal(VoucherId id) {
  const auto deal = co_await vouchers_.find(id);
  if (!deal || !is_published(deal->status)) co_return std::nullopt;
  const auto sellers = co_await shops_.find_all(std::vector(1, deal->shop_id));
  const shops::Shop& seller = sellers.at(deal->shop_id);
  const std::string items =
      fmt::format("{}", fmt::join(list_of(or_empty(deal->items), &vouchers::Item::name), "、"));
  co_return Preview{
      .path = fmt::format("deals/{}", id.value),
      .title = joined({deal->title, seller.name}),
      .description = joined({price_text(deal->pay_value) + " 抵 " + price_text(deal->actual_value),
                             deal->sub_title.value_or(""), items}),
      .pictures = deal->images.value_or("").empty() ? seller.images : *deal->images,
      .is_worth_listing = deal->is_shown() && !is_over(*deal, runtime_.clock.now())};
}

Task<std::optional<Preview>> Service::of_shop(ShopId id) {
  const auto found = co_await shops_.find_all(std::vector(1, id));
  if (found.empty()) co_return std::nullopt;
  const shops::Shop& shop = found.at(id);
  co_return Preview{
      .path = fmt::format("shops/{}", shop.id.value),
      .title = shop.name,
      .description = joined({shop.area.value_or(""), shop.address, shop.open_hours.value_or("")}),
      .pictures = shop.images,
      .is_worth_listing = shop.status == shops::Status::open};
}

Task<std::optional<Preview>> Service::of_blog(BlogId id) {
  const auto card = co_await blogs_.card(id);
  if (!card) co_return std::nullopt;
  const auto header = json::decode<blogs::Header>(card->header.text, runtime_.zone);
  co_return Preview{.path = fmt::format("blogs/{}", id.value),
                    .title = header.raw_title,
                    .description = json::decode<blogs::Body>(card->excerpt.text, runtime_.zone).raw_content,
                    .pictures = header.images};
}

Task<std::optional<Preview>> Service::of_banner(banners::BannerId id) {
  const auto banner = co_await banners_.read(id, std::nullopt);
  if (!banner) co_return std::nullopt;
  co_return Preview{.path = fmt::format("banners/{}", id.value),
                    .title = banner->title,
                    .description = banner->sub_title.value_or(""),
                    .pictures = banner->image.value_or("")};
}

Task<std::string> Service::sitemap(std::string_view host) {
  const Paths paths = co_await paths_.get([this] {
    return pool_.read([this](sql::Connection& db) {
      return std::make_shared<const std::vector<std::string>>(public_paths(db, runtime_.clock.now()));
    });
  });
  co_return sitemap_of(*paths, origin_for(host));
}

// A search engine that runs the app needs the API too, so only the console is kept from it.
std::string Service::robots(std::string_view host) const {
  return fmt::format("User-agent: *\nDisallow: /app/console\nSitemap: {}/sitemap.xml\n", origin_for(host));
}

std::string Service::origin_for(std::string_view host) const {
  constexpr std::size_t longest_host = 80;  // It is repeated in every line of the sitemap.
  return options_.public_url.empty() ? fmt::format("http://{}", trim(host).substr(0, longest_host))
                                     : options_.public_url;
}

}  // namespace linli::previews
