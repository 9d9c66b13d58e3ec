#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdlib>
#include <iostream>

#include "core/log.hpp"
#include "platform/images/images.hpp"
#include "support/servers.hpp"

// The x265 encoder, with which the tests make their HEIC pictures, leaks a kilobyte. Linli only decodes.
// NOLINTNEXTLINE(bugprone-reserved-identifier): LeakSanitizer looks for this name.
extern "C" const char* __lsan_default_suppressions() {
  return "leak:libx265.so\n";
}

int main(int argc, char** argv) {
  linli::images::draw_if_child(argc, argv);
  testing::InitGoogleTest(&argc, argv);
  std::signal(SIGPIPE, SIG_IGN);
  setenv("RC_PARAMS", "seed=20220101 max_success=200", 0);
  const char* level = std::getenv("LINLI_LOG_LEVEL");
  linli::log::start(linli::log::parse_level(level != nullptr ? level : "error").value());

  // A crowd needs two descriptors a head, as both ends are in this process.
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);

  const int result = RUN_ALL_TESTS();
  linli::test::stop_shared_servers();
  const auto& tests = *testing::UnitTest::GetInstance();
  std::cout << tests.successful_test_count() << " passed, " << tests.failed_test_count() << " failed\n";
  return result;
}
