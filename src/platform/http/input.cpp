#include "platform/http/input.hpp"

#include <algorithm>
#include <boost/url/pct_string_view.hpp>

#include "core/text.hpp"

namespace linli::http {
namespace {

// hm-dianping's pages do not encode what people type, so a value with a bare % is taken as it stands.
std::string decode(std::string_view text, bool plus_is_space) {
  const auto encoded = boost::urls::make_pct_string_view(text);
  if (!encoded) return std::string(text);
  boost::urls::encoding_opts options;
  options.space_as_plus = plus_is_space;
  return encoded->decode(options);
}

}  // namespace

void Input::add_from_path(std::string_view name, std::string_view encoded) {
  path_.emplace_back(name, decode(encoded, false));
}

void Input::add_query(std::string_view query) {
  if (query.empty()) return;
  for (const std::string_view pair : split(query, "&")) {
    const auto equals = pair.find('=');
    if (equals == std::string_view::npos || equals + 1 == pair.size()) continue;
    query_.emplace_back(decode(pair.substr(0, equals), true), decode(pair.substr(equals + 1), true));
  }
}

Result<> Input::add_body(std::string_view body, std::size_t max_depth) {
  if (body.empty()) return {};
  auto document = json::Document::parse(body, max_depth);
  if (!document) return std::unexpected(document.error());
  if (!document->root().is_object()) {
    return refuse("malformed", "请求体必须是 JSON 对象", "The body must be a JSON object",
                  Refusal::Kind::malformed);
  }
  body_ = std::move(*document);
  return {};
}

json::Node Input::find(std::string_view name) const {
  const auto among = [name](const Values& values) {
    const auto found = std::ranges::find(values, name, &Values::value_type::first);
    return found == values.end() ? json::Node() : json::Node(std::string_view(found->second));
  };
  json::Node node = among(path_);
  if (node.absent()) node = body_.root().member(name);
  return node.absent() ? among(query_) : node;
}

}  // namespace linli::http
