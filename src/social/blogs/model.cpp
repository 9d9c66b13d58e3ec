#include "social/blogs/model.hpp"

#include <algorithm>
#include <initializer_list>

#include "core/text.hpp"

namespace linli::blogs {
namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

std::string replace_each(std::string_view text, std::initializer_list<Replacement> replacements) {
  std::string result;
  while (!text.empty()) {
    const auto* found = std::ranges::find_if(
        replacements, [&](const Replacement& one) { return text.starts_with(one.first); });
    const auto [from, to] =
        found != replacements.end() ? *found : Replacement(text.substr(0, 1), text.substr(0, 1));
    result += to;
    text.remove_prefix(from.size());
  }
  return result;
}

}  // namespace

Header header_of(const Blog& blog) {
  // Its other pages show the title as text, where an entity would be seen.
  std::string title = replace_each(blog.title, {{"<", "＜"}, {">", "＞"}});
  return {.id = blog.id,
          .shop_id = blog.shop_id,
          .user_id = blog.user_id,
          .title = std::move(title),
          .raw_title = blog.title,
          .images = blog.images,
          .comments = blog.comments,
          .create_time = blog.created_at,
          .update_time = blog.updated_at,
          .revision = blog.revision};
}

Body body_of(std::string_view text) {
  return {replace_each(text, {{"&", "&amp;"},
                              {"<", "&lt;"},
                              {">", "&gt;"},
                              {"\"", "&quot;"},
                              {"'", "&#39;"},
                              {"\r\n", "<br/>"},
                              {"\n", "<br/>"},
                              {"\r", "<br/>"}}),
          std::string(text)};
}

std::string excerpt_of(std::string_view text) {
  constexpr std::size_t length = 100;
  const std::string_view head = first_characters(text, length);
  return std::string(head) + (head.size() < text.size() ? "…" : "");
}

}  // namespace linli::blogs
