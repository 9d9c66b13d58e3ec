#include "discovery/blog_index/packed_row.hpp"

namespace linli::blog_index::packed_row {
namespace {

constexpr std::size_t tag_bytes = 3;
constexpr std::size_t place_bytes = 2;

void put_number(std::string& bytes, std::size_t number, std::size_t width) {
  while (width-- > 0) bytes += static_cast<char>(number >> (8 * width));
}

std::uint32_t take_number(std::string_view& bytes, std::size_t width) {
  std::uint32_t number = 0;
  for (const char byte : bytes.substr(0, width)) number = (number << 8U) | static_cast<unsigned char>(byte);
  bytes = bytes.substr(width);
  return number;
}

struct Entry {
  Tag tag = 0;
  std::string_view packed_places;

  std::vector<Place> places() const {
    std::vector<Place> all(packed_places.size() / place_bytes);
    std::string_view rest = packed_places;
    for (Place& place : all) place = static_cast<Place>(take_number(rest, place_bytes));
    return all;
  }
};

Entry take_entry(std::string_view& bytes) {
  const Tag tag = take_number(bytes, tag_bytes);
  const std::size_t size = take_number(bytes, place_bytes) * place_bytes;
  const Entry entry{tag, bytes.substr(0, size)};
  bytes = bytes.substr(size);
  return entry;
}

}  // namespace

std::string pack(const Lists& lists) {
  std::string bytes;
  for (const auto& [tag, places] : lists) {
    if (places.empty()) continue;
    put_number(bytes, tag, tag_bytes);
    put_number(bytes, places.size(), place_bytes);
    for (const Place place : places) put_number(bytes, place, place_bytes);
  }
  return bytes;
}

Lists unpack(std::string_view bytes) {
  Lists lists;
  while (!bytes.empty()) {
    const Entry entry = take_entry(bytes);
    lists.emplace_hint(lists.end(), entry.tag, entry.places());
  }
  return lists;
}

std::vector<Place> places_of(Tag tag, std::string_view bytes) {
  while (!bytes.empty()) {
    if (const Entry entry = take_entry(bytes); entry.tag == tag) return entry.places();
  }
  return {};
}

}  // namespace linli::blog_index::packed_row
