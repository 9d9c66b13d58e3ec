#include "admin/moderation/service.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "admin/moderation/store.hpp"
#include "common/audit_trail/store.hpp"
#include "core/revision.hpp"
#include "people/accounts/roles.hpp"
#include "people/accounts/store.hpp"
#include "people/notifications/store.hpp"
#include "platform/limits/limiter.hpp"
#include "platform/sql/pool.hpp"
#include "shops/merchants/ownership.hpp"
#include "social/blogs/store.hpp"
#include "social/comments/store.hpp"
#include "social/reviews/store.hpp"

namespace linli::moderation {
namespace {

using audit_trail::Action;

constexpr limits::Rate reports_per_user{50, std::chrono::days{1}};

std::string allowance_key(UserId reporter) {
  return fmt::format("limit:reports:{}", reporter.value);
}

std::unexpected<Refusal> no_such_content() {
  return refuse("not_found", "内容不存在或已删除", "It does not exist, or has been deleted");
}

bool is_shown(sql::Connection& db, Subject subject) {
  if (subject.kind == Kind::blog) return !blogs::store::find_all(db, {subject.id}).empty();
  return subject.kind == Kind::comment ? comments::store::find(db, {subject.id}).has_value()
                                       : reviews::store::find(db, {subject.id}).has_value();
}

// What a ruling was about.
struct Ruled {
  bool has_changed = false;
  UserId author;
  std::string text;
  std::optional<blogs::Blog> blog;
  std::optional<ShopId> shop;
};

std::optional<Ruled> apply(sql::Connection& db, const Ruling& ruling) {
  if (ruling.kind == Kind::blog) {
    const auto blog = blogs::store::lock_even_hidden(db, {ruling.id});
    if (!blog) return std::nullopt;
    return Ruled{.has_changed = blogs::store::set_hidden(db, *blog, ruling.hidden),
                 .author = blog->user_id,
                 .text = blog->title,
                 .blog = blog,
                 .shop = {}};
  }
  if (ruling.kind == Kind::comment) {
    const auto found = comments::store::lock_even_hidden(db, {ruling.id});
    if (!found) return std::nullopt;
    return Ruled{.has_changed = comments::store::set_hidden(db, *found, ruling.hidden),
                 .author = found->comment.user_id,
                 .text = found->comment.content,
                 .blog = found->blog,
                 .shop = {}};
  }
  const auto found = reviews::store::lock_even_hidden(db, {ruling.id});
  if (!found) return std::nullopt;
  return Ruled{.has_changed = reviews::store::set_hidden(db, *found, ruling.hidden),
               .author = found->review.user_id,
               .text = found->review.text,
               .blog = {},
               .shop = found->shop.id};
}

}  // namespace

Task<Result<>> Service::report(UserId reporter, Report report, receipts::Receipt<> receipt) {
  if (!co_await limits::take(runtime_.redis, allowance_key(reporter), reports_per_user)) {
    co_return refuse("too_many_reports", "今天的举报已达上限",
                     "You have made all the reports allowed in a day");
  }
  co_return co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<> {
    if (!is_shown(db, report)) return no_such_content();
    store::add_report(db, reporter, report, runtime_.clock.now());
    return receipt.keep(db);
  });
}

Task<Result<>> Service::rule(UserId admin, Ruling ruling) {
  const Time now = runtime_.clock.now();
  const auto ruled = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<Ruled> {
    const auto done = apply(db, ruling);
    if (!done) return no_such_content();
    // apply() has locked the content, and a refusal takes back what it did.
    const Status verdict = ruling.hidden ? Status::hidden : Status::kept;
    const auto present = store::find_case(db, ruling);
    if (present && present->status == verdict && !done->has_changed) return *done;
    LINLI_TRY(check_revision(ruling.revision, present ? present->revision : 0));
    store::set_status(db, ruling, verdict, now);
    const std::string detail =
        fmt::format("{}: {}", boost::describe::enum_to_string(ruling.kind, ""), done->text);
    audit_trail::record(db,
                        {.actor = admin,
                         .action = ruling.hidden ? Action::content_hidden : Action::content_kept,
                         .subject = ruling.id,
                         .detail = detail,
                         .quoted = done->author},
                        now);
    if (done->has_changed) {
      const auto kind =
          ruling.hidden ? notifications::Kind::content_hidden : notifications::Kind::content_restored;
      notifications::store::send(db, {done->author}, {kind, {ruling.id}, done->text}, now);
    }
    return *done;
  });
  if (!ruled) co_return std::unexpected(ruled.error());
  if (ruled->shop) co_await shops_.invalidate(*ruled->shop);
  if (ruled->blog) co_await best_effort(blogs_.invalidate(ruled->blog->id, ruled->blog->user_id));
  if (ruling.kind == Kind::blog) co_await best_effort(likes_.forget({ruling.id}));
  co_return Result<>();
}

Task<Result<>> Service::set_banned(UserId admin, UserId user, bool banned) {
  const auto changed =
      co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<merchants::ChangedShops> {
        const auto person = accounts::store::lock(db, user);
        if (!person) return accounts::no_such_user();
        if (banned && accounts::roles::works_for_site(db, user))
          return refuse("is_admin", "请先由管理员取消其在本站的职务",
                        "First have an admin take away their role on the site");
        accounts::store::set_banned(db, user, banned);
        audit_trail::record(db,
                            {.actor = admin,
                             .action = banned ? Action::user_banned : Action::user_unbanned,
                             .subject = user.value,
                             .detail = person->nick_name},
                            runtime_.clock.now());
        return merchants::follow_owner(db, user, runtime_.clock.now());
      });
  if (!changed) co_return std::unexpected(changed.error());
  // Should this fail, the admin hears that the ban may not act yet, and the event does it.
  if (banned) co_await logins_.end_all(user);
  co_await shop_life_.take_effect(*changed);
  co_return Result<>();
}

Task<> Service::forget(UserId reporter) {
  return runtime_.redis.unlink({allowance_key(reporter)});
}

}  // namespace linli::moderation
