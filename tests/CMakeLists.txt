find_package(GTest REQUIRED GLOBAL)
find_package(rapidcheck REQUIRED GLOBAL)

# Tests wait on servers, so optimising them would only slow the build. And a test gives only the parts of a
# call that matter to it.
add_compile_options(-O0 -Wno-missing-field-initializers)

# The real servers, and the fault drill that strikes them.
file(GLOB rig_sources CONFIGURE_DEPENDS "rig/*.cpp" "drill/*.cpp")
list(FILTER rig_sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
add_library(linli_rig STATIC ${rig_sources})
add_dependencies(linli_rig linli)
target_include_directories(linli_rig PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(linli_rig PUBLIC linli_app Boost::json)
set_target_properties(linli_rig PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_executable(linli_drill drill/main.cpp)
target_link_libraries(linli_drill PRIVATE linli_rig CLI11::CLI11)

# A module's tests lie beside it; those of the whole program lie here. One binary shares one pair of servers.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*_test.cpp" "*_test.cpp" "support/*.cpp"
                                           "town.cpp")
add_executable(linli_tests ${test_sources})
target_link_libraries(linli_tests PRIVATE linli_rig GTest::gmock rapidcheck OpenSSL::Crypto PkgConfig::vips)
# Compiled in groups that go by a file's name, so that a new file changes only its own.
set_target_properties(linli_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS test_sources)
  cmake_path(GET source FILENAME name)
  string(MD5 digest "${name}")
  string(SUBSTRING "${digest}" 0 4 digest)
  math(EXPR group "0x${digest} % 8")
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
endforeach()

# Every preset lists the fuzz targets, for the linter; only that with the sanitizers can run them.
file(GLOB fuzz_sources CONFIGURE_DEPENDS "fuzz/*.cpp")
add_executable(linli_fuzz EXCLUDE_FROM_ALL ${fuzz_sources})
target_include_directories(linli_fuzz PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(linli_fuzz PRIVATE linli_app)
target_link_options(linli_fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(linli_fuzz PROPERTIES UNITY_BUILD ON)
