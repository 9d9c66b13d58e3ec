#pragma once

#include <cstdint>
#include <optional>

#include "core/result.hpp"

namespace linli {

// A thing's revision rises with each edit. `seen` is the one that an editor started from, if they said so.
// Call it under the row's lock, and only for an edit that changes something: one that was saved, but whose
// reply was lost, then succeeds when it is sent again.
inline Result<> check_revision(std::optional<std::int64_t> seen, std::int64_t present) {
  if (!seen || *seen == present) return {};
  return refuse("edited_meanwhile", "内容在你编辑期间已被修改，请查看最新内容后再保存",
                "It was changed while you were editing; look at the latest and save again");
}

}  // namespace linli
