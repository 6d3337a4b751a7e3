// Collects the classes and groups whose order TestNG's suite files have a say in.

#include "frameworks/sharing/suite_orders.hpp"

#include <algorithm>

#include "frameworks/testng/suite/suite.hpp"

namespace afv::sharing {

void SuiteOrders::add(const testng::Suite& suite) {
  for (const testng::SuiteFile& file : suite.files) {
    for (const testng::XmlTest& test : file.tests) {
      for (const testng::XmlClass& listed : test.classes) {
        if (listed.methods.includes.size() > 1) ordered_.insert(listed.name.text);
        if (!listed.methods.empty()) pickedFrom_.insert(listed.name.text);
      }
      for (const testng::XmlGroup& group : test.dependencies) groups_.insert(group.name.text);
    }
  }
}

bool SuiteOrders::givesPrerequisitesTo(const TestNode& test) const {
  return std::ranges::any_of(test.groups, [this](std::string_view group) { return groups_.contains(group); });
}

}  // namespace afv::sharing
