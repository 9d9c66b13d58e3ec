#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace linli::wechat {

// One of the account's templates for subscription notices (订阅通知). Each names its fields in its own way.
struct Template {
  std::string id;
  std::map<std::string, std::string> fields;  // From a name of ours, such as title, to one such as thing1.

  // From "ID title=thing1 time=time2".
  static std::optional<Template> parse(std::string_view text);
};

struct Message {
  std::string openid;
  std::string path;                           // Of the site's page that it opens.
  std::map<std::string, std::string> values;  // By our names. Those that the template lacks are left out.
};

// The JSON that sends it.
std::string encode(const Template& form, const Message& message, std::string_view site_url);

}  // namespace linli::wechat
