#pragma once

// What the sources do not show. Where it could explain a fault, the fault is a warning and not an error.

#include <string>
#include <string_view>

#include "frameworks/testng/plan/context.hpp"
#include "support/hash_map.hpp"

namespace afv::testng {

/// Each text is a reason, worded for a note. It is empty if nothing of that kind is hidden.
struct Unknowns {
  std::string hiddenTests;      ///< Why tests of any name may take part.
  std::string hiddenGroups;     ///< Why any group may have more members.
  std::string hiddenChanges;    ///< Why annotations or parameters may change at run time.
  std::string hiddenProviders;  ///< Why data providers may change at run time, if nothing else may.
  bool getsProviders = false;   ///< A transformer plainly gives tests their data providers.
  bool hasFactory = false;      ///< The user's code creates instances, maybe of classes that are not listed.
  bool hasInterceptor = false;  ///< Whatever it does, TestNG 7 then schedules in another way.
  HashSet<const ClassDecl*> madeByFactories;  ///< By those whose classes are plain to see.

  const std::string& hiddenArguments() const { return hiddenChanges.empty() ? hiddenProviders : hiddenChanges; }
  bool mayComeFromFactory(const ClassDecl& type) const { return hasFactory || madeByFactories.contains(&type); }
};

/// Why the class may have methods that the sources do not show; empty if it has none.
std::string whyMethodsMayBeHidden(const ClassFacts& facts);

/// Why the run may have classes that are in no source file; empty if it has none.
std::string whyBuildMayAddClasses(const RunSettings& settings);

/// Why a class that the declarations lack may exist all the same; empty if it certainly does not.
std::string whyClassMayExist(const Context& context, std::string_view name);

}  // namespace afv::testng
