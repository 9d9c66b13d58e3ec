#include "platform/redis/scan.hpp"

namespace linli::redis {
namespace {

Task<std::vector<std::string>> scan_with(Client& redis, Command start, std::string pattern, bool has_values) {
  std::vector<std::string> matches;
  std::string cursor = "0";
  do {
    const Reply part =
        co_await redis.call(Command(start).add(Command(cursor, "MATCH", pattern, "COUNT", 1000)));
    const std::vector<Reply>& found = part[1].items;
    for (std::size_t i = 0; i < found.size(); i += has_values ? 2 : 1) matches.push_back(found[i].text);
    cursor = part[0].text;
  } while (cursor != "0");
  co_return matches;
}

}  // namespace

Task<std::vector<std::string>> scan(Client& redis, std::string command, std::string key,
                                    std::string pattern) {
  return scan_with(redis, Command(command, key), std::move(pattern), command != "SSCAN");
}

Task<std::vector<std::string>> scan_keys(Client& redis, std::string pattern) {
  return scan_with(redis, Command("SCAN"), std::move(pattern), false);
}

}  // namespace linli::redis
