#include "platform/wechat/answer.hpp"

#include <fmt/format.h>

namespace linli::wechat {

Answer Answer::to(const fetch::Request& request) {
  constexpr std::size_t max_depth = 16;
  const fetch::Reply reply = fetch::send(request);
  Answer answer;
  answer.document_ = json::Document::parse(reply.body, max_depth).value_or(json::Document());
  if (!answer.document_.root().is_object())
    throw Unavailable(fmt::format("WeChat answered with the status {}, and no JSON", reply.status));
  return answer;
}

std::int64_t Answer::number(std::string_view member) const {
  return document_.root().member(member).integer().value_or(0);
}

std::string Answer::text(std::string_view member) const {
  return std::string(document_.root().member(member).text().value_or(""));
}

std::string Answer::describe() const {
  return fmt::format("WeChat answered {} {}", error(), text("errmsg"));
}

}  // namespace linli::wechat
