#pragma once

#include <boost/describe/enum.hpp>

#include "core/work_pool.hpp"
#include "platform/events/topic.hpp"
#include "platform/http/message.hpp"
#include "platform/runtime/runtime.hpp"
#include "platform/storage/storage.hpp"

namespace linli::http {
class Routes;
}

namespace linli::pictures {

struct Options {
  std::size_t max_bytes = 0;
  std::int64_t max_megapixels = 0;
  std::size_t max_decoding_bytes = 0;
  std::size_t max_stored_bytes = 0;
  std::int64_t uploads_per_day = 0;
  std::int64_t stored_bytes_per_day = 0;
  Millis kept_unused{};
  std::string public_url;  // When set, readers are sent there for the files.
};

// What all threads share. Serving has a pool of its own, so that it never waits behind drawing.
struct Studio {
  explicit Studio(std::unique_ptr<storage::Storage> place) : storage(std::move(place)) {}

  std::unique_ptr<storage::Storage> storage;
  WorkPool drawing{"uploads", 1, 32};
  WorkPool files{"pictures", 4, 2048};
};

enum class Size { full, thumbnail };
BOOST_DESCRIBE_ENUM(Size, full, thumbnail)

class Service {
 public:
  Service(Runtime runtime, Studio& studio, Options options)
      : runtime_(runtime), studio_(studio), options_(std::move(options)) {}

  // Gives the picture's address under /imgs.
  Task<Result<std::string>> upload(UserId user, const http::Request& request);
  Task<Result<>> remove(UserId user, std::string address);
  Task<Result<http::Response>> serve(std::string name, Size size, std::string_view if_none_match);

  // For an import: stores a picture under the name that it has. Returns false if that is taken.
  Task<Result<bool>> adopt(std::string name, std::size_t size, std::function<std::string()> read);

  // Deletes the uploads that nothing has used for a while.
  Task<> sweep();
  std::vector<events::Topic> topics();

 private:
  struct Drawn {
    std::string full;
    std::string thumbnail;
  };

  std::unexpected<Refusal> too_large() const;
  Result<Drawn> draw(std::string_view bytes) const;
  Task<> put(const std::string& name, const Drawn& drawn);
  Task<> delete_files(std::span<const std::string> names);

  Runtime runtime_;
  Studio& studio_;
  const Options options_;
};

void add_routes(http::Routes& routes, Service& pictures);

}  // namespace linli::pictures
