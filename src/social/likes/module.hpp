#pragma once

#include "common/module/module.hpp"
#include "social/likes/service.hpp"

namespace linli::likes {

Module install(Service& likes);

}  // namespace linli::likes
