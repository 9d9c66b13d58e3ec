#pragma once

#include <boost/json/object.hpp>

#include "platform/fetch/fetch.hpp"
#include "platform/json/node.hpp"
#include "trade/alipay/account.hpp"

namespace linli::alipay {

// A reply that Alipay has signed.
struct Answer {
  json::Document document;

  std::string operator[](std::string_view member) const;
  // That says only that the call was carried out, not how the trade stands.
  bool is_handled() const { return (*this)["code"] == "10000"; }
  std::string cause() const;
};

// Alipay's gateway: what is signed, and how. Thread-safe.
class Client {
 public:
  Client(const Account& account, const Clock& clock) : account_(account), clock_(clock) {}

  // For a browser to open.
  std::string signed_url(std::string method, const boost::json::object& content,
                         fetch::Fields fields = {}) const;

  // Throws Unavailable unless a signed answer comes.
  Answer call(std::string method, const boost::json::object& content) const;

  // The fields of a notice. Nothing unless Alipay signed it, for this application and seller.
  std::optional<fetch::Fields> open_notice(std::string_view body) const;

 private:
  const Account& account_;
  const Clock& clock_;
};

std::string_view field_in(const fetch::Fields& fields, std::string_view name);

}  // namespace linli::alipay
