#pragma once

#include <optional>
#include <string>

#include "common/receipts/store.hpp"
#include "core/result.hpp"
#include "platform/json/write.hpp"

namespace linli::receipts {

// A handler's data, as it is stored.
template <class T>
struct Reply {
  T data{};
  BOOST_DESCRIBE_CLASS(Reply, (), (data), (), ())
};

template <class T>
std::string encode_reply(const Result<T>& success) {
  if constexpr (std::is_void_v<T>) {
    return "{}";
  } else {
    return json::encode(Reply<T>{*success}, Zone());
  }
}

// What a write that gives a T leaves behind, so that a repeat of its request acts no second time. once()
// hands one to the route. An empty one, as for a request without an id, keeps nothing.
template <class T = void>
class Receipt {
 public:
  Receipt() = default;
  explicit Receipt(Request request) : request_(std::move(request)) {}

  // End the transaction that acts with `return receipt.keep(db, outcome)`, so that both are committed or
  // neither. If a repeat has got there first, this gives a refusal, which rolls the second act back.
  [[nodiscard]] Result<T> keep(sql::Connection& db, Result<T> outcome = {}) const {
    if (request_ && outcome) LINLI_TRY(store::insert(db, *request_, encode_reply(outcome)));
    return outcome;
  }

 private:
  std::optional<Request> request_;
};

}  // namespace linli::receipts
