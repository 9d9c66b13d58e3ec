#pragma once

#include <string_view>

namespace linli::http {

// Something beyond a login that a route can ask of its caller. What it means is for Guards::has_rank to say.
struct Rank {
  unsigned holders = 0;          // A bit for each kind of caller who has it.
  std::string_view description;  // For the OpenAPI document.
  std::string_view refusal_zh;
  std::string_view refusal_en;
};

// Who may call a route.
struct Access {
  bool needs_login = false;
  const Rank* rank = nullptr;
};

}  // namespace linli::http
