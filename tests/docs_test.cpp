#include <gtest/gtest.h>

#include <regex>

#include "core/text.hpp"
#include "rig/files.hpp"

namespace linli::test {
namespace {

std::filesystem::path in_project(std::string_view path) {
  return build_folder() / "../.." / path;
}

std::string without_spacing(std::string text) {
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
  return text;
}

TEST(Docs, ShowOnlyCodeOfTheExampleThatIsCompiled) {
  std::string example;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(in_project("examples"))) {
    if (entry.is_regular_file()) example += without_spacing(read_file(entry.path()));
  }
  const std::string page = read_file(in_project("docs/adding-a-feature.md"));
  int shown = 0;
  for (const std::string_view block : split(page, "```")) {
    const std::string_view language = block.substr(0, block.find('\n'));
    if (language != "cpp" && language != "sql" && language != "cmake") continue;
    EXPECT_TRUE(example.contains(without_spacing(std::string(block.substr(language.size()))))) << block;
    ++shown;
  }
  EXPECT_GE(shown, 4);
}

TEST(Docs, NameOnlyFilesAndFoldersThatExist) {
  const std::regex cited(R"([`(](?:\.\./)?((?:src|tests|examples|cmake)/[\w./]*)[`)])");
  std::vector pages{in_project("README.md"), in_project("README.zh.md")};
  for (const auto& entry : std::filesystem::directory_iterator(in_project("docs"))) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  int named = 0;
  for (const auto& page : pages) {
    const std::string text = read_file(page);
    for (std::sregex_iterator match(text.begin(), text.end(), cited); match != std::sregex_iterator();
         ++match) {
      // The reader makes the example's folder.
      if (match->str(1).starts_with("src/social/footprints")) continue;
      EXPECT_TRUE(std::filesystem::exists(in_project(match->str(1))))
          << page.filename() << ": " << match->str(1);
      ++named;
    }
  }
  EXPECT_GT(named, 30);
}

}  // namespace
}  // namespace linli::test
