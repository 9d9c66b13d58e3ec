#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "core/result.hpp"

namespace boost::json {
class value;
}

namespace linli::json {

// A view of one incoming value: part of a JSON document, or text from a path or query.
// It keeps Boost.JSON's headers out of the files that declare routes.
class Node {
 public:
  Node() = default;
  explicit Node(std::string_view text) : source_(text) {}
  explicit Node(const boost::json::value& value);

  // True for JSON's null as well.
  bool absent() const { return std::holds_alternative<std::monostate>(source_); }
  bool is_object() const;

  // Numbers may be written as strings.
  std::optional<std::int64_t> integer() const;
  std::optional<double> number() const;
  // Also 1 and 0, yes and no, on and off.
  std::optional<bool> boolean() const;
  std::optional<std::string_view> text() const;
  std::optional<std::vector<Node>> elements() const;
  Node member(std::string_view name) const;

 private:
  const boost::json::value* value() const;

  std::variant<std::monostate, std::string_view, const boost::json::value*> source_;
};

class Document {
 public:
  static Result<Document> parse(std::string_view text, std::size_t max_depth);

  Node root() const { return value_ ? Node(*value_) : Node(); }

 private:
  std::shared_ptr<const boost::json::value> value_;
};

}  // namespace linli::json
