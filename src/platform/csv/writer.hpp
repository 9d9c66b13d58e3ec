#pragma once

#include <string>
#include <utility>
#include <vector>

namespace linli::csv {

// Makes a file that a spreadsheet opens as it is meant. A cell that would be taken for a formula, or has more
// digits than a spreadsheet's numbers keep, gets an apostrophe in front.
class Writer {
 public:
  void add_row(const std::vector<std::string>& cells);
  // What has been written since the last call.
  std::string take() { return std::exchange(text_, {}); }

 private:
  std::string text_ = "\xEF\xBB\xBF";  // Without this mark, Excel does not take it for UTF-8.
};

}  // namespace linli::csv
