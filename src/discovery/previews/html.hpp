#pragma once

#include <string>
#include <vector>

namespace linli::previews {

// What a chat or a search engine shows of a page. All of it is plain text.
struct Preview {
  std::string path;  // Under /app/.
  std::string title;
  std::string description;
  std::string pictures;  // Addresses with commas between, of which it takes the first.
  bool is_worth_listing = true;
};

// `origin` is like https://example.com.

// The tags for a page's <head>, its title among them.
std::string head_of(const Preview& preview, std::string_view site_name, std::string_view origin);
std::string sitemap_of(const std::vector<std::string>& paths, std::string_view origin);

}  // namespace linli::previews
