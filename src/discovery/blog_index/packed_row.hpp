#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// The stored form of a row of blog_gram. For each of its grams it has the gram's tag in three bytes, the
// number of its blogs in two, and then two for each blog's place in the block. The high byte comes first.
namespace linli::blog_index::packed_row {

using Tag = std::uint32_t;
using Place = std::uint16_t;
using Lists = std::map<Tag, std::vector<Place>>;

// It leaves out a gram without blogs.
std::string pack(const Lists& lists);
Lists unpack(std::string_view bytes);
// Of one gram, without unpacking the others.
std::vector<Place> places_of(Tag tag, std::string_view bytes);

}  // namespace linli::blog_index::packed_row
