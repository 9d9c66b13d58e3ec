#pragma once

#include "platform/sql/connection.hpp"

// A backup is a .tar.gz with, in this order:
//   manifest.json      the versions, and each table's columns
//   tables/NAME/N      rows, each a line with a JSON array of texts and nulls; binary values are in hex
//   pictures/NAME      the files
namespace linli::backup {

inline constexpr std::int64_t format_version = 1;

struct Column {
  std::string name;
  bool is_binary = false;
  friend bool operator==(const Column&, const Column&) = default;
};
BOOST_DESCRIBE_STRUCT(Column, (), (name, is_binary))

struct Table {
  std::string name;
  std::vector<Column> columns;
  std::int64_t next_id = 0;  // So that the id of a deleted row is not used again.
};
BOOST_DESCRIBE_STRUCT(Table, (), (name, columns, next_id))

struct Manifest {
  std::int64_t format = format_version;
  std::int64_t schema = 0;
  std::string site;
  std::vector<Table> tables;
};
BOOST_DESCRIBE_STRUCT(Manifest, (), (format, schema, site, tables))

struct Totals {
  std::int64_t rows = 0;
  std::int64_t pictures = 0;
};
using OnProgress = std::function<void(const Totals& so_far)>;

// Without the record of migrations, and without generated columns.
std::vector<Table> tables_in(sql::Connection& db);

}  // namespace linli::backup
