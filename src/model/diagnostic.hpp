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

struct Diagnostic {
  std::string code;
  Severity severity = Severity::Error;
  std::string message;
  std::string file;  ///< Empty if it concerns no file.
  Span span;
  std::vector<StepId> tests;  ///< The steps whose declarations are at fault.
  std::vector<Note> notes;
  std::string replacement;  ///< Source text that would fix it if written over `span`; may be empty.
  /// What is to be mended, such as a parameter's name. Findings with one code and one cause can be told as one. It is
  /// empty if each place stands for itself.
  std::string cause;
  size_t count = 1;  ///< The number of places that it stands for.

  bool operator==(const Diagnostic&) const = default;
};

}  // namespace afv
