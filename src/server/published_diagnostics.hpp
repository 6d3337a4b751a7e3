#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "server/checks.hpp"
#include "server/client.hpp"
#include "server/text_edit.hpp"

namespace afv::server {

/// The diagnostics that the editor shows. Those that only the whole check finds stay, and move with the text, until
/// its next run, so that none flickers while the user types. One thread at a time may use it.
class PublishedDiagnostics {
 public:
  explicit PublishedDiagnostics(Client& client) : client_(client) {}

  void noteOpen(const std::string& path, const std::string& uri, int64_t version);
  void noteEdits(const std::string& path, int64_t version, std::span<const TextEdit> edits);
  void noteClose(const std::string& path);

  /// The result of `checkFile` for the file's current text.
  void publishOfFile(const std::string& path, std::vector<Diagnostic> found);
  /// The result of `checkProjects` for the current texts. Only what has changed is sent.
  void publishAll(DiagnosticsByPath found);

  /// The `textDocument/codeAction` result: a quick fix for each diagnostic on these lines that has a replacement.
  void writeFixes(JsonWriter& json, const std::string& path, const Span& span) const;

 private:
  struct OpenFile {
    std::string uri;  ///< As the editor spells it.
    int64_t version = 0;
    bool isAnswered = false;
    std::vector<Diagnostic> own;  ///< Those that `checkFile` last found.
  };

  void send(const std::string& path);
  void sendAs(const std::string& uri, const OpenFile* file, std::span<const Diagnostic> diagnostics);

  Client& client_;
  std::map<std::string, OpenFile, std::less<>> open_;
  DiagnosticsByPath shown_;
  std::map<std::string, std::string> urisShown_;  ///< By path, the spelling under which the editor holds some.
};

}  // namespace afv::server
