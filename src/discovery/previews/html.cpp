#include "discovery/previews/html.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <memory>

#include "core/fold.hpp"
#include "core/text.hpp"

namespace linli::previews {
namespace {

// On one line, and safe both between tags and within an attribute's quotes.
std::string escaped(std::string_view text) {
  const std::unique_ptr<char, decltype(&g_free)> safe(g_markup_escape_text(tidy(text).c_str(), -1), g_free);
  return safe.get();
}

// Empty unless it is a picture of the site's or on the web.
std::string absolute(std::string_view address, std::string_view origin) {
  if (address.starts_with("https://") || address.starts_with("http://")) return std::string(address);
  return address.starts_with('/') ? fmt::format("{}{}", origin, address) : "";
}

}  // namespace

std::string head_of(const Preview& preview, std::string_view site_name, std::string_view origin) {
  constexpr std::size_t longest_description = 120;
  const std::string description(first_characters(tidy(preview.description), longest_description));
  const std::string url = fmt::format("{}/app/{}", origin, preview.path);

  std::string head = fmt::format(R"(<title>{} · {}</title><link rel="canonical" href="{}">)",
                                 escaped(preview.title), escaped(site_name), escaped(url));
  const auto add = [&](std::string_view attribute, std::string_view name, std::string_view content) {
    if (!content.empty())
      head += fmt::format(R"(<meta {}="{}" content="{}">)", attribute, name, escaped(content));
  };
  add("name", "description", description);
  add("name", "robots", preview.is_worth_listing ? "" : "noindex");
  add("property", "og:type", "website");
  add("property", "og:site_name", site_name);
  add("property", "og:url", url);
  add("property", "og:title", preview.title);
  add("property", "og:description", description);
  add("property", "og:image", absolute(trim(split(preview.pictures, ",").front()), origin));
  return head;
}

std::string sitemap_of(const std::vector<std::string>& paths, std::string_view origin) {
  const std::string app = escaped(origin) + "/app/";
  std::string xml =
      R"(<?xml version="1.0" encoding="UTF-8"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">)";
  for (const std::string& path : paths) xml += fmt::format("\n<url><loc>{}{}</loc></url>", app, path);
  return xml + "\n</urlset>\n";
}

}  // namespace linli::previews
