#pragma once

#include <filesystem>

#include "common/pictures/service.hpp"
#include "tools/import_hmdp/tally.hpp"

namespace linli::import_hmdp {

// Takes every picture under hm-dianping's pages' imgs folder, under the name that it has there.
Task<Tally> take_pictures(pictures::Service& pictures, std::filesystem::path folder,
                          const Observer& observer);

}  // namespace linli::import_hmdp
