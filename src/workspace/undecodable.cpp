// Tells of Java files that cannot be decoded. Bad bytes in a comment or in a method's body do no harm, and Maven
// compiles such a file, so they are passed over.
#include "workspace/undecodable.hpp"

#include <utf8.h>

#include <algorithm>

#include "lang/java/problems.hpp"
#include "support/text.hpp"

namespace afv::workspace {
namespace {

/// In Shift-JIS, GBK and Big5, the second byte of a letter may look like a symbol. Returns the text's size if none
/// does.
size_t findFalseSymbol(std::string_view text) {
  for (const auto* at = utf8::find_invalid(text.begin(), text.end()); text.end() - at > 1;
       at = utf8::find_invalid(at + 1, text.end()))
    if (contains("\\{}[]@^`|~", {at + 1, 1})) return static_cast<size_t>(at - text.begin());
  return text.size();
}

}  // namespace

Diagnostic unknownEncoding(const FileText& file) {
  Diagnostic problem = java::undecodableText({}, Severity::Error);
  problem.message = "cannot read this file: " + file.problem;
  return problem;
}

std::optional<Diagnostic> problemOfNulBytes(std::string_view text, std::span<const std::string_view> markers) {
  constexpr size_t sampleSize = 4000;
  const std::string_view sample = text.substr(0, sampleSize);
  if (sample.find('\0') == std::string_view::npos) return {};
  std::string letters(text);
  std::erase(letters, '\0');
  Diagnostic problem = java::undecodableText({});
  problem.message = "cannot read this file: it has NUL bytes, so it is binary or UTF-16";
  if (std::ranges::any_of(markers, [&](std::string_view word) { return contains(letters, word); }))
    problem.severity = Severity::Error;
  return problem;
}

void judgeBadBytes(std::vector<Diagnostic>& problems, java::SourceText& source, bool isTestFile) {
  if (!problems.empty() && problems.back().code == "syntax-error")
    if (const size_t offset = findFalseSymbol(source.text()); offset < source.text().size())
      problems = {java::undecodableText(source.span(offset, offset + 1), Severity::Error)};
  for (Diagnostic& problem : problems)
    if (!isTestFile) problem.severity = std::max(problem.severity, Severity::Warning);
}

}  // namespace afv::workspace
