#pragma once

#include <filesystem>

#include "platform/storage/storage.hpp"
#include "tools/backup/format.hpp"

namespace linli::backup {

// Copies the database as of one moment, and the pictures, without holding up the site. It blocks, needs a
// connection of its own, and throws SetupError.
Totals save(sql::Connection db, storage::Storage& pictures, const std::filesystem::path& file,
            const OnProgress& on_progress);

}  // namespace linli::backup
