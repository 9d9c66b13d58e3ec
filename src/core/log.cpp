#include "core/log.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <spdlog/pattern_formatter.h>
#include <algorithm>
#include <array>
#include <boost/json/serialize.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <cctype>
#include <memory>

namespace linli::log {
namespace {

spdlog::level::level_enum to_spdlog(Level level) {
  constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                              spdlog::level::err};
  return levels.at(static_cast<std::size_t>(level));
}

// The pattern flag for a message as a JSON string.
class QuotedMessage final : public spdlog::custom_flag_formatter {
 public:
  void format(const spdlog::details::log_msg& message, const std::tm& /*time*/,
              spdlog::memory_buf_t& out) override {
    const std::string text =
        boost::locale::conv::utf_to_utf<char>(message.payload.begin(), message.payload.end());
    out.append(boost::json::serialize(boost::json::string_view(text)));
  }
  std::unique_ptr<custom_flag_formatter> clone() const override { return std::make_unique<QuotedMessage>(); }
};

void mask_url_passwords(std::string& text) {
  for (std::size_t start = text.find("://"); start != std::string::npos;
       start = text.find("://", start + 1)) {
    const std::size_t colon = text.find(':', start + 1);
    const std::size_t at = text.rfind('@', text.find(' ', start));
    if (at != std::string::npos && colon < at) text.replace(colon + 1, at - colon - 1, "***");
  }
}

// Calls mask(first, last) for each longest run of characters that belong.
template <class Belongs, class Mask>
void for_each_run(std::string& text, Belongs belongs, Mask mask) {
  for (auto first = std::ranges::find_if(text, belongs); first != text.end();) {
    const auto last = std::find_if_not(first, text.end(), belongs);
    mask(first, last);
    first = std::find_if(last, text.end(), belongs);
  }
}

}  // namespace

std::optional<Level> parse_level(std::string_view name) {
  constexpr std::array<std::string_view, 4> names{"debug", "info", "warn", "error"};
  const auto* found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Level>(found - names.begin());
}

void start(Level threshold, Format format) {
  auto logger =
      std::make_shared<spdlog::logger>("linli", std::make_shared<spdlog::sinks::stderr_color_sink_mt>());
  auto formatter = std::make_unique<spdlog::pattern_formatter>();
  formatter->add_flag<QuotedMessage>('q').set_pattern(
      format == Format::json ? R"({"time":"%Y-%m-%dT%H:%M:%S.%e%z","level":"%l","message":%q})"
                             : "%Y-%m-%dT%H:%M:%S.%e%z %^%l%$ %v");
  logger->set_formatter(std::move(formatter));
  logger->set_level(to_spdlog(threshold));
  spdlog::set_default_logger(std::move(logger));
}

bool enabled(Level level) {
  return spdlog::should_log(to_spdlog(level));
}

std::string redact(std::string_view line) {
  std::string text(line);
  std::ranges::replace_if(text, [](unsigned char c) { return std::iscntrl(c) != 0; }, ' ');
  mask_url_passwords(text);
  for_each_run(
      text, [](unsigned char c) { return std::isxdigit(c) != 0; },
      [](auto first, auto last) {
        if (last - first == 32) std::fill(first, last, '*');
      });
  for_each_run(
      text, [](unsigned char c) { return std::isdigit(c) != 0; },
      [](auto first, auto last) {
        const std::string_view digits(first, last);
        if ((digits.size() == 11 && digits.starts_with('1')) ||
            (digits.size() == 13 && digits.starts_with("861"))) {
          std::fill(last - 8, last - 4, '*');
        }
      });
  return text;
}

void write(Level level, fmt::string_view format, fmt::format_args args) {
  if (!enabled(level)) return;
  const std::string line = redact(fmt::vformat(format, args));
  spdlog::default_logger_raw()->log(to_spdlog(level), spdlog::string_view_t(line));
}

}  // namespace linli::log
