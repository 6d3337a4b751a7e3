#pragma once

#include "server/protocol/params.hpp"
#include "support/json_writer.hpp"

namespace afv::server {

/// What the editor says of itself in `initialize`.
struct EditorTraits {
  bool wantsDiagnostics = true;
  bool watchesFiles = false;
  bool watchesOutsideFolders = false;
  bool refreshesLenses = false;
  bool checksVersionsOfEdits = false;
  bool preparesRenames = false;
  bool knowsEnumMembers = false;  ///< As a kind of completion.
  // An editor that says nothing at all of one of these features gets its usual form.
  bool showsMarkdown = true;
  bool showsNotes = true;  ///< As the related information of a diagnostic.
  bool takesFixes = true;  ///< As code actions with edits, and not only as commands.
};

EditorTraits readEditorTraits(const Params& initialize);

/// What the server offers to that editor.
void writeCapabilities(JsonWriter& json, const EditorTraits& editor);

}  // namespace afv::server
