// A suffix array over the words of the tests' qualified names.

#include "frameworks/testng/plan/name_search.hpp"

#include <algorithm>
#include <utility>

#include "support/containers.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"

namespace afv::testng {

NameSearch::NameSearch(const StepTable& table) {
  HashMap<std::string_view, size_t> words;
  const auto addWord = [&](std::string_view word, StepNumber test) {
    const auto [known, isNew] = words.try_emplace(word, testsOfWord_.size());
    if (isNew) {
      for (size_t start = 0; start < word.size(); ++start) endings_.push_back({word.substr(start), known->second});
      testsOfWord_.emplace_back();
    }
    testsOfWord_[known->second].push_back(test);
  };
  for (const RunningClass& running : table.classes) {
    for (const StepNumber test : running.tests()) {
      const Definition& definition = table.definitionOf(test);
      for (const std::string_view word : split(definition.owner().name, '.')) addWord(word, test);
      addWord(definition.name(), test);
    }
  }
  std::ranges::sort(endings_, {}, &Ending::text);
  testsBefore_.push_back(0);
  for (const Ending& ending : endings_) testsBefore_.push_back(testsBefore_.back() + testsOfWord_[ending.word].size());
}

std::vector<StepNumber> NameSearch::testsWithRarest(std::span<const std::string_view> texts) const {
  std::vector<std::pair<size_t, size_t>> ranges;
  for (const std::string_view text : texts) {
    const auto found =
        std::ranges::equal_range(endings_, text, {}, [&](const Ending& it) { return it.text.substr(0, text.size()); });
    ranges.emplace_back(found.begin() - endings_.begin(), found.end() - endings_.begin());
  }
  const auto [first, end] = std::ranges::min(
      ranges, {}, [this](const auto& range) { return testsBefore_[range.second] - testsBefore_[range.first]; });
  std::vector<StepNumber> tests;
  for (size_t ending = first; ending < end; ++ending) append(tests, testsOfWord_[endings_[ending].word]);
  sortWithoutRepeats(tests);
  return tests;
}

}  // namespace afv::testng
