#pragma once

#include "core/result.hpp"
#include "common/blocked_words/model.hpp"
#include "platform/sql/connection.hpp"

// The list is read in the transaction that it guards, so a change acts at once in every process.
namespace linli::blocked_words::store {

// Refuses, naming the word, if one of the texts has one.
Result<> screen(sql::Connection& db, const std::vector<std::string>& texts);
// The same, for many calls with one reading of the list.
Result<> screen(sql::Connection& db, const Matcher& list, const std::vector<std::string>& texts);
Matcher matcher(sql::Connection& db);

std::vector<std::string> all(sql::Connection& db);
Result<> replace_all(sql::Connection& db, const std::vector<std::string>& words);

}  // namespace linli::blocked_words::store
