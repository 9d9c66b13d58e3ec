#pragma once

#include <boost/describe/enum.hpp>
#include <vector>

#include "platform/sql/connection.hpp"

// Lets every process learn which rows have changed since it last looked. An event would reach only one of
// them.
namespace linli::change_log {

BOOST_DEFINE_ENUM_CLASS(Kind, shop, voucher)

// Stamps rise in the order of their commits, so whoever has seen one has missed none below it.
using Stamp = std::int64_t;

// In a short transaction of its own, after the commit of the change: all such notes take turns.
void note(sql::Connection& db, Kind kind, const std::vector<std::int64_t>& ids);

Stamp latest(sql::Connection& db);
std::vector<std::int64_t> changed_after(sql::Connection& db, Kind kind, Stamp stamp);

}  // namespace linli::change_log
