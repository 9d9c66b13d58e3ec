#include "platform/redis/scan.hpp"

namespace linli::redis {

Task<std::vector<std::string>> scan(Client& redis, std::string command, std::string key,
                                    std::string pattern) {
  const std::size_t step = command == "SSCAN" ? 1 : 2;
  std::vector<std::string> matches;
  std::string cursor = "0";
  do {
    const Reply part = co_await redis.call(Command(command, key, cursor, "MATCH", pattern, "COUNT", 1000));
    for (std::size_t i = 0; i < part[1].items.size(); i += step) matches.push_back(part[1][i].text);
    cursor = part[0].text;
  } while (cursor != "0");
  co_return matches;
}

}  // namespace linli::redis
