#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "model/declarations.hpp"
#include "model/test_task.hpp"

namespace afv::testng {

/// How a build's test task sets TestNG up, beyond the classes or suite files that it hands over.
struct BuildSettings {
  const TestTask& task;
  /// The task's groups go to TestNG's own filter. Otherwise the tool applies them, through the functions below.
  bool passesGroupsOn = false;
  /// Each is empty if it keeps everything. The tool's filters pull in no prerequisites.
  std::function<bool(std::span<const std::string_view> groups)> takesGroups{};
  bool filtersConfigByGroups = false;
  std::function<bool(const ClassDecl& runningClass, std::string_view method)> picksTest{};
  bool picksByInterceptor = false;  ///< `picksTest` is a method interceptor, which gets the tests once they are sorted.
};

}  // namespace afv::testng
