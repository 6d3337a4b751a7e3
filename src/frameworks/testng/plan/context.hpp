#pragma once

#include <string_view>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/inventory.hpp"
#include "frameworks/testng/plan/run_settings.hpp"
#include "support/java_pattern.hpp"

namespace afv::testng {

/// What is given before the first stage: the settings of the run, and the places to look things up in.
struct Context {
  RunSettings settings;
  const Inventory& inventory;
  PatternCache& patterns;  ///< A cache, which the runs of a suite share.

  const Catalog& catalog() const { return inventory.catalog(settings.options.allowsReturnValues); }

  /// Null if nothing but Java sources was read for the run's module.
  const ModuleDecl* findModule() const {
    const auto found = inventory.declarations().modules.find(settings.modulePath);
    return found == inventory.declarations().modules.end() ? nullptr : &found->second;
  }
  /// The class of this binary name that is nearest to the file; null if the sources have none.
  const ClassDecl* findClass(std::string_view name, std::string_view nearFile) const {
    return reflection::findClass(inventory.declarations(), name, nearFile);
  }
};

}  // namespace afv::testng
