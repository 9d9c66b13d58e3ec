#include "platform/sql/connection.hpp"

#include <errmsg.h>
#include <fmt/core.h>
#include <fmt/format.h>
#include <mysql.h>
#include <mysqld_error.h>

namespace linli::sql {
namespace {

constexpr std::size_t max_prepared_statements = 128;

// Longer statements have lists whose length seldom repeats.
constexpr std::size_t max_reused_statement_bytes = 6144;

// The driver keeps over 100 bytes for each "?", so the lists of one connection could otherwise take 25 MB.
constexpr std::size_t max_prepared_parameters = 6000;

std::string_view advice_for(unsigned code) {
  switch (code) {
    case ER_ACCESS_DENIED_ERROR:
    case ER_ACCESS_DENIED_NO_PASSWORD_ERROR:
      return "check the user and password in the URL";
    case ER_DBACCESS_DENIED_ERROR:
      return "grant the user all privileges on that database";
    case CR_SSL_CONNECTION_ERROR:
      return "check that the server has TLS, and the options tls and ca in the URL";
    case ER_BAD_DB_ERROR:
    case ER_WRONG_DB_NAME:
      return "check the database name in the URL";
    default:
      return "start the server, or correct the host and port in the URL";
  }
}

Connection connect_or_create(const Address& address, std::chrono::seconds timeout, IfMissing if_missing) {
  try {
    return {address, timeout};
  } catch (const Failure& failure) {
    if (failure.code() != ER_BAD_DB_ERROR || if_missing == IfMissing::fail) throw;
  }
  Address server = address;
  server.database.clear();
  Connection(server, timeout)
      .execute_plain(
          fmt::format("CREATE DATABASE IF NOT EXISTS `{}` CHARACTER SET utf8mb4", address.database));
  return {address, timeout};
}

}  // namespace

void Connection::Close::operator()(MYSQL* handle) const {
  mysql_close(handle);
}

Connection::Connection(const Address& address, std::chrono::seconds timeout) : handle_(mysql_init(nullptr)) {
  if (!handle_) throw std::bad_alloc();
  const auto timeout_seconds = static_cast<unsigned>(timeout.count());
  for (const auto option : {MYSQL_OPT_READ_TIMEOUT, MYSQL_OPT_WRITE_TIMEOUT})
    mysql_options(handle_.get(), option, &timeout_seconds);
  // Shorter, since failing to connect is how a pool tells a frozen server from a slow statement.
  const unsigned connect_seconds = (timeout_seconds + 2) / 3;
  mysql_options(handle_.get(), MYSQL_OPT_CONNECT_TIMEOUT, &connect_seconds);
  const my_bool encrypt = address.tls != Address::Tls::off ? 1 : 0;
  const my_bool verify = address.tls == Address::Tls::verify ? 1 : 0;
  mysql_options(handle_.get(), MYSQL_OPT_SSL_ENFORCE, &encrypt);
  mysql_options(handle_.get(), MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &verify);
  if (!address.authority.empty()) mysql_options(handle_.get(), MYSQL_OPT_SSL_CA, address.authority.c_str());
  // Left to itself, the driver takes "localhost" for the system's socket and ignores the port.
  const unsigned protocol = address.socket.empty() ? MYSQL_PROTOCOL_TCP : MYSQL_PROTOCOL_SOCKET;
  mysql_options(handle_.get(), MYSQL_OPT_PROTOCOL, &protocol);
  const unsigned local_files = 0;
  mysql_options(handle_.get(), MYSQL_OPT_LOCAL_INFILE, &local_files);
  mysql_options(handle_.get(), MYSQL_SET_CHARSET_NAME, "utf8mb4");

  const auto or_null = [](const std::string& text) { return text.empty() ? nullptr : text.c_str(); };
  if (mysql_real_connect(handle_.get(), address.host.c_str(), address.user.c_str(), address.password.c_str(),
                         or_null(address.database), address.port, or_null(address.socket),
                         CLIENT_FOUND_ROWS) == nullptr) {
    fail();
  }
  // The driver goes on in the clear with a server that offers no TLS.
  if (encrypt != 0 && mysql_get_ssl_cipher(handle_.get()) == nullptr)
    throw Failure("MySQL: the server offers no TLS", CR_SSL_CONNECTION_ERROR);
  execute_plain(
      fmt::format("SET time_zone = '+00:00', sql_mode = 'TRADITIONAL', autocommit = 1, "
                  "innodb_lock_wait_timeout = {}",
                  timeout_seconds));
  execute_plain("SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED");
}

void Connection::execute_plain(std::string_view text) {
  if (mysql_real_query(handle_.get(), text.data(), text.size()) != 0) fail();
}

void Connection::stream(std::string_view text, const std::function<void(const Row&)>& visit) {
  execute_plain(text);
  const std::unique_ptr<MYSQL_RES, decltype(&mysql_free_result)> result(mysql_use_result(handle_.get()),
                                                                        mysql_free_result);
  if (!result) fail();
  Row row(mysql_num_fields(result.get()));
  while (char** cells = mysql_fetch_row(result.get())) {
    const unsigned long* lengths = mysql_fetch_lengths(result.get());
    for (std::size_t i = 0; i < row.size(); ++i)
      row[i] = cells[i] != nullptr ? Value(std::string(cells[i], lengths[i])) : Value();
    visit(row);
  }
  if (mysql_errno(handle_.get()) != 0) fail();
}

Outcome Connection::run(std::string_view text, std::span<Value> parameters) {
  if (is_read_only_ && !text.starts_with("SELECT") && !text.starts_with("(SELECT"))
    throw std::logic_error("a job that was to read tried to write");
  if (text.size() > max_reused_statement_bytes) return Statement(handle_.get(), text).run(parameters);
  auto found = prepared_.find(text);
  if (found == prepared_.end()) {
    prepared_parameters_ += parameters.size();
    if (prepared_.size() >= max_prepared_statements || prepared_parameters_ > max_prepared_parameters) {
      prepared_.clear();
      prepared_parameters_ = parameters.size();
    }
    found = prepared_.emplace(text, Statement(handle_.get(), text)).first;
  }
  return found->second.run(parameters);
}

void Connection::fail() const {
  throw_error(mysql_errno(handle_.get()), mysql_sqlstate(handle_.get()), mysql_error(handle_.get()));
}

Connection open_database(const Address& address, std::chrono::seconds timeout, IfMissing if_missing) {
  try {
    return connect_or_create(address, timeout, if_missing);
  } catch (const Failure& failure) {
    throw SetupError(fmt::format("cannot open the database '{}' at {} ({}); {}", address.database,
                                 address.where(), failure.what(), advice_for(failure.code())));
  }
}

}  // namespace linli::sql
