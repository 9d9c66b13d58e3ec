#pragma once

#include <optional>
#include <string_view>

#include "core/letters.hpp"

namespace linli::catalogue {

// How what was typed stands for a part of a text, from the surest to the least sure.
enum class Way {
  literal,    // 红灯笼
  spelled,    // hongdenglong, also with characters mixed in, or cut short
  homophone,  // 红灯龙: at least half of its characters are right, and the others sound right
  hinted      // hdl; at the start of a text also hongdl, and honden with the sounds that dialects mix up
};

struct Occurrence {
  Way way{};
  std::size_t begin = 0;
  std::size_t end = 0;
};

inline bool has_latin(std::u16string_view letters) {
  return letters.find_first_of(u"abcdefghijklmnopqrstuvwxyz") != Letters::npos;
}

// Whether the typed letters begin with that syllable, or are its beginning.
inline bool spells(std::u16string_view pinyin, std::u16string_view typed) {
  return typed.starts_with(pinyin) || pinyin.starts_with(typed);
}

// What is sought in texts.
class Phrase {
 public:
  explicit Phrase(Letters letters) : letters_(std::move(letters)), is_pinyin_(has_latin(letters_)) {}

  const Letters& letters() const { return letters_; }
  std::size_t size() const { return letters_.size(); }
  bool may_be_pinyin() const { return is_pinyin_; }

  // The first of the surest way.
  std::optional<Occurrence> find_in(std::u16string_view text) const;
  // The most letters that both have in the same order.
  std::size_t letters_in_common(std::u16string_view text) const;

 private:
  Letters letters_;
  bool is_pinyin_;
};

}  // namespace linli::catalogue
