// libFuzzer's entry. LINLI_FUZZ_TARGET chooses the target, so that all can share one program.

#include <cstdint>
#include <map>

#include "fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace linli::test::fuzz;
  static const std::map<std::string_view, void (*)(std::string_view)> targets{
      {"request", request}, {"hours", hours}, {"cursor", cursor}, {"url", url},
      {"sheet", sheet},     {"bill", bill},   {"text", text}};
  static const char* const chosen = std::getenv("LINLI_FUZZ_TARGET");
  targets.at(chosen != nullptr ? chosen : "")({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
