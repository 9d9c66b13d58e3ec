#include "app/site_routes.hpp"

#include <boost/describe/enum_from_string.hpp>

#include "app/outside_services.hpp"
#include "app/payment_setup.hpp"
#include "common/module/access.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "shops/shops/geography.hpp"
#include "tools/demo/demo.hpp"

namespace linli::app {
namespace {

BOOST_DEFINE_ENUM_CLASS(PaymentMethod, sandbox, wechat, alipay)

struct SiteInfo {
  std::string name;
  std::string logo;
  std::string icp;
  std::string terms;
  std::string privacy;
  double x = 0;
  double y = 0;
  std::string tile_url;
  shops::Coordinates tile_coordinates{};
  std::string tile_attribution;
  bool demo = false;
  std::vector<demo::Login> demo_accounts;
  std::string payment;
  std::vector<PaymentMethod> payment_methods;
  std::optional<std::string> support_phone;
  std::optional<std::string> support_url;
  bool sends_sms = false;
  std::int64_t phone_hash_days = 0;
};
BOOST_DESCRIBE_STRUCT(SiteInfo, (),
                      (name, logo, icp, terms, privacy, x, y, tile_url, tile_coordinates, tile_attribution,
                       demo, demo_accounts, payment, payment_methods, support_phone, support_url, sends_sms,
                       phone_hash_days))

struct SiteTime {
  std::int64_t now = 0;
  std::int64_t utc_offset_minutes = 0;
};
BOOST_DESCRIBE_STRUCT(SiteTime, (), (now, utc_offset_minutes))

struct WebPath {
  std::string path;
};
BOOST_DESCRIBE_STRUCT(WebPath, (), (path))

PaymentMethod method_named(const std::string& name) {
  PaymentMethod method{};
  boost::describe::enum_from_string(name.c_str(), method);
  return method;
}

std::optional<std::string> if_set(const std::string& setting) {
  return setting.empty() ? std::nullopt : std::optional(setting);
}

SiteInfo info_from(const Settings& settings) {
  const shops::Point centre = shops::parse_point(settings.site_centre).value();
  return {.name = settings.site_name,
          .logo = settings.site_logo,
          .icp = settings.site_icp,
          .terms = settings.site_terms,
          .privacy = settings.site_privacy,
          .x = centre.longitude,
          .y = centre.latitude,
          .tile_url = settings.map_tiles,
          .tile_coordinates =
              settings.map_coordinates == "wgs84" ? shops::Coordinates::wgs84 : shops::Coordinates::gcj02,
          .tile_attribution = settings.map_attribution,
          .demo = settings.demo,
          .demo_accounts = settings.demo ? demo::logins() : std::vector<demo::Login>(),
          .payment = payment_method(settings),
          .payment_methods = list_of(payment_methods(settings), method_named),
          .support_phone = if_set(settings.support_phone),
          .support_url = if_set(settings.support_url),
          .sends_sms = sms_method(settings) != "none",
          .phone_hash_days = settings.phone_hash_days};
}

SiteTime time_at(const Site& site) {
  const Time now = site.clock.now();
  const auto wall = site.zone.day_of(now) + site.zone.time_of_day(now);
  return {epoch_ms(now), (wall - std::chrono::floor<std::chrono::minutes>(now)).count()};
}

Result<http::Response> front_door(const Site& site, const http::Request& request) {
  if (request.target.starts_with("/app/")) return site.web.serve("", request);
  return http::Response{.status = 302, .content_type = "text/plain", .headers = "Location: /app/\r\n"};
}

}  // namespace

void add_site_routes(http::Routes& routes, const Site& site) {
  using http::Caller;
  using http::NoInput;

  for (const char* path : {"/", "/app"}) {
    routes.add(
        {"GET", path, Access::anyone, "Leads to the web app"},
        [&site](const Caller& caller, const NoInput&) { return ready(front_door(site, caller.request)); });
  }
  routes.add({"GET", "/app/{path}", Access::anyone, "The web app"},
             [&site](const Caller& caller, const WebPath& in) {
               return ready(site.web.serve(in.path, caller.request));
             });

  routes.add({"GET", "/site", Access::anyone, "The settings that the web app shows"},
             [info = info_from(site.settings)](const Caller&, const NoInput&) { return ready(info); });
  routes.add(
      {"GET", "/site/time", Access::anyone, "The server's clock in milliseconds, and its zone's offset"},
      [&site](const Caller&, const NoInput&) { return ready(time_at(site)); });
}

}  // namespace linli::app
