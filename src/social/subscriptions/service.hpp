#pragma once

#include "common/receipts/receipt.hpp"
#include "platform/cache/mirror.hpp"
#include "platform/http/paging.hpp"
#include "shops/shops/service.hpp"
#include "social/subscriptions/model.hpp"

namespace linli::subscriptions {

// Carries a shop's news to its subscribers: into a list in Redis, and as a notification.
class Service {
 public:
  Service(Runtime runtime, shops::Service& shops)
      : runtime_(runtime), shops_(shops), inboxes_(runtime.make_mirror("RPUSH")) {}

  // Safe to repeat.
  Task<Result<>> set(UserId user, ShopId shop, bool subscribed);
  Task<Standing> standing(std::optional<UserId> user, ShopId shop);
  Task<std::vector<shops::ShownShop>> shops_of(UserId user, http::Paging paging);

  Task<Result<NewsId>> announce(UserId actor, Announcement input, receipts::Receipt<NewsId> receipt);
  Task<Result<>> remove_announcement(UserId actor, NewsId id);

  // Newest first.
  Task<std::vector<NewsView>> news_of(ShopId shop, http::Paging paging);
  Task<std::vector<NewsView>> inbox_of(UserId user, http::Paging paging);

  Task<> on_vouchers_changed(std::vector<VoucherId> ids);
  Task<> on_news_posted(std::vector<NewsId> ids);
  Task<> on_news_hidden(std::vector<NewsId> ids);
  Task<> drop_inboxes(std::vector<UserId> users);

 private:
  Runtime runtime_;
  shops::Service& shops_;
  cache::Mirror inboxes_;
};

}  // namespace linli::subscriptions
