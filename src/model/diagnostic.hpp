#pragma once

#include <cstdint>
#include <string>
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

  bool operator==(const Diagnostic&) const = default;
};

}  // namespace afv
