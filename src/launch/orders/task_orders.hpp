#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "launch/plan.hpp"

namespace afv::launch {

/// A class to name to the build tool; without methods, all of it.
struct NamedClass {
  const ClassDecl* type = nullptr;
  std::vector<std::string_view> methods;
};

/// What the build is to change about a task for one job, in the words of neither tool. Paths are absolute.
struct TaskOrders {
  const Job* job = nullptr;
  std::vector<std::string> classPath;  ///< To add, for the listener and its list of steps.
  std::string suiteFile;               ///< To run in place of the task's own tests.
  std::vector<NamedClass> names;       ///< The JUnit tests, for the tool's own filter.
  /// Where each class has a run of its own, the only classes worth starting one for.
  std::vector<const ClassDecl*> neededClasses;
  std::vector<std::string_view> excludedClasses;  ///< Top-level classes that are another shard's.
  std::string debugOption;                        ///< For the test JVM.
};

/// Makes the orders, and stores the files that they name.
class OrderWriter {
 public:
  OrderWriter(const PlanningInputs& inputs, std::string_view eventFile) : inputs_(inputs), eventFile_(eventFile) {}

  /// Throws UserError if the task's TestNG is too old to run the tests as a full run does.
  TaskOrders ordersFor(const Job& job);

 private:
  void addListener(TaskOrders& orders);

  const PlanningInputs& inputs_;
  std::string_view eventFile_;
  std::string listenerFolder_;  ///< Empty until a job needs it.
};

/// Stores one part of listener/, such as `maven`, as the folder `name` for a class path. Returns its absolute path.
std::string storeListenerPart(const PlanningInputs& inputs, std::string_view part, std::string_view name);

}  // namespace afv::launch
