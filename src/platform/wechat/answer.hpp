#pragma once

#include <string>

#include "core/errors.hpp"
#include "platform/fetch/fetch.hpp"
#include "platform/json/node.hpp"

namespace linli::wechat {

// The API reports its errors in the body, under HTTP's 200.
class Answer {
 public:
  // Blocks. Throws Unavailable unless it gets an answer of the API's.
  static Answer to(const fetch::Request& request);

  std::int64_t error() const { return number("errcode"); }
  // Zero, or empty, if it has no such member.
  std::int64_t number(std::string_view member) const;
  std::string text(std::string_view member) const;

  // For an answer that its caller has no use for.
  std::string describe() const;

 private:
  json::Document document_;
};

}  // namespace linli::wechat
