#pragma once

#include <memory>

#include "app/backends.hpp"
#include "app/web_app.hpp"
#include "common/pictures/service.hpp"
#include "core/zone.hpp"
#include "discovery/catalogue/catalogue.hpp"
#include "platform/cache/commons.hpp"
#include "platform/http/uploaders.hpp"
#include "platform/metrics/registry.hpp"
#include "platform/runtime/reports.hpp"
#include "platform/sms/sender.hpp"
#include "platform/sql/pool.hpp"
#include "platform/wechat/client.hpp"
#include "trade/payments/gateway.hpp"

namespace linli::app {

// What all threads of a process share. Making one starts the private servers, if any, and migrates.
struct Site {
  explicit Site(Settings chosen);

  const Settings settings;
  Clock clock;
  const Zone zone;
  metrics::Registry metrics;
  payments::Gateway gateway;
  std::unique_ptr<sms::Sender> sms;
  const std::unique_ptr<wechat::Client> wechat;  // Null without a service account.
  pictures::Resources pictures;
  http::Uploaders uploaders;
  const Backend<sql::Address> mysql;
  const Backend<redis::Address> redis;
  sql::Pool sql;
  sql::Pool cache_loads;
  Reports reports;
  cache::Commons caches;
  sql::Pool searches;
  catalogue::Catalogue catalogue{searches, clock};

  WorkPool hashing{"passwords", 2, 64};
  const WebApp web;
  std::string id;
  std::int64_t highest_order_id = 0;  // At the start.
};

}  // namespace linli::app
