#include "platform/wechat/message.hpp"

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "core/fold.hpp"
#include "core/text.hpp"

namespace linli::wechat {
namespace {

// WeChat refuses the whole message if a text is longer. Whether it counts an emoji as two is not documented.
std::string fitted(std::string_view text) {
  constexpr std::size_t room = 20;
  std::string line = tidy(text);
  const auto width_of = [](std::string_view part) {
    const auto is_emoji_start = [](char byte) { return static_cast<unsigned char>(byte) >= 0xF0; };
    return count_characters(part).value() +
           static_cast<std::size_t>(std::ranges::count_if(part, is_emoji_start));
  };
  if (width_of(line) <= room) return line;
  std::size_t kept = room - 1;
  while (width_of(first_characters(line, kept)) >= room) --kept;
  return std::string(first_characters(line, kept)) + "…";
}

}  // namespace

std::optional<Template> Template::parse(std::string_view text) {
  const std::string line = narrow(text);
  const auto parts = split(line, " ");
  if (parts.size() < 2 || parts.front().contains('=')) return std::nullopt;
  Template form{.id = std::string(parts.front())};
  for (const std::string_view part : std::span(parts).subspan(1)) {
    const auto names = split(part, "=");
    if (names.size() != 2 || names[1].empty() || !form.fields.emplace(names[0], names[1]).second)
      return std::nullopt;
  }
  return form;
}

std::string encode(const Template& form, const Message& message, std::string_view site_url) {
  boost::json::object data;
  for (const auto& [ours, theirs] : form.fields)
    data[theirs] = boost::json::object{{"value", fitted(message.values.at(ours))}};
  return boost::json::serialize(boost::json::object{{"touser", message.openid},
                                                    {"template_id", form.id},
                                                    {"page", std::string(site_url) + message.path},
                                                    {"data", data}});
}

}  // namespace linli::wechat
