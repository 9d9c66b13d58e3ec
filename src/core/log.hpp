#pragma once

#include <fmt/core.h>

#include <optional>
#include <string>
#include <string_view>

// Logs go to standard error. This header keeps spdlog's out of every other file.
namespace linli::log {

enum class Level { debug, info, warn, error };

std::optional<Level> parse_level(std::string_view name);

enum class Format { text, json };

void start(Level threshold, Format format = Format::text);
bool enabled(Level level);

// Masks phone numbers, tokens and the passwords in URLs, and flattens control characters. Every line passes
// through it, since a server's error message may quote the data that it refused.
std::string redact(std::string_view line);

void write(Level level, fmt::string_view format, fmt::format_args args);

template <class... Args>
void debug(fmt::format_string<Args...> format, Args&&... args) {
  write(Level::debug, format, fmt::make_format_args(args...));
}

template <class... Args>
void info(fmt::format_string<Args...> format, Args&&... args) {
  write(Level::info, format, fmt::make_format_args(args...));
}

template <class... Args>
void warn(fmt::format_string<Args...> format, Args&&... args) {
  write(Level::warn, format, fmt::make_format_args(args...));
}

template <class... Args>
void error(fmt::format_string<Args...> format, Args&&... args) {
  write(Level::error, format, fmt::make_format_args(args...));
}

}  // namespace linli::log
