#pragma once

#include <map>
#include <memory>

#include "core/clock.hpp"
#include "platform/sms/sender.hpp"

namespace linli::sms {

struct AliyunAccount {
  std::string endpoint;
  std::string key_id;
  std::string key_secret;
  std::string sign_name;
  std::string template_code;  // Of a template with the one variable ${code}.
};

std::unique_ptr<Sender> make_aliyun(AliyunAccount account, const Clock& clock);

// The Authorization header, in Aliyun's version 3, of a POST to / without a body. The query is sorted and
// encoded, and the headers' names are in lower case.
std::string aliyun_authorization(const AliyunAccount& account, std::string_view query,
                                 const std::map<std::string, std::string>& headers);

}  // namespace linli::sms
