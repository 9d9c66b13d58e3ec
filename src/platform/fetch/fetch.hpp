#pragma once

#include <string>
#include <vector>

#include <optional>
#include "core/clock.hpp"
#include "core/header_lines.hpp"
#include "core/scratch_file.hpp"

// Outgoing HTTP and HTTPS. It blocks, so it belongs on a WorkPool.
namespace linli::fetch {

// For Amazon's signature, version 4.
struct Signer {
  std::string scope;  // Like aws:amz:REGION:SERVICE.
  std::string key_id;
  std::string key_secret;
};

struct Request {
  std::string method = "GET";
  std::string url;
  std::vector<std::string> headers;  // Each as "Name: value".
  std::string body;
  Millis timeout{5000};
  std::size_t max_reply_bytes = 1 << 20;
  std::optional<Signer> signer;
  const ScratchFile* download_to = nullptr;  // It then gets the reply's body.
};

struct Reply {
  long status = 0;
  std::string body;
  std::string headers = {};  // As lines.

  std::string_view header(std::string_view name) const { return header_in(headers, name); }
};

// Follows no redirect and never sends twice. Throws Unavailable if no whole reply comes, whatever its status.
Reply send(const Request& request);

using Fields = std::vector<std::pair<std::string, std::string>>;

// As a query or a form's body. Everything but letters, digits and -._~ is escaped.
std::string encode(const Fields& fields);
// Empty if the text is not a form.
Fields decode(std::string_view form);
// As encode(), but slashes stay.
std::string encode_path(std::string_view path);

// With its port, if it names one. For messages too, since the rest of an address may be a secret.
std::string host_of(std::string_view url);

}  // namespace linli::fetch
