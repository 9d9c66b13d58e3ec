#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "core/header_lines.hpp"
#include "core/result.hpp"
#include "core/task.hpp"

namespace linli::http {

// An IPv6 address, or an IPv4 one mapped into that space.
using IpAddress = std::array<unsigned char, 16>;

// Holds only the headers that something reads.
struct Request {
  IpAddress peer{};
  std::string id;
  std::string method;
  std::string target;
  std::string authorization;
  std::string forwarded_for;
  std::string content_type;
  std::string if_none_match;
  std::string device;  // What the web app calls this browser.
  bool wants_english = false;
  bool accepts_gzip = false;
  std::string body;
  std::string_view spooled_body;  // In its place for most uploads: a file on disk, until the handler returns.
  std::string all_headers;        // As "Name:value" lines. Empty unless the route's trait asks for them.

  // The first of that name, in any case, or the empty text. For routes with Trait::raw_body or reads_headers.
  std::string_view header(std::string_view name) const { return header_in(all_headers, name); }
  std::string_view whole_body() const { return spooled_body.empty() ? body : spooled_body; }
};

struct Response {
  unsigned status = 200;
  std::string_view content_type = "application/json; charset=utf-8";
  std::string headers;  // Further ones, each ending in CRLF.
  std::string body;
  // For a body too large to hold. It is asked for the next part whenever the client has taken the last, and
  // gives the empty text at the end. It outlives the handler. If it throws, the client sees a broken reply.
  std::function<Task<std::string>()> rest_of_body = nullptr;
};

// The one place where a refusal becomes a status and an envelope.
void write_refusal(Response& response, const Refusal& refusal, bool english);

inline std::unexpected<Refusal> unavailable() {
  return refuse("unavailable", "服务暂时不可用，请稍后再试", "The service is unavailable; try again shortly",
                Refusal::Kind::unavailable);
}

inline std::unexpected<Refusal> too_many_uploads_at_once() {
  return refuse("too_many_requests", "同时上传的文件太多，请等前面的传完",
                "You have too many uploads under way; wait for one to finish", Refusal::Kind::flooding);
}

}  // namespace linli::http
