#pragma once

#include "core/zone.hpp"
#include "platform/wechat/message.hpp"
#include "social/wechat_messages/store.hpp"

namespace linli::wechat_messages {

struct News {
  Time due;
  wechat::Message message;  // Without its openid.
};

// What there is to tell as things stand, and from when. Nothing if there never will be: the sale has no such
// reminder or is long open, or the order is another's, has been used or does not expire.
std::optional<News> news_for(sql::Connection& db, const Agreement& agreement, Time now, const Zone& zone);

// Whether all of its fields are ones that a message has.
bool can_fill(const wechat::Template& form);

}  // namespace linli::wechat_messages
