#pragma once

#include <cstddef>

#include "core/clock.hpp"

namespace linli::http {

// For one thread.
struct ServerOptions {
  std::size_t max_header_bytes = 0;
  std::size_t max_body_bytes = 0;
  std::size_t max_upload_bytes = 0;
  std::size_t max_file_bytes = 0;
  std::size_t max_connections = 0;
  std::size_t max_buffered_bytes = 0;  // Of requests and replies that wait for their clients.
  std::size_t max_spooled_bytes = 0;   // Of uploads, on disk.
  Millis transfer_timeout{};           // For the whole of a request to arrive, and for its reply to leave.
  Millis idle_timeout{};               // Between the requests of a connection.
  Millis idle_grace{100};              // At shutdown, when a request may already be on its way.
};

}  // namespace linli::http
