#pragma once

#include <filesystem>
#include <functional>

#include "common/pictures/service.hpp"
#include "people/accounts/logins.hpp"
#include "platform/redis/address.hpp"
#include "platform/sql/address.hpp"
#include "tools/import_hmdp/tally.hpp"
#include "trade/flash_sale/service.hpp"

// Copies an hm-dianping installation in, keeping its ids. Each page of rows commits together with a
// record of what was taken, so a run that is cut off, or repeated, takes only what is missing.
namespace linli::import_hmdp {

struct Installation {
  sql::Address mysql;
  std::optional<redis::Address> redis;
  std::optional<std::filesystem::path> images;
};

struct Destination {
  Runtime runtime;
  accounts::Logins& logins;
  flash_sale::Service& sales;
  pictures::Service& pictures;
};

// It waits for the source on the calling thread, which must have nothing else to serve.
// Throws SetupError, before it writes anything, if a part of the installation cannot be read.
Task<std::vector<Tally>> run(Installation from, Destination to, Observer observer);

}  // namespace linli::import_hmdp
