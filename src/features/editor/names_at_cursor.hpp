// Only for the features themselves: it shows the framework's own types.
#pragma once

#include <vector>

#include "analysis/suites.hpp"
#include "features/editor/cursor.hpp"
#include "features/editor/file_checks.hpp"
#include "features/project.hpp"
#include "frameworks/testng/names/name_index.hpp"

namespace afv::features {

/// All suite files in the project's contents, but for those that another includes.
std::vector<analysis::SuiteInput> suitesOf(Project& project);
std::vector<const testng::Suite*> pointersTo(const std::vector<analysis::SuiteInput>& suites);

/// The name under a cursor, and the other names in annotations and suite files that it may be linked to.
class NamesAtCursor {
 public:
  /// Reads all of the project's contents.
  NamesAtCursor(Project& project, const Cursor& cursor);
  /// For a Java file, reads only the modules around it. A suite file can name the classes of any module.
  NamesAtCursor(Project& project, const Cursor& cursor, const NearestSubclasses& subclasses);

  const Analysis& analysis() const { return analysis_; }
  testng::NameIndex& index() { return index_; }
  /// Null if the cursor is on no name.
  const testng::Mention* atCursor() const { return atCursor_; }
  /// Where the name at the cursor is declared. A method counts once, even if its annotation gives it another name.
  std::vector<const testng::Mention*> declarations();

 private:
  /// Without `subclasses`, it reads all.
  NamesAtCursor(Project& project, const Cursor& cursor, const NearestSubclasses* subclasses);

  std::vector<analysis::SuiteInput> suites_;
  Analysis analysis_;
  testng::NameIndex index_;
  const testng::Mention* atCursor_ = nullptr;
};

}  // namespace afv::features
