#include "platform/redis/slots.hpp"

#include <algorithm>
#include <boost/crc.hpp>

#include "core/text.hpp"

namespace linli::redis {
namespace {

// An IPv6 host has colons of its own, and no brackets.
Endpoint endpoint_in(std::string_view text, const std::string& usual_host) {
  const std::size_t colon = text.rfind(':');
  return {colon == 0 ? usual_host : std::string(text.substr(0, colon)),
          static_cast<std::uint16_t>(parse_integer(text.substr(colon + 1)).value())};
}

}  // namespace

std::size_t slot_of(std::string_view key) {
  const std::size_t open = key.find('{');
  const std::size_t close = key.find('}', open);
  if (close != std::string_view::npos && close > open + 1) key = key.substr(open + 1, close - open - 1);
  boost::crc_xmodem_t crc;
  crc.process_bytes(key.data(), key.size());
  return crc.checksum() % slot_count;
}

std::string_view first_key_of(const Command& command) {
  const std::string_view verb = command.part(0);
  if (verb.starts_with("EVAL")) return command.part(3);
  if (verb == "XREADGROUP") return command.part(command.size() - 2);
  return command.part(verb == "XGROUP" || verb == "XINFO" || verb == "MEMORY" ? 2 : 1);
}

std::vector<Shard> parse_shards(std::string_view nodes, const std::string& host) {
  constexpr std::size_t first_slot_field = 8;
  std::vector<Shard> shards;
  for (const std::string_view line : split(nodes, "\n")) {
    const auto fields = split(line, " ");
    if (fields.size() <= first_slot_field || !fields[2].contains("master") || fields[2].contains("noaddr"))
      continue;
    Shard shard{endpoint_in(split(fields[1], "@").front(), host), parse_integer(fields[6]).value(), {}};
    for (std::size_t i = first_slot_field; i < fields.size(); ++i) {
      if (fields[i].starts_with('[')) continue;  // A slot on its way in or out.
      const auto ends = split(fields[i], "-");
      shard.slots.emplace_back(parse_integer(ends.front()).value(), parse_integer(ends.back()).value());
    }
    shards.push_back(std::move(shard));
  }
  return shards;
}

std::optional<Redirect> parse_redirect(std::string_view error, const std::string& host) {
  const auto words = split(error, " ");
  if (words.size() != 3 || (words[0] != "MOVED" && words[0] != "ASK")) return std::nullopt;
  return Redirect{words[0] == "MOVED", endpoint_in(words[2], host)};
}

}  // namespace linli::redis
