#include "social/likes/model.hpp"

#include "core/text.hpp"

namespace linli::likes {

Like Like::parse(std::string_view text) {
  const auto numbers = split_integers(text);
  return {{numbers.at(0)}, {numbers.at(1)}, numbers.at(2) != 0, numbers.at(3), numbers.at(4), numbers.at(5)};
}

}  // namespace linli::likes
