#pragma once

#include "platform/http/access.hpp"

namespace linli {

// Who may call a route. Each rank has the rights of those before it. Whether it reaches the very thing that
// is asked for, such as this shop, is the handler's to check.
struct Access {
  static constexpr http::Rank staff_rank{.level = 1,
                                         .description = "For staff, merchants and admins.",
                                         .refusal_zh = "需要店员权限",
                                         .refusal_en = "Only staff may do this"};
  static constexpr http::Rank merchant_rank{.level = 2,
                                            .description = "For merchants and admins.",
                                            .refusal_zh = "需要商家权限",
                                            .refusal_en = "Only a merchant may do this"};
  static constexpr http::Rank admin_rank{.level = 3,
                                         .description = "For admins only.",
                                         .refusal_zh = "需要管理员权限",
                                         .refusal_en = "Only an admin may do this"};

  static constexpr http::Access anyone{};
  static constexpr http::Access user{.needs_login = true};
  static constexpr http::Access staff{.needs_login = true, .rank = &staff_rank};
  static constexpr http::Access merchant{.needs_login = true, .rank = &merchant_rank};
  static constexpr http::Access admin{.needs_login = true, .rank = &admin_rank};
};

}  // namespace linli
