#include "platform/json/node.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <boost/json/value.hpp>

#include "core/text.hpp"

namespace linli::json {

Node::Node(const boost::json::value& value) {
  if (value.is_string()) {
    source_ = std::string_view(value.get_string());
  } else if (!value.is_null()) {
    source_ = &value;
  }
}

const boost::json::value* Node::value() const {
  const auto* held = std::get_if<const boost::json::value*>(&source_);
  return held != nullptr ? *held : nullptr;
}

bool Node::is_object() const {
  return value() != nullptr && value()->is_object();
}

std::optional<std::int64_t> Node::integer() const {
  if (const auto digits = text()) return parse_integer(*digits);
  if (value() == nullptr) return std::nullopt;
  boost::json::error_code inexact;
  const auto exact = value()->to_number<std::int64_t>(inexact);
  return inexact ? std::nullopt : std::optional(exact);
}

std::optional<double> Node::number() const {
  if (const auto digits = text()) return parse_number(*digits);
  if (value() == nullptr || !value()->is_number()) return std::nullopt;
  return value()->to_number<double>();
}

std::optional<bool> Node::boolean() const {
  if (value() != nullptr && value()->is_bool()) return value()->get_bool();
  std::string word(text().value_or(""));
  for (char& letter : word) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (word == "true" || word == "yes" || word == "on" || integer() == 1) return true;
  if (word == "false" || word == "no" || word == "off" || integer() == 0) return false;
  return std::nullopt;
}

std::optional<std::string_view> Node::text() const {
  const auto* held = std::get_if<std::string_view>(&source_);
  return held != nullptr ? std::optional(*held) : std::nullopt;
}

std::optional<std::vector<Node>> Node::elements() const {
  if (value() == nullptr || !value()->is_array()) return std::nullopt;
  return std::vector<Node>(value()->get_array().begin(), value()->get_array().end());
}

Node Node::member(std::string_view name) const {
  const auto* found = is_object() ? value()->get_object().if_contains(name) : nullptr;
  return found != nullptr ? Node(*found) : Node();
}

Result<Document> Document::parse(std::string_view text, std::size_t max_depth) {
  boost::json::parse_options options;
  options.max_depth = max_depth;
  boost::json::error_code error;
  auto value = boost::json::parse(text, error, {}, options);
  if (error == boost::json::error::too_deep) {
    return refuse("too_deep", fmt::format("JSON 嵌套不能超过 {} 层", max_depth),
                  fmt::format("JSON may be nested at most {} deep", max_depth), Refusal::Kind::malformed);
  }
  if (error) {
    return refuse("malformed", "请求体不是有效的 UTF-8 JSON",
                  "The body is not valid UTF-8 JSON: " + error.message(), Refusal::Kind::malformed);
  }
  Document document;
  document.value_ = std::make_shared<boost::json::value>(std::move(value));
  return document;
}

}  // namespace linli::json
