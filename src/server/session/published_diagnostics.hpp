#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "features/editor/file_checks.hpp"
#include "features/editor/text_edit.hpp"
#include "server/protocol/client.hpp"

namespace afv::server {

/// The diagnostics that the editor shows. Those that only the whole check finds stay, and move with the text, until
/// its next run, so that none flickers while the user types. One thread at a time may use it.
class PublishedDiagnostics {
 public:
  PublishedDiagnostics(Client& client, bool editorShowsNotes) : client_(client), editorShowsNotes_(editorShowsNotes) {}

  void noteOpen(const std::string& path, const std::string& uri, int64_t version);
  void noteEdits(const std::string& path, int64_t version, std::span<const features::TextEdit> edits);
  void noteClose(const std::string& path);

  /// The result of `checkFile` for the file's current text.
  void publishOfFile(const std::string& path, std::vector<Diagnostic> found);
  /// The result of `checkProjects` for the current texts. Only what has changed is sent.
  void publishAll(features::DiagnosticsByPath found);

  /// What the editor shows on these lines.
  std::vector<Diagnostic> shownOn(const std::string& path, const Span& lines) const;

 private:
  struct OpenFile {
    std::string uri;  ///< As the editor spells it.
    int64_t version = 0;
    bool isAnswered = false;
    std::vector<Diagnostic> own;  ///< Those that `checkFile` last found.
  };

  void fitToEditor(std::vector<Diagnostic>& diagnostics) const;
  void send(const std::string& path);
  void sendAs(const std::string& uri, const OpenFile* file, std::span<const Diagnostic> diagnostics);

  Client& client_;
  bool editorShowsNotes_;
  std::map<std::string, OpenFile, std::less<>> open_;
  features::DiagnosticsByPath shown_;
  std::map<std::string, std::string> urisShown_;  ///< By path, the spelling under which the editor holds some.
};

}  // namespace afv::server
