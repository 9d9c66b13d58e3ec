#pragma once

#include "core/memo.hpp"
#include "discovery/banners/service.hpp"
#include "discovery/previews/html.hpp"
#include "platform/runtime/runtime.hpp"
#include "shops/shops/service.hpp"
#include "social/blogs/service.hpp"
#include "trade/vouchers/service.hpp"

// What the site tells those who do not run its scripts: chats that preview a link, and search engines.
namespace linli::previews {

struct Options {
  std::string site_name;
  std::string public_url;  // If it is empty, the Host of each request stands in.
};

class Service {
 public:
  // The sitemap is read on `pool`.
  Service(Runtime runtime, sql::Pool& pool, shops::Service& shops, vouchers::Service& vouchers,
          blogs::Service& blogs, banners::Service& banners, Options options)
      : runtime_(runtime),
        pool_(pool),
        shops_(shops),
        vouchers_(vouchers),
        blogs_(blogs),
        banners_(banners),
        options_(std::move(options)) {}

  // For a path under /app/. Nothing unless it is the page of a deal, shop, blog or banner that can be shown,
  // and nothing in an outage, when the app must still load.
  Task<std::optional<std::string>> head_for(std::string path, std::string_view host);

  Task<std::string> sitemap(std::string_view host);
  std::string robots(std::string_view host) const;

 private:
  using Paths = std::shared_ptr<const std::vector<std::string>>;

  Task<std::optional<Preview>> preview_at(std::string path);
  Task<std::optional<Preview>> of_deal(VoucherId id);
  Task<std::optional<Preview>> of_shop(ShopId id);
  Task<std::optional<Preview>> of_blog(BlogId id);
  Task<std::optional<Preview>> of_banner(banners::BannerId id);
  std::string origin_for(std::string_view host) const;

  Runtime runtime_;
  sql::Pool& pool_;
  shops::Service& shops_;
  vouchers::Service& vouchers_;
  blogs::Service& blogs_;
  banners::Service& banners_;
  const Options options_;
  Memo<Paths> paths_{Millis{1000}};
};

}  // namespace linli::previews
