#pragma once

#include <cstddef>

#include "core/clock.hpp"

namespace linli::http {

struct ServerOptions {
  std::size_t max_header_bytes = 0;
  std::size_t max_body_bytes = 0;
  std::size_t max_upload_bytes = 0;
  std::size_t max_file_bytes = 0;
  std::size_t max_connections = 0;
  std::size_t max_connections_per_address = 0;
  std::size_t max_uploads_per_user = 0;
  Millis transfer_timeout{};  // For the whole of a request to arrive, and for its reply to leave.
  Millis idle_timeout{};      // Between the requests of a connection.
  Millis idle_grace{100};     // At shutdown, when a request may already be on its way.
};

}  // namespace linli::http
