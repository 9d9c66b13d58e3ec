#pragma once

#include "platform/sql/migrate.hpp"

namespace linli::app {

// The files of migrations/, which the build embeds.
extern const std::span<const sql::Migration> migrations;

}  // namespace linli::app
