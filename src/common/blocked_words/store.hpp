#pragma once

#include "common/audit_trail/changes.hpp"
#include "common/blocked_words/model.hpp"
#include "core/result.hpp"
#include "platform/sql/connection.hpp"

// The list is read in the transaction that it guards, so a change acts at once in every process.
namespace linli::blocked_words::store {

// Refuses, naming the word, if one of the texts has one.
Result<> screen(sql::Connection& db, const std::vector<std::string>& texts);
// The same, for many calls with one reading of the list.
Result<> screen(sql::Connection& db, const Matcher& list, const std::vector<std::string>& texts);
// For an edit: of one thing's texts, only those that it changes. A price can then be put right without
// rewording a title that has a word which was blocked later.
Result<> screen_changed(sql::Connection& db, const std::vector<std::string>& before,
                        const std::vector<std::string>& after);
Matcher matcher(sql::Connection& db);

std::vector<std::string> all(sql::Connection& db);
// These give the words that really came and went.
using Changes = std::vector<audit_trail::Change>;
Result<Changes> replace_all(sql::Connection& db, const std::vector<std::string>& words);
Result<Changes> amend(sql::Connection& db, const std::vector<std::string>& added,
                      const std::vector<std::string>& removed);

}  // namespace linli::blocked_words::store
