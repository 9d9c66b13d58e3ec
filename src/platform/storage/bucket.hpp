#pragma once

#include <cstdint>
#include <memory>

#include "platform/storage/storage.hpp"

namespace linli::storage {

struct BucketAccount {
  std::string endpoint;  // Without a final slash.
  std::string bucket;
  // In the host's name, in the path, or not at all, for an endpoint that is the bucket's own domain.
  enum class Addressing { virtual_host, path, domain } addressing = Addressing::virtual_host;
  std::string region;
  std::string key_id;
  std::string key_secret;
  std::int64_t cache_seconds = 0;  // How long those who read a file from the bucket itself may keep it.
};

// A bucket of any store that speaks Amazon S3's protocol.
std::unique_ptr<Storage> make_bucket(BucketAccount account);

}  // namespace linli::storage
