#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <utility>

namespace linli {

// An expected "no". Programs read the stable code; people read one of the texts.
struct Refusal {
  enum class Kind {
    ordinary,
    malformed,
    no_login,
    not_allowed,
    no_route,
    wrong_method,
    too_large,
    flooding,
    unavailable,
    internal,
  };

  std::string_view code;  // Always a literal.
  std::string zh;
  std::string en;
  Kind kind = Kind::ordinary;
  std::string field = {};  // The member of the input that is at fault, if it is one.
};

template <class T = void>
using Result = std::expected<T, Refusal>;

inline std::unexpected<Refusal> refuse(std::string_view code, std::string zh, std::string en,
                                       Refusal::Kind kind = Refusal::Kind::ordinary) {
  return std::unexpected(Refusal{.code = code, .zh = std::move(zh), .en = std::move(en), .kind = kind});
}

inline std::unexpected<Refusal> refuse_field(std::string_view field, std::string_view zh,
                                             std::string_view en) {
  return std::unexpected(Refusal{.code = "invalid_field",
                                 .zh = std::string(field).append(" ").append(zh),
                                 .en = std::string(field).append(" ").append(en),
                                 .field = std::string(field)});
}

inline std::unexpected<Refusal> not_allowed(std::string zh, std::string en) {
  return refuse("not_allowed", std::move(zh), std::move(en), Refusal::Kind::not_allowed);
}

}  // namespace linli

// Returns the refusal, if the Result is one, from the ordinary function that this stands in.
#define LINLI_TRY(result) \
  if (auto linli_tried = (result); !linli_tried) return std::unexpected(std::move(linli_tried.error()))
