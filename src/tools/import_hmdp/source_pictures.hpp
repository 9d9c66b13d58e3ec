#pragma once

#include <filesystem>

#include "common/pictures/service.hpp"
#include "tools/import_hmdp/import.hpp"

namespace linli::import_hmdp {

// Takes every picture under the stock pages' imgs folder, under the name that it has there.
Task<Tally> take_pictures(pictures::Service& pictures, std::filesystem::path folder,
                          const Observer& observer);

}  // namespace linli::import_hmdp
