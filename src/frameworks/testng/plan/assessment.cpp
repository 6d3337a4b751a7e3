// Records the refusals of a run, and the doubts about its order.

#include "frameworks/testng/plan/assessment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "model/partial_order.hpp"

namespace afv::testng {

void Assessment::doubt(std::string sentence, const ClassDecl* runningClass, std::string_view summary) {
  // More would add nothing, as each of these makes the whole order uncertain.
  constexpr size_t mostDoubtsAboutAll = 8;
  if (!runningClass && doubtsAboutAll_ == mostDoubtsAboutAll) return;
  constexpr size_t mostSentencesOfSummary = 5;
  if (runningClass && !placeOfDoubt_.contains(sentence) &&
      ++sentencesOfSummary_[std::string(summary)] > mostSentencesOfSummary)
    sentence = summary;
  const auto [place, isNew] = placeOfDoubt_.try_emplace(sentence, doubts_.size());
  if (isNew) doubts_.push_back({std::move(sentence)});
  std::vector<const ClassDecl*>& classes = doubts_[place->second].classes;
  if (!isNew && classes.empty()) return;
  if (runningClass) {
    if (isNew || classes.back() != runningClass) classes.push_back(runningClass);
  } else {
    classes.clear();
    ++doubtsAboutAll_;
  }
}

bool Assessment::hasDoubtAboutClass() const { return doubts_.size() > doubtsAboutAll_; }

void Assessment::spreadDoubtTo(std::span<const ClassDecl* const> classes) {
  HashSet<const ClassDecl*> touched;
  for (const OrderDoubt& doubt : doubts_) touched.insert(doubt.classes.begin(), doubt.classes.end());
  const auto first = std::ranges::find_if(doubts_, [](const OrderDoubt& doubt) { return !doubt.classes.empty(); });
  if (first == doubts_.end()) return;
  first->isBetweenClasses = true;
  for (const ClassDecl* type : classes)
    if (!touched.contains(type)) first->classes.push_back(type);
}

std::vector<OrderDoubt> Assessment::doubts() const {
  std::vector<OrderDoubt> all = doubts_;
  if (isRefused())
    all.insert(all.begin(), {fmt::format("{}: TestNG would refuse this run ({}).", partialOrderLead, refusal_)});
  return all;
}

void Assessment::markRefused(std::string_view code) {
  if (!isRefused()) refusal_ = code;
}

Diagnostic* Assessment::refuse(std::string_view code, std::string_view uncertainty, Location location,
                               Culprit culprit) {
  if (uncertainty.empty() && culprit.method) uncertainty = unknowns_.hiddenChanges;
  if (uncertainty.empty())
    markRefused(code);
  else if (!isRefused())
    doubt(fmt::format("{}: TestNG may refuse this run ({}).", partialOrderLead, code));
  return reporter_.openFault(code, uncertainty, location, culprit);
}

}  // namespace afv::testng
