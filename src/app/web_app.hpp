#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "core/result.hpp"
#include "platform/http/message.hpp"

namespace linli::app {

// The built web app, read into memory at the start. Thread-safe.
class WebApp {
 public:
  // A folder that is missing gives an app that says so.
  explicit WebApp(const std::filesystem::path& folder);

  bool is_built() const { return files_.contains("index.html"); }

  // A path that is no file and has no extension is one of the app's own screens.
  Result<http::Response> serve(const std::string& path, const http::Request& request) const;

 private:
  struct File {
    std::string bytes;
    std::string tag;
  };

  std::map<std::string, File> files_;
};

}  // namespace linli::app
