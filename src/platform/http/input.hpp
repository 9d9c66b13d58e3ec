#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "platform/json/node.hpp"

namespace linli::http {

// The named values of a request: from its path, then its JSON body, then its query.
class Input {
 public:
  void add_from_path(std::string_view name, std::string_view encoded);
  void add_query(std::string_view query);
  Result<> add_body(std::string_view body, std::size_t max_depth);

  json::Node find(std::string_view name) const;

 private:
  using Values = std::vector<std::pair<std::string, std::string>>;

  Values path_;
  Values query_;
  json::Document body_;
};

}  // namespace linli::http
