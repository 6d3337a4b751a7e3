#pragma once

// The features on the names in annotations and suite files. Each writes its result in the protocol's form.

#include <cstdint>
#include <string>
#include <vector>

#include "analysis/suites.hpp"
#include "frameworks/testng/names/name_index.hpp"
#include "server/checks.hpp"
#include "server/text_edit.hpp"
#include "support/json_writer.hpp"

namespace afv::server {

struct Cursor {
  std::string path;
  Position position;
};

/// All suite files in the project's contents, but for those that another includes.
std::vector<analysis::SuiteInput> suitesOf(Project& project);

/// The names around a cursor.
class Names {
 public:
  /// With `heirs`, it reads only the modules around a Java file. Without, it reads the whole project.
  Names(Project& project, const Cursor& cursor, const Heirs* heirs);

  const Analysis& analysis() const { return analysis_; }
  testng::NameIndex& index() { return index_; }
  /// Null if the cursor is on no name.
  const testng::Mention* atCursor() const { return atCursor_; }
  /// Where the name at the cursor is declared. A method counts once, even if its annotation gives it another name.
  std::vector<const testng::Mention*> declarations();

 private:
  std::vector<analysis::SuiteInput> suites_;
  Analysis analysis_;
  testng::NameIndex index_;
  const testng::Mention* atCursor_ = nullptr;
};

void writeCompletion(JsonWriter& json, Project& project, const Cursor& cursor, const Heirs* heirs);
void writeDefinition(JsonWriter& json, Project& project, const Cursor& cursor, const Heirs* heirs);
void writeHover(JsonWriter& json, Project& project, const Cursor& cursor, const Heirs* heirs);
void writeReferences(JsonWriter& json, Project& project, const Cursor& cursor, bool includesDeclarations);

void writeCodeLenses(JsonWriter& json, Project& project, const std::string& path, const Heirs& heirs);

}  // namespace afv::server
