#pragma once

#include "platform/http/access.hpp"

namespace linli {

// What someone can be beyond a shopper, as bits of a rank's holders. An admin holds every rank.
struct Holder {
  static constexpr unsigned cashier = 1U << 0U;
  static constexpr unsigned owner = 1U << 1U;
  static constexpr unsigned support = 1U << 2U;
  static constexpr unsigned moderator = 1U << 3U;
  static constexpr unsigned finance = 1U << 4U;
};

// Who may call a route. Whether that reaches the very thing that is asked for, such as this shop, is the
// handler's to check.
struct Access {
  static constexpr http::Rank staff_rank{.holders = Holder::cashier | Holder::owner,
                                         .description = "For staff, merchants and admins.",
                                         .refusal_zh = "需要店员权限",
                                         .refusal_en = "Only staff may do this"};
  static constexpr http::Rank merchant_rank{.holders = Holder::owner,
                                            .description = "For merchants and admins.",
                                            .refusal_zh = "需要商家权限",
                                            .refusal_en = "Only a merchant may do this"};
  static constexpr http::Rank support_rank{.holders = Holder::support,
                                           .description = "For support and admins.",
                                           .refusal_zh = "需要客服权限",
                                           .refusal_en = "Only support may do this"};
  static constexpr http::Rank moderator_rank{.holders = Holder::moderator,
                                             .description = "For moderators and admins.",
                                             .refusal_zh = "需要审核员权限",
                                             .refusal_en = "Only a moderator may do this"};
  static constexpr http::Rank finance_rank{.holders = Holder::finance,
                                           .description = "For finance and admins.",
                                           .refusal_zh = "需要财务权限",
                                           .refusal_en = "Only finance may do this"};
  static constexpr http::Rank book_reader_rank{.holders = Holder::owner | Holder::finance,
                                               .description = "For merchants, finance and admins.",
                                               .refusal_zh = "需要商家或财务权限",
                                               .refusal_en = "Only a merchant or finance may do this"};
  static constexpr http::Rank order_reader_rank{
      .holders = Holder::owner | Holder::support | Holder::finance,
      .description = "For merchants, support, finance and admins.",
      .refusal_zh = "需要商家、客服或财务权限",
      .refusal_en = "Only a merchant, support or finance may do this"};
  static constexpr http::Rank back_office_rank{.holders = Holder::support | Holder::finance,
                                               .description = "For support, finance and admins.",
                                               .refusal_zh = "需要客服或财务权限",
                                               .refusal_en = "Only support or finance may do this"};
  static constexpr http::Rank console_rank{
      .holders = Holder::owner | Holder::support | Holder::moderator | Holder::finance,
      .description = "For everyone who uses the console.",
      .refusal_zh = "需要控制台权限",
      .refusal_en = "Only those who use the console may do this"};
  static constexpr http::Rank admin_rank{.holders = 0,
                                         .description = "For admins only.",
                                         .refusal_zh = "需要管理员权限",
                                         .refusal_en = "Only an admin may do this"};

  static constexpr http::Access anyone{};
  static constexpr http::Access user{.needs_login = true};
  static constexpr http::Access staff{.needs_login = true, .rank = &staff_rank};
  static constexpr http::Access merchant{.needs_login = true, .rank = &merchant_rank};
  static constexpr http::Access support{.needs_login = true, .rank = &support_rank};
  static constexpr http::Access moderator{.needs_login = true, .rank = &moderator_rank};
  static constexpr http::Access finance{.needs_login = true, .rank = &finance_rank};
  static constexpr http::Access book_reader{.needs_login = true, .rank = &book_reader_rank};
  static constexpr http::Access order_reader{.needs_login = true, .rank = &order_reader_rank};
  static constexpr http::Access back_office{.needs_login = true, .rank = &back_office_rank};
  static constexpr http::Access console{.needs_login = true, .rank = &console_rank};
  static constexpr http::Access admin{.needs_login = true, .rank = &admin_rank};
};

}  // namespace linli
