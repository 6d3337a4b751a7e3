#pragma once

#include <list>

#include "render/changes/change_report.hpp"
#include "render/diagram/change_marks.hpp"

namespace afv::render {

/// The changed flows as they are on the later side, with the steps and links that only the earlier side had put back.
/// It points into itself, so it may be moved but not copied.
struct MergedFlows {
  Analysis analysis;  ///< Other classes are context in it, and its diagnostics are the new ones.
  ChangeMarks marks;
  HashMap<changes::ClassNumber, const ClassDecl*> drawnClasses;  ///< For each changed class, that of its flow.
  // Stand-ins for what is removed. They have no place in the sources, as the later side's text is all that is quoted.
  std::list<ClassDecl> removedClasses;
  std::list<MethodDecl> removedMethods;
};

MergedFlows mergedFlowsOf(const ChangeReport& report);

}  // namespace afv::render
