#pragma once

#include "common/module/module.hpp"

namespace linli::receipts {

Module install();

}  // namespace linli::receipts
