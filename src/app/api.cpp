#include "app/api.hpp"

#include <sys/resource.h>

#include "app/monitoring.hpp"
#include "app/site_routes.hpp"
#include "core/async.hpp"
#include "people/notifications/routes.hpp"
#include "shops/merchants/staff.hpp"
#include "platform/http/multipart.hpp"
#include "platform/http/openapi.hpp"
#include "admin/overview/module.hpp"
#include "discovery/audience/module.hpp"
#include "tools/import_shops/routes.hpp"
#include "tools/import_shops/sheet.hpp"
#include "shops/merchants/routes.hpp"
#include "people/follows/user_info.hpp"

namespace linli::app {
namespace {

using std::chrono::seconds;

limits::FloodLimiter make_limiter(const Runtime& runtime, const Settings& settings, std::string name,
                                  std::int64_t limit) {
  return {runtime.redis,
          runtime.tasks,
          runtime.clock,
          std::move(name),
          {limit, seconds{settings.limit_window_seconds}}};
}

// Out of descriptors, the process could neither accept a connection nor open a file.
std::size_t most_connections(const Settings& settings) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  return std::min<std::size_t>(settings.max_connections, files.rlim_cur - files.rlim_cur / 8);
}

http::ServerOptions server_options(const Settings& settings, std::size_t thread_count) {
  const auto share_of = [thread_count](std::size_t whole) {
    return (whole + thread_count - 1) / thread_count;
  };
  const std::size_t max_upload_bytes = settings.max_picture_bytes + http::max_form_bytes;
  return {.max_header_bytes = static_cast<std::size_t>(settings.max_header_bytes),
          .max_body_bytes = static_cast<std::size_t>(settings.max_json_bytes),
          .max_upload_bytes = max_upload_bytes,
          .max_file_bytes = import_shops::max_file_bytes,
          .max_connections = share_of(most_connections(settings)),
          .max_buffered_bytes = share_of(settings.max_buffered_megabytes << 20),
          // However many threads there are, each has room for the largest upload.
          .max_spooled_bytes = std::max({share_of(settings.max_spooled_megabytes << 20), max_upload_bytes,
                                         import_shops::max_file_bytes}),
          .transfer_timeout = seconds{settings.transfer_timeout_seconds},
          .idle_timeout = seconds{settings.idle_timeout_seconds},
          // A proxy keeps connections for reuse, and must be given the time to close them itself.
          .idle_grace = Millis{settings.trusted_proxies.empty() ? 100 : 2000}};
}

Task<> keep_counting(Worker& worker) {
  constexpr Millis save_pause{2000};
  worker.tasks.repeat("counting views", views::flush_pause, [&worker] { return worker.flush_notes(); });
  worker.tasks.repeat("saving view counts", save_pause, [&worker] { return worker.views.save(); });
  co_return;
}

// Read afresh each time, so that taking a role away needs no logout.
http::Access rank_of(sql::Connection& db, UserId user) {
  if (accounts::store::is_admin(db, user)) return http::Access::admin;
  const auto posts = staff::store::posts_of(db, user);
  if (posts.empty()) return http::Access::user;
  return std::ranges::count(posts, staff::Role::owner, &staff::Post::role) > 0 ? http::Access::merchant
                                                                               : http::Access::staff;
}

}  // namespace

Api::Api(Site& site, std::size_t thread_count)
    : worker_(site),
      per_address_(make_limiter(worker_.runtime, site.settings, "address", site.settings.limit_per_address)),
      per_user_(make_limiter(worker_.runtime, site.settings, "user", site.settings.limit_per_user)),
      per_hot_id_(make_limiter(worker_.runtime, site.settings, "id", site.settings.limit_per_hot_id)),
      routes_(site.zone, {.rows = site.settings.max_page_rows,
                          .list_depth = site.settings.max_list_rows,
                          .search_depth = site.settings.max_search_rows}),
      dispatcher_(routes_, guards(), http::Proxies::parse(site.settings.trusted_proxies).value(),
                  site.settings.max_json_depth, site.metrics),
      server_(worker_.loop.executor(), dispatcher_, site.uploaders,
              server_options(site.settings, thread_count)) {
  add_monitoring_routes(routes_, site, worker_);
  if (site.settings.role == "background") return;
  add_business_routes(site);
  worker_.loop.run(keep_counting(worker_));
}

void Api::add_business_routes(const Site& site) {
  add_site_routes(routes_, site);
  routes_.add(
      {"GET", "/openapi.json", http::Access::anyone, "This document"},
      [this](const http::Caller&, const http::NoInput&) { return ready(http::Response{.body = openapi_}); });
  pictures::add_routes(routes_, worker_.pictures);
  accounts::add_routes(routes_, worker_.accounts, worker_.logins, worker_.people);
  shops::add_routes(routes_, worker_.shops, worker_.views);
  vouchers::add_routes(routes_, worker_.vouchers);
  flash_sale::add_routes(routes_, worker_.sales);
  shop_offers::add_routes(routes_, worker_.offers);
  my_orders::add_routes(routes_, worker_.my_orders);
  blogs::add_routes(routes_, worker_.blogs);
  comments::add_routes(routes_, worker_.comments);
  follows::add_routes(routes_, worker_.follows);
  check_ins::add_routes(routes_, worker_.check_ins);
  blog_pages::add_routes(routes_, worker_.blog_pages, worker_.views);
  blog_pages::add_ranking_routes(routes_, worker_.hot_ranking, worker_.views);
  feed::add_routes(routes_, worker_.feed);
  user_info::add_routes(routes_, worker_.people, worker_.follows);
  notifications::add_routes(routes_, worker_.runtime, worker_.people);
  reviews::add_routes(routes_, worker_.reviews);
  checkout::add_routes(routes_, worker_.checkout);
  trade::add_routes(routes_, worker_.trade, worker_.till);
  merchants::add_routes(routes_, worker_.runtime, worker_.shops);
  console::add_routes(routes_, worker_.runtime, worker_.sales);
  subscriptions::add_routes(routes_, worker_.subscriptions, worker_.runtime);
  lotteries::add_routes(routes_, worker_.lotteries, worker_.runtime, worker_.people);
  discovery::add_routes(routes_, worker_.discovery, worker_.views);
  discovery::add_audience_routes(routes_, worker_.runtime, worker_.views);
  for_you::add_routes(routes_, worker_.for_you, worker_.views);
  dead_letters::add_routes(routes_, worker_.dead_letters, worker_.runtime);
  import_shops::add_routes(routes_, worker_.runtime);
  moderation::add_routes(routes_, worker_.moderation, worker_.runtime);
  personal_data::add_routes(routes_, worker_.personal_data);
  openapi_ = http::describe(routes_, "Linli", LINLI_VERSION);
}

Api::~Api() {
  worker_.loop.run(server_.drain());
  worker_.loop.run(worker_.tasks.stop());  // The limiters' reports end before the limiters do.
  worker_.loop.run(best_effort(worker_.flush_notes()));
  worker_.loop.run(best_effort(worker_.views.save()));
}

http::Guards Api::guards() {
  return {.identify = [this](std::string_view token) { return worker_.logins.identify(token); },
          .rank_of =
              [this](UserId user) {
                return worker_.runtime.sql.read([user](sql::Connection& db) { return rank_of(db, user); });
              },
          .admit_address = [this](std::int64_t address) { return per_address_.admit(address); },
          .admit_user = [this](UserId user) { return per_user_.admit(user.value); },
          .admit_hot_id = [this](std::int64_t id) { return per_hot_id_.admit(id); }};
}

}  // namespace linli::app
