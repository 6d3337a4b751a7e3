#pragma once

// What can be wrong with a Java file, in the same words whoever read it. The caller fills in the file.

#include <string>
#include <utility>

#include "model/diagnostic.hpp"

namespace afv::java {

inline Diagnostic undecodableText(Span span) {
  return {.code = "undecodable-text",
          .severity = Severity::Warning,
          .message = "this text is not UTF-8, so some of its letters are shown as \uFFFD",
          .span = span,
          .notes = {{"save the file as UTF-8, or write those letters as \\uXXXX"}}};
}

inline Diagnostic syntaxProblem(std::string message, Span span) {
  return {.code = "syntax-error",
          .severity = Severity::Warning,
          .message = std::move(message),
          .span = span,
          .notes = {{"the rest of the file was read as far as possible"}}};
}

}  // namespace afv::java
