#pragma once

#include "platform/runtime/runtime.hpp"

namespace linli::blogs {

// Tells some authors who has liked their blogs. Storing a like only marks its blog, and a round of this does
// a bounded amount of work, so a crowd of likers is not slowed: its notices come later, and fold more people.
Task<> tell_authors_of_likes(Runtime runtime);

}  // namespace linli::blogs
