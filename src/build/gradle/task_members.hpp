#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/test_task.hpp"

namespace afv::build {

enum class GradleFramework : uint8_t { Any, TestNg, JUnit4, Platform };

/// A method or property of Gradle's task type Test, of its options or of its filter.
struct TaskMember {
  enum class Meaning : uint8_t {
    Harmless,        ///< It changes neither which tests run nor their order.
    RunsAfterwards,  ///< It takes a closure that is called once the tests are chosen.
    Holder,          ///< It only holds other members.
    List,            ///< It fills a list of the task.
    Special,         ///< It is read by code of its own.
    Opaque,          ///< Any use of it makes its aspect unknown.
  };

  std::string_view route;
  Meaning meaning = Meaning::Harmless;
  UnknownSetting::Aspect aspect = UnknownSetting::Aspect::Classes;
  GradleFramework framework = GradleFramework::Any;  ///< The one whose options have it.
  std::vector<std::string> TestTask::* list = nullptr;
};

/// Null if there is no such member.
const TaskMember* findTaskMember(std::string_view route);

}  // namespace afv::build
