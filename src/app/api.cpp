#include "app/api.hpp"

#include <sys/resource.h>

#include "app/monitoring.hpp"
#include "app/site_routes.hpp"
#include "common/module/access.hpp"
#include "core/async.hpp"
#include "platform/http/multipart.hpp"
#include "platform/http/openapi.hpp"
#include "shops/merchants/staff.hpp"
#include "tools/import_shops/sheet.hpp"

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
  worker_.loop.run(worker_.start(&Module::thread_jobs));
}

void Api::add_business_routes(const Site& site) {
  add_site_routes(routes_, site, worker_.previews);
  routes_.add(
      {"GET", "/openapi.json", Access::anyone, "This document"},
      [this](const http::Caller&, const http::NoInput&) { return ready(http::Response{.body = openapi_}); });
  for (const Module& part : worker_.modules) {
    if (part.routes) part.routes(routes_);
  }
  openapi_ = http::describe(routes_, "Linli", LINLI_VERSION);
}

Api::~Api() {
  worker_.loop.run(server_.drain());
  worker_.loop.run(
      worker_.shut_down(&Module::thread_jobs));  // The limiters' reports end before the limiters do.
}

http::Guards Api::guards() {
  return {.identify = [this](std::string_view token) { return worker_.logins.identify(token); },
          // Read afresh each time, so that taking a role away needs no logout.
          .has_rank =
              [this](UserId user, const http::Rank& rank) {
                return worker_.runtime.sql.read(
                    [user, rank](sql::Connection& db) { return staff::has_rank(db, user, rank); });
              },
          .admit_address = [this](std::int64_t address) { return per_address_.admit(address); },
          .admit_user = [this](UserId user) { return per_user_.admit(user.value); },
          .admit_hot_id = [this](std::int64_t id) { return per_hot_id_.admit(id); }};
}

}  // namespace linli::app
