# The libraries' headers that nearly every module includes are parsed once, which saves a sixth of a cold build.
# scripts/lint does without them, and so finds a file that forgets an include.
add_library(linli_precompiled OBJECT)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/precompiled.cpp" CONTENT "")
target_sources(linli_precompiled PRIVATE "${PROJECT_BINARY_DIR}/generated/precompiled.cpp")
target_link_libraries(linli_precompiled PRIVATE Boost::headers fmt::fmt)
target_precompile_headers(linli_precompiled PRIVATE
  <algorithm> <chrono> <deque> <expected> <filesystem> <functional> <map> <memory> <optional> <ranges> <set>
  <span> <string> <unordered_map> <variant> <vector>
  <boost/asio/awaitable.hpp> <boost/asio/io_context.hpp> <boost/asio/use_awaitable.hpp> <boost/describe.hpp>
  <boost/mp11/algorithm.hpp> <cctz/time_zone.h> <fmt/format.h>)
# The result names its own path, so ccache must not hand it to another checkout. Without a time in it, it is
# the same in every build of this one, and what is compiled with it stays cached.
set_target_properties(linli_precompiled PROPERTIES CXX_COMPILER_LAUNCHER "")
target_compile_options(linli_precompiled PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
