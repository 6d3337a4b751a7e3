// Prints tests by class, in full or in brief.

#include "render/terminal/test_list.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/text.hpp"

namespace afv::render {
namespace {

constexpr size_t classRowIndent = 4;

using TestsOfClass = std::span<const StepIdView>;

std::vector<TestsOfClass> splitByClass(std::span<const StepIdView> ids) {
  std::vector<TestsOfClass> classes;
  while (!ids.empty()) {
    const auto next = std::ranges::find_if(ids, [&](StepIdView id) { return id.className() != ids[0].className(); });
    classes.emplace_back(ids.begin(), next);
    ids = ids.subspan(classes.back().size());
  }
  return classes;
}

/// Returns whether it has only counted the methods.
bool addClassRow(TerminalText& text, TestsOfClass tests, bool namesAll) {
  const std::string names = listSome(tests, tests.size(), [](StepIdView id) { return id.method(); });
  text.padTo(classRowIndent).add(tests[0].className()).add("  ");
  const bool fits = text.column() + displayWidth(names) <= text.columns();
  if (!fits && !namesAll) {
    text.add(counted(tests.size(), "test"), Ink::Dim).endLine();
    return true;
  }
  if (!fits) text.endLine().padTo(classRowIndent + 2);
  text.addWrapped(names, Ink::Dim).endLine();
  return false;
}

}  // namespace

bool addTestList(TerminalText& text, std::span<const StepIdView> ids, bool namesAll) {
  constexpr size_t mostClasses = 6;
  constexpr size_t mostTestsNamedAnyway = 20;
  namesAll |= ids.size() <= mostTestsNamedAnyway;
  std::vector<TestsOfClass> classes = splitByClass(ids);
  // A line that counts one more class might as well name it.
  const size_t unnamed = namesAll || classes.size() <= mostClasses + 1 ? 0 : classes.size() - mostClasses;
  if (unnamed > 0) std::ranges::stable_sort(classes, std::greater(), [](TestsOfClass tests) { return tests.size(); });
  classes.resize(classes.size() - unnamed);
  bool isCut = unnamed > 0;
  for (const TestsOfClass tests : classes) isCut |= addClassRow(text, tests, namesAll);
  if (unnamed > 0)
    text.padTo(classRowIndent).add("and " + counted(unnamed, "more class", "more classes"), Ink::Dim).endLine();
  return isCut;
}

}  // namespace afv::render
