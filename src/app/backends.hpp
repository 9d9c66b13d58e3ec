#pragma once

#include <filesystem>
#include <memory>

#include "app/private_server.hpp"
#include "app/settings.hpp"
#include "platform/redis/address.hpp"
#include "platform/sql/address.hpp"

namespace linli::app {

// A site's MySQL or Redis: the one that a URL names, or else a private one under the data folder.
template <class Address>
struct Backend {
  Address address;
  std::unique_ptr<PrivateServer> server;
};

// How the private database server of a folder is started. It makes the database if there is none.
Launch prepare_mysql(const std::string& mysqld, const std::filesystem::path& data,
                     const std::filesystem::path& socket);

// These throw SetupError.
Backend<sql::Address> open_mysql(const Settings& settings);
Backend<redis::Address> open_redis(const Settings& settings);

}  // namespace linli::app
