// Records the refusals of a run, and the doubts about its order.

#include "frameworks/testng/plan/assessment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace afv::testng {

void Assessment::doubt(std::string sentence) {
  constexpr size_t mostDoubts = 8;
  if (doubts_.size() < mostDoubts && std::ranges::find(doubts_, sentence) == doubts_.end())
    doubts_.push_back(std::move(sentence));
}

void Assessment::markRefused(std::string_view code) {
  if (std::exchange(isRefused_, true)) return;
  doubts_.insert(doubts_.begin(),
                 fmt::format("The order is partial: TestNG would not run this as it stands ({}).", code));
}

Diagnostic* Assessment::refuse(std::string_view code, std::string_view uncertainty, Location location,
                               Culprit culprit) {
  if (uncertainty.empty() && culprit.method) uncertainty = unknowns_.hiddenChanges;
  if (uncertainty.empty())
    markRefused(code);
  else if (!isRefused_)
    doubt(fmt::format("The order is partial: TestNG may not run this as it stands ({}).", code));
  return reporter_.openFault(code, uncertainty, location, culprit);
}

}  // namespace afv::testng
