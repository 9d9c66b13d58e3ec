// Runs the exercises of docs/guide.zh.md on a demo, and compares what they print with what the guide shows.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <span>
#include <sstream>

#include "rig/wait.hpp"
#include "support/program.hpp"

namespace linli::test {
namespace {

struct GuideStep {
  int line = 0;
  std::string command;
  std::string shown_output;
};

struct GuideSection {
  std::string title;
  std::vector<GuideStep> steps;
};

// In a block of `sh`, an indented line continues a command, and one that starts with "#> " is its output.
std::vector<GuideSection> sections_of_guide(const std::string& guide) {
  std::vector<GuideSection> sections;
  std::istringstream lines(guide);
  bool is_in_block = false;
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    if (line.starts_with("```")) {
      is_in_block = line == "```sh";
    } else if (!is_in_block) {
      if (line.starts_with("## ")) sections.push_back({line.substr(3)});
    } else if (line.starts_with("#> ")) {
      sections.back().steps.back().shown_output += line.substr(3) + "\n";
    } else if (line.starts_with(' ')) {
      sections.back().steps.back().command += "\n" + line;
    } else if (!line.starts_with('#')) {
      sections.back().steps.push_back({number, line});
    }
  }
  return sections;
}

class Guide : public testing::Test {
 protected:
  // The guide, with this test's program and port in place of the reader's.
  std::string localised_guide() const {
    std::string guide = read_file(build_folder() / "../../docs/guide.zh.md");
    const auto replace = [&](std::string_view readers, const std::string& ours) {
      const auto at = guide.find(readers);
      if (at == std::string::npos) throw std::runtime_error(fmt::format("the guide lacks {}", readers));
      guide.replace(at, readers.size(), ours);
    };
    replace("$PWD/build/release", fmt::format("'{}'", build_folder().string()));
    replace("127.0.0.1:8081", fmt::format("127.0.0.1:{}", client.port));
    return guide;
  }

  // Shell code that ends its shell at the first step whose output is not the one shown.
  std::string script_of(const GuideSection& section) const {
    std::string script;
    for (const GuideStep& step : section.steps) {
      std::ofstream(outputs.path() / fmt::format("{}.shown", step.line)) << step.shown_output;
      // The guide marks the commands that race with background work, and tells the reader to repeat them.
      const int patience_seconds = step.command.ends_with("# 可重试") ? 60 : 0;
      script += fmt::format(
          "SECONDS=0\n"
          "until {{ {0}\n}} >{1}.printed 2>{1}.errors; [[ $(<{1}.printed) == \"$(<{1}.shown)\" ]]; do\n"
          "  ((SECONDS < {2})) || exit\n"
          "  sleep 0.1\n"
          "done\n",
          step.command, step.line, patience_seconds);
    }
    return script;
  }

  // The first section is the set-up. The others run in turn, as a reader would do them: some read a counter
  // that every purchase moves. Each has a shell of its own, since none may depend on another.
  void run(const std::vector<GuideSection>& sections) const {
    std::string script = "cd \"$1\" || exit\n" + script_of(sections.front());
    for (const GuideSection& section : std::span(sections).subspan(1))
      script += "(" + script_of(section) + ")\n";
    app::wait_for_exit(
        app::spawn({.program = app::find_program({"bash"}).value(),
                    .arguments = {"bash", "-c", script, "guide", outputs.path()},
                    .environment = {"LINLI_DATA=" + data.path().string(), "no_proxy=127.0.0.1",
                                    "LINLI_REDIS_TIMEOUT_MS=30000", "LINLI_MYSQL_TIMEOUT_SECONDS=30"},
                    .log = outputs.path() / "shell.errors"}));
    EXPECT_EQ(read_file(outputs.path() / "shell.errors"), "");
  }

  void expect_shown_outputs(const GuideSection& section) const {
    for (const GuideStep& step : section.steps) {
      const auto file = [&](const char* kind) {
        return outputs.path() / fmt::format("{}.{}", step.line, kind);
      };
      SCOPED_TRACE(fmt::format("guide.zh.md:{}: {}", step.line, step.command));
      ASSERT_TRUE(std::filesystem::exists(file("printed"))) << "it was not run";
      ASSERT_EQ(read_file(file("printed")), step.shown_output) << read_file(file("errors"));
    }
  }

  const TemporaryFolder outputs;
  const TemporaryFolder data;
  Program demo{{"serve", "--demo", "--port", "0", "--threads", "2", "--data", data.path()},
               {"LINLI_BLOG_DEADLINE_MS=30000"}};
  const Client client = demo.wait_until_serving();
};

TEST_F(Guide, EveryTechniqueHasAnExerciseThatPrintsWhatIsShown) {
  ASSERT_TRUE(eventually([&] { return client.get("/readyz").status == 200; }));
  const std::string guide = localised_guide();
  ASSERT_FALSE(guide.contains(":8081")) << "an exercise would reach a server that this test did not start";
  const std::vector<GuideSection> sections = sections_of_guide(guide);
  ASSERT_GT(sections.size(), 1);

  for (const GuideSection& technique : std::span(sections).subspan(1)) {
    EXPECT_TRUE(std::ranges::any_of(technique.steps,
                                    [](const GuideStep& step) { return !step.shown_output.empty(); }))
        << technique.title << " has no exercise";
  }

  run(sections);
  for (const GuideSection& section : sections) expect_shown_outputs(section);
}

}  // namespace
}  // namespace linli::test
