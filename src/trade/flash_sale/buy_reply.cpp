#include "trade/flash_sale/buy_reply.hpp"

#include "platform/redis/decode.hpp"

namespace linli::flash_sale {
namespace {

std::optional<Verdict> verdict_of(char letter) {
  if (letter == 's') return std::nullopt;
  return letter == 'y' ? Verdict::accepted : Verdict::already_ordered;
}

}  // namespace

BuyReply BuyReply::parse(const redis::Reply& reply) {
  BuyReply parsed{.state = redis::decode<State>(reply[0])};
  switch (parsed.state) {
    case State::open:
      parsed.units_left = reply[1].integer();
      parsed.verdicts = list_of(reply[2].text, verdict_of);
      break;
    case State::early:
      parsed.opens_at = redis::decode<Time>(reply[1]);
      break;
    case State::split:
      parsed.buckets = reply[1].integer();
      break;
    case State::screen:
      parsed.shop = redis::decode<ShopId>(reply[1]);
      parsed.new_customers_only = redis::decode<bool>(reply[2]);
      break;
    default:
      break;
  }
  return parsed;
}

}  // namespace linli::flash_sale
