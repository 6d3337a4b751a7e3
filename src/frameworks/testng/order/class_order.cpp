// Tells how a run keeps its classes together, as `getPreserveOrder` and `getGroupByInstances` of TestNG's `XmlTest` do.

#include "frameworks/testng/order/class_order.hpp"

#include <fmt/format.h>

#include "frameworks/testng/release.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "support/hash_map.hpp"

namespace afv::testng {

/// The settings do not tell a value that is written on a `<test>` from one that it has by default.
ClassOrder::ClassOrder(const RunSettings& settings, Choices& choices)
    : settings_(settings), choices_(choices), isShownPreserved_(settings.options.preservesOrder) {
  const Release& release = settings.release;
  const bool isOffInSuite = settings.suiteTest && !settings.suiteTest->file->settings.preservesOrder;
  if (isOffInSuite && release.prefersSuiteOrder()) {
    isShownPreserved_ = false;
  } else if (isShownPreserved_ && !release.preservesOrderByDefault()) {
    isShownPreserved_ = false;
    choice_ = choices.add(2, fmt::format("TestNG {} keeps the order of classes and methods only if a suite file has "
                                         "preserve-order=\"true\". The order without it is shown.",
                                         release.version()));
  }
}

bool ClassOrder::isPreserved() const {
  return choice_ && choices_.taken(*choice_) == 1 ? !isShownPreserved_ : isShownPreserved_;
}

/// A `<test>` cannot switch off what its suite switches on.
bool ClassOrder::groupsByInstance() const {
  return settings_.options.groupsByInstance ||
         (settings_.suiteTest && settings_.suiteTest->file->settings.groupsByInstance);
}

void ClassOrder::doubtAddresses(const StepTable& table, std::span<const StepNumber> tests,
                                Assessment& assessment) const {
  const Release& release = settings_.release;
  if (release.scheduling() > Scheduling::PlainWaits) return;
  HashSet<uint32_t> classes;
  HashSet<const Definition*> definitions;
  for (const StepNumber test : tests) {
    classes.insert(table.steps[test].classIndex);
    definitions.insert(&table.definitionOf(test));
  }
  if (groupsByInstance() && classes.size() > 1)
    assessment.doubt(fmt::format("With group-by-instances, TestNG {} orders the classes by their memory addresses.",
                                 release.version()));
  if (definitions.size() < tests.size() && release.scheduling() == Scheduling::TwoLists)
    assessment.doubt(fmt::format("TestNG {} orders classes that inherit the same test by their memory addresses.",
                                 release.version()));
}

}  // namespace afv::testng
