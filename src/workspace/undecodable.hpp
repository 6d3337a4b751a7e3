#pragma once
// The findings about a Java file that is not in the encoding which its build states. They are errors where a test
// file's names or structure are lost.

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "lang/java/source_text.hpp"
#include "model/diagnostic.hpp"
#include "support/text_source.hpp"

namespace afv::workspace {

Diagnostic unknownEncoding(const FileText& file);

/// A file with NUL bytes is binary, or UTF-16. It is a test file if it has one of the `markers` between them.
std::optional<Diagnostic> problemOfNulBytes(std::string_view text, std::span<const std::string_view> markers);

/// Blames a syntax error on bad bytes where they can explain it, and leaves errors only to a test file.
void judgeBadBytes(std::vector<Diagnostic>& problems, java::SourceText& source, bool isTestFile);

}  // namespace afv::workspace
