#pragma once

// What can be wrong with a Java file, in the same words whoever read it. The caller fills in the file.

#include <string>
#include <utility>

#include "model/diagnostic.hpp"

namespace afv::java {

inline Diagnostic undecodableText(Span span, Severity severity = Severity::Warning) {
  return {.code = "undecodable-text",
          .severity = severity,
          .message = "this text cannot be decoded, so some of its letters are lost",
          .span = span,
          .notes = {{"sources are read in the build's encoding, or else as UTF-8: save the file in that one, or set "
                     "Maven's project.build.sourceEncoding or Gradle's options.encoding"}},
          .cause = "encoding"};
}

inline Diagnostic syntaxProblem(std::string message, Span span) {
  return {.code = "syntax-error",
          .severity = Severity::Warning,
          .message = std::move(message),
          .span = span,
          .notes = {{"the rest of the file was read as far as possible"}}};
}

}  // namespace afv::java
