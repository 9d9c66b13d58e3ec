find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# A module's tests lie beside it; those of the whole program lie here. One binary shares one pair of servers.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*_test.cpp" "*.cpp")
add_executable(linli_tests ${test_sources})
add_dependencies(linli_tests linli)
target_include_directories(linli_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(linli_tests PRIVATE linli_app Boost::json GTest::gmock rapidcheck OpenSSL::Crypto PkgConfig::vips)
set_target_properties(linli_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)

# Tests wait on servers, so optimising them would only slow the build.
target_compile_options(linli_tests PRIVATE -O0)
# A test gives only the parts of a call that matter to it.
target_compile_options(linli_tests PRIVATE -Wno-missing-field-initializers)
