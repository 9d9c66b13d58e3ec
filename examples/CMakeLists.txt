# The feature of docs/adding-a-feature.md, added by that page's steps to a second copy of the tests' program.
if(TARGET linli_social_footprints)
  return()  # Someone has followed the page, so it is part of Linli itself.
endif()

# The line of CMake.
linli_module(social/footprints
  USES core platform/sql platform/http common/module people/accounts shops/shops OWNS footprint)

# The migration, under the next number.
file(GLOB migrations "${PROJECT_SOURCE_DIR}/migrations/*.sql")
list(LENGTH migrations count)
math(EXPR next "${count} + 1")
set(added_migrations "${CMAKE_CURRENT_BINARY_DIR}/migration_${next}")
configure_file(footprints.sql "${added_migrations}/${next}_footprints.sql" COPYONLY)
linli_check_tables("${PROJECT_SOURCE_DIR}/migrations" "${added_migrations}")

# The wiring. The linker takes this copy, and the migrations below, in place of those in linli_app.
set(include_line [[#include "social/footprints/module.hpp"]])
set(install_line [[footprints::install(runtime),]])
file(READ "${PROJECT_SOURCE_DIR}/src/app/wiring.cpp" wiring)
string(REPLACE "lotteries::install(" "${install_line} lotteries::install(" wiring "${wiring}")
linli_write_generated(linli_example_tests/wiring.cpp "${include_line}\n${wiring}")

add_executable(linli_example_tests social/footprints/footprints_test.cpp $<TARGET_OBJECTS:linli_tests>
                                   "${PROJECT_BINARY_DIR}/generated/linli_example_tests/wiring.cpp")
linli_embed_migrations(linli_example_tests "${PROJECT_SOURCE_DIR}/migrations" "${added_migrations}")
target_compile_options(linli_example_tests PRIVATE -O0)
target_link_libraries(linli_example_tests PRIVATE linli_social_footprints
                                                  $<TARGET_PROPERTY:linli_tests,LINK_LIBRARIES>)
