#pragma once

#include "common/module/module.hpp"
#include "social/wechat_messages/service.hpp"

namespace linli::wechat_messages {

Module install(Service& messages);

}  // namespace linli::wechat_messages
