#include "platform/sql/statement.hpp"

#include <mysql.h>

#include <cassert>

#include "platform/sql/errors.hpp"

namespace linli::sql {
namespace {

MYSQL_BIND bind_parameter(Value& value) {
  MYSQL_BIND bind{};
  if (auto* integer = std::get_if<std::int64_t>(&value)) {
    bind.buffer_type = MYSQL_TYPE_LONGLONG;
    bind.buffer = integer;
  } else if (auto* number = std::get_if<double>(&value)) {
    bind.buffer_type = MYSQL_TYPE_DOUBLE;
    bind.buffer = number;
  } else if (auto* text = std::get_if<std::string>(&value)) {
    bind.buffer_type = MYSQL_TYPE_STRING;
    bind.buffer = text->data();
    bind.buffer_length = text->size();
  } else {
    bind.buffer_type = MYSQL_TYPE_NULL;
  }
  return bind;
}

// Where the driver puts one column of each row in turn.
struct Column {
  Value buffer;
  unsigned long length = 0;
  my_bool is_null = 0;

  MYSQL_BIND bind(const MYSQL_FIELD& field) {
    switch (field.type) {
      case MYSQL_TYPE_TINY:
      case MYSQL_TYPE_SHORT:
      case MYSQL_TYPE_INT24:
      case MYSQL_TYPE_LONG:
      case MYSQL_TYPE_LONGLONG:
        buffer = std::int64_t{0};
        break;
      case MYSQL_TYPE_FLOAT:
      case MYSQL_TYPE_DOUBLE:
        buffer = 0.0;
        break;
      default:
        // The slack is for dates, whose text is longer than the binary form that was measured.
        buffer = std::string(field.max_length + 64, '\0');
    }
    MYSQL_BIND bind = bind_parameter(buffer);
    bind.length = &length;
    bind.is_null = &is_null;
    return bind;
  }

  Value read() const {
    if (is_null != 0) return {};
    if (const auto* text = std::get_if<std::string>(&buffer)) return text->substr(0, length);
    return buffer;
  }
};

}  // namespace

void Statement::Close::operator()(MYSQL_STMT* handle) const {
  mysql_stmt_close(handle);
}

Statement::Statement(MYSQL* connection, std::string_view text) : handle_(mysql_stmt_init(connection)) {
  if (!handle_) throw std::bad_alloc();
  const my_bool measure_columns = 1;
  mysql_stmt_attr_set(handle_.get(), STMT_ATTR_UPDATE_MAX_LENGTH, &measure_columns);
  check(mysql_stmt_prepare(handle_.get(), text.data(), text.size()) != 0);
}

Outcome Statement::run(std::span<Value> parameters) {
  assert(parameters.size() == mysql_stmt_param_count(handle_.get()));
  std::vector<MYSQL_BIND> binds;
  binds.reserve(parameters.size());
  for (Value& parameter : parameters) binds.push_back(bind_parameter(parameter));
  if (!binds.empty()) check(mysql_stmt_bind_param(handle_.get(), binds.data()) != 0);
  check(mysql_stmt_execute(handle_.get()) != 0);

  if (mysql_stmt_field_count(handle_.get()) > 0) return {.rows = fetch_rows()};
  return {.matched_rows = static_cast<std::int64_t>(mysql_stmt_affected_rows(handle_.get())),
          .inserted_id = static_cast<std::int64_t>(mysql_stmt_insert_id(handle_.get()))};
}

std::vector<Row> Statement::fetch_rows() {
  check(mysql_stmt_store_result(handle_.get()) != 0);
  const std::unique_ptr<MYSQL_RES, decltype(&mysql_free_result)> layout(
      mysql_stmt_result_metadata(handle_.get()), mysql_free_result);
  const std::span fields(mysql_fetch_fields(layout.get()), mysql_num_fields(layout.get()));

  std::vector<Column> columns(fields.size());
  std::vector<MYSQL_BIND> binds(fields.size());
  for (std::size_t i = 0; i < fields.size(); ++i) binds[i] = columns[i].bind(fields[i]);
  check(mysql_stmt_bind_result(handle_.get(), binds.data()) != 0);

  std::vector<Row> rows;
  rows.reserve(mysql_stmt_num_rows(handle_.get()));
  for (int status = 0; (status = mysql_stmt_fetch(handle_.get())) != MYSQL_NO_DATA;) {
    if (status == MYSQL_DATA_TRUNCATED) throw std::range_error("MySQL: a column's value is out of range");
    check(status != 0);
    Row& row = rows.emplace_back();
    row.reserve(columns.size());
    for (const Column& column : columns) row.push_back(column.read());
  }
  mysql_stmt_free_result(handle_.get());
  return rows;
}

void Statement::check(bool failed) const {
  if (!failed) return;
  throw_error(mysql_stmt_errno(handle_.get()), mysql_stmt_sqlstate(handle_.get()),
              mysql_stmt_error(handle_.get()));
}

}  // namespace linli::sql
