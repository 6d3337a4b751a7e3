#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/span.hpp"
#include "model/step_id.hpp"

namespace afv {

enum class Severity : uint8_t { Error, Warning, Info };

/// More about a diagnostic, such as what TestNG would do. `file` is empty if it points nowhere.
struct Note {
  std::string message;
  std::string file;
  Span span;
  std::string_view ifUncertain;  ///< Replaces the message if the finding turns out not to be certain; may be empty.

  bool operator==(const Note&) const = default;
};

/// Writes `text` over `span`, which is empty for an insertion.
struct SourceEdit {
  Span span;
  std::string text;

  bool operator==(const SourceEdit&) const = default;
};

/// A fix that needs more than other text at the diagnostic's own place.
struct Fix {
  std::string title;              ///< As an order in small letters: "add dependsOnMethods to pay".
  std::vector<SourceEdit> edits;  ///< In the diagnostic's file, sorted. Empty if there is no such fix.

  bool operator==(const Fix&) const = default;
};

struct Diagnostic {
  std::string code;
  Severity severity = Severity::Error;
  std::string message;
  std::string file;  ///< Empty if it concerns no file.
  Span span;
  std::vector<StepId> tests;  ///< The steps whose declarations are at fault.
  std::vector<Note> notes;
  std::string replacement;  ///< Source text that would fix it if written over `span`; may be empty.
  Fix fix;
  /// What is to be mended, such as a parameter's name. Findings with one code and one cause can be told as one. It is
  /// empty if each place stands for itself.
  std::string cause;
  size_t count = 1;  ///< The number of places that it stands for.

  bool operator==(const Diagnostic&) const = default;
};

}  // namespace afv
