#pragma once

#include <boost/json/object.hpp>
#include <mutex>
#include <vector>

#include "platform/fetch/fetch.hpp"
#include "platform/json/node.hpp"
#include "trade/wechat_pay/account.hpp"

namespace linli::wechat_pay {

// A success that WeChat Pay has signed, or its refusal.
struct Answer {
  long status = 0;
  json::Document document;

  std::string operator[](std::string_view member) const;
  bool is_success() const { return status / 100 == 2; }
  std::string cause() const { return (*this)["code"] + " " + (*this)["message"]; }
};

// A reply or a notice, as it came.
struct Message {
  std::string_view headers;
  std::string_view body;
};

// The API's signatures and encryption, and the keys that they need. Thread-safe. The calls throw Unavailable
// if the outcome is unknown, or if the site is not let in.
class Client {
 public:
  Client(const Account& account, const Clock& clock) : account_(account), clock_(clock) {}

  Answer get(std::string_view path, const fetch::Fields& query = {}) const;
  Answer post(std::string_view path, const boost::json::object& body) const;
  // `key_serial` names the key with which some of the body is encrypted.
  Answer post(std::string_view path, const boost::json::object& body, std::string_view key_serial) const;
  // It is not signed, so its hash must be checked.
  void download(const std::string& url, const ScratchFile& into) const;

  bool is_genuine(const Message& message) const;
  // Of an object with a ciphertext, a nonce and associated data.
  std::optional<std::string> decrypt(json::Node sealed) const;
  PlatformKey key_to_encrypt_with() const;

  // The site's signature of these lines.
  std::string sign(std::initializer_list<std::string_view> lines) const;
  std::string timestamp() const;

 private:
  fetch::Request request_for(std::string method, const std::string& url, std::string body,
                             std::string_view key_serial = "") const;
  Answer exchange(const fetch::Request& request) const;
  std::optional<crypto::RsaKey> key_named(std::string_view serial) const;
  void renew_certificates() const;

  const Account& account_;
  const Clock& clock_;

  mutable std::mutex mutex_;
  mutable std::vector<PlatformKey> certificates_;  // The one that expires last comes first.
  mutable Time renewed_at_;
};

}  // namespace linli::wechat_pay
