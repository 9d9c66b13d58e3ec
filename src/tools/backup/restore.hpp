#pragma once

#include <filesystem>

#include "platform/sql/migrate.hpp"
#include "platform/storage/storage.hpp"
#include "tools/backup/format.hpp"

// All of these block, and throw SetupError.
namespace linli::backup {

// Reads the whole file, to be sure that it is a backup, whole, and not from a newer program.
Manifest verify(const std::filesystem::path& file, std::span<const sql::Migration> migrations);

// Refuses a database that is in use, or holds more than a first start leaves. Gives its site's id, if it has
// one.
std::optional<std::string> require_empty(const sql::Address& address);

// For a file that is verified and a database that is empty. It makes the tables as they were, fills them in
// one transaction, and migrates. If it fails, the database is still empty.
Totals restore(const std::filesystem::path& file, const Manifest& manifest, const sql::Address& address,
               std::span<const sql::Migration> migrations, storage::Storage& pictures,
               const OnProgress& on_progress);

}  // namespace linli::backup
