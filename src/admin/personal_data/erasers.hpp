#pragma once

#include <algorithm>

#include "common/module/module.hpp"

namespace linli::personal_data {

// Finds one step of an Erasure in every module that has it.
class Erasers {
 public:
  explicit Erasers(const std::vector<Module>& modules) : modules_(modules) {}

  // In the order of the wiring, where a module comes after those that it builds on.
  template <class Step>
  std::vector<Step> bottom_up(Step Erasure::* step) const {
    std::vector<Step> steps;
    for (const Module& part : modules_) {
      if (const Step& found = part.personal_data.erasure.*step) steps.push_back(found);
    }
    return steps;
  }

  // For steps that remove something: a blog goes before its pictures, and the account last of all.
  template <class Step>
  std::vector<Step> top_down(Step Erasure::* step) const {
    auto steps = bottom_up(step);
    std::ranges::reverse(steps);
    return steps;
  }

 private:
  const std::vector<Module>& modules_;
};

}  // namespace linli::personal_data
