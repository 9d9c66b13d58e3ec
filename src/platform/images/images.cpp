#include "platform/images/images.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <thread>

#include "core/errors.hpp"
#include "core/log.hpp"
#include "core/scratch_file.hpp"
#include "core/text.hpp"
#include "platform/images/heif.hpp"
#include "platform/images/redraw.hpp"

namespace linli::images {
namespace {

// The child's arguments are this name, and the limits on megapixels, drawn bytes and seconds. It reads the
// picture from its standard input, and exits with an Outcome.
constexpr std::string_view child_name = "linli-draw";
constexpr int full_descriptor = 3;
constexpr int thumbnail_descriptor = 4;

constexpr std::chrono::milliseconds watch_pause{5};

struct ChildFiles {
  ScratchFile picture;
  ScratchFile full;
  ScratchFile thumbnail;
};

pid_t start_child(const ChildFiles& files, const Limits& limits) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, files.picture.descriptor(), STDIN_FILENO);
  // By way of 1 and 2, since a file's own descriptor may be the one that another is to get.
  posix_spawn_file_actions_adddup2(&actions, files.full.descriptor(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, files.thumbnail.descriptor(), STDERR_FILENO);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, full_descriptor);
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, thumbnail_descriptor);
  posix_spawn_file_actions_addclosefrom_np(&actions, thumbnail_descriptor + 1);
  // What a decoder warns of is the uploader's business, who gets a refusal.
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);

  // A group of its own keeps Ctrl-C from it, so that a server that stops can still answer.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  std::array words{std::string(child_name), std::to_string(limits.megapixels),
                   std::to_string(limits.drawn_bytes), std::to_string(limits.time.count())};
  std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(), words[3].data(), nullptr};
  pid_t child = 0;
  const int error = posix_spawn(&child, "/proc/self/exe", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw Unavailable("cannot start a process to draw a picture: " + std::generic_category().message(error));
  return child;
}

// Without the pages of files, which the kernel can take back.
std::size_t memory_of(pid_t process) {
  std::size_t reserved = 0;
  std::size_t resident = 0;
  std::size_t of_files = 0;
  std::ifstream(fmt::format("/proc/{}/statm", process)) >> reserved >> resident >> of_files;
  return (resident - of_files) * sysconf(_SC_PAGESIZE);
}

// Gives its status, or nothing if it had to be ended. A limit on address space would count what is only
// reserved, and would look like any other failure.
std::optional<int> wait_within(pid_t child, std::size_t memory_bytes) {
  bool is_too_large = false;
  int status = 0;
  pid_t ended = 0;
  while ((ended = waitpid(child, &status, WNOHANG)) == 0) {
    if (memory_of(child) > memory_bytes) {
      is_too_large = true;
      kill(child, SIGKILL);
    }
    std::this_thread::sleep_for(watch_pause);
  }
  if (ended < 0) throw Unavailable("cannot wait for the process that draws a picture");
  return is_too_large ? std::nullopt : std::optional(status);
}

std::unexpected<Refusal> damaged() {
  return refuse_field("file", "已损坏，无法读取", "is a damaged picture");
}

Result<> judge(std::optional<int> status, const Limits& limits) {
  if (!status) {
    return refuse_field(
        "file", fmt::format("需要超过 {} MB 内存才能读取，请缩小或转为 JPEG", limits.memory_bytes >> 20),
        fmt::format("takes more than {} MB of memory to read; make it smaller, or a JPEG",
                    limits.memory_bytes >> 20));
  }
  if (WIFSIGNALED(*status) && WTERMSIG(*status) == SIGALRM) {
    return refuse_field(
        "file", fmt::format("需要超过 {} 秒才能读取，请缩小或转为 JPEG", limits.time.count()),
        fmt::format("takes more than {} seconds to read; make it smaller, or a JPEG", limits.time.count()));
  }
  if (WIFSIGNALED(*status)) {
    log::warn("the process that drew a picture ended with signal {}", WTERMSIG(*status));
    return damaged();
  }
  switch (static_cast<Outcome>(WEXITSTATUS(*status))) {
    case Outcome::drawn:
      return {};
    case Outcome::damaged:
      return damaged();
    case Outcome::too_many_pixels:
      return refuse_field("file", fmt::format("不能超过 {} 万像素", limits.megapixels * 100),
                          fmt::format("may have at most {} megapixels", limits.megapixels));
    case Outcome::failed:
      break;
  }
  throw Unavailable(
      fmt::format("the process that draws a picture failed with code {}; is the disk of TMPDIR full?",
                  WEXITSTATUS(*status)));
}

std::string content_of(ScratchFile& file) {
  const auto bytes = file.map();
  return {bytes.begin(), bytes.end()};
}

Outcome work_as_child(const Limits& limits) try {
  alarm(static_cast<unsigned>(limits.time.count()));
  const rlimit no_dump{0, 0};
  setrlimit(RLIMIT_CORE, &no_dump);
  std::ofstream("/proc/self/oom_score_adj") << 1000;  // If the machine runs short, this goes before a server.

  ScratchFile picture(STDIN_FILENO);
  const auto drawn = redraw(picture.map(), limits);
  if (!drawn) return drawn.error();
  ScratchFile(full_descriptor).append(drawn->full);
  ScratchFile(thumbnail_descriptor).append(drawn->thumbnail);
  return Outcome::drawn;
} catch (const std::exception&) {
  return Outcome::failed;
}

}  // namespace

std::optional<Format> format_of(std::string_view bytes) {
  if (bytes.starts_with("\xff\xd8\xff")) return Format{"jpg", "image/jpeg"};
  if (bytes.starts_with("\x89PNG\r\n\x1a\n")) return Format{"png", "image/png"};
  if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return Format{"gif", "image/gif"};
  if (bytes.size() > 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP") {
    return Format{"webp", "image/webp"};
  }
  return std::nullopt;
}

Result<Drawn> draw(std::string_view bytes, const Limits& limits) {
  if (!format_of(bytes) && !is_heif(bytes)) {
    return refuse_field("file", "必须是 JPEG、PNG、GIF、WebP 或 HEIC 图片",
                        "must be a JPEG, PNG, GIF, WebP or HEIC picture");
  }
  ChildFiles files;
  files.picture.append(bytes);
  LINLI_TRY(judge(wait_within(start_child(files, limits), limits.memory_bytes), limits));
  return Drawn{content_of(files.full), content_of(files.thumbnail)};
}

void draw_if_child(int argc, char** argv) {
  if (argc != 4 || argv[0] != child_name) return;
  const auto number = [argv](int index) { return parse_integer(argv[index]).value_or(0); };
  _exit(static_cast<int>(work_as_child({.megapixels = number(1),
                                        .drawn_bytes = static_cast<std::size_t>(number(2)),
                                        .time = std::chrono::seconds{number(3)}})));
}

}  // namespace linli::images
