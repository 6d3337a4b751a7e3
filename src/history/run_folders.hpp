#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "model/diagnostic.hpp"

namespace afv::history {

struct RunFolder {
  std::filesystem::path realPath;
  std::string name;  ///< As Run::name.
};

/// The folders that the user's words name, each once and in the order of the words. A word leads from the current
/// folder and may hold wildcards, as Windows' shells leave those to the program. Warns of what it leaves out, and
/// throws UserError for a word that names nothing.
std::vector<RunFolder> findRunFolders(std::span<const std::string> words, std::vector<Diagnostic>& warnings);

/// Warns that a folder or file does not count as a run. `why` continues a sentence that starts with the name.
void noteNoRun(std::vector<Diagnostic>& warnings, const std::string& name, const std::string& why);

/// A folder's name in lower case, and parted at punctuation and between letters and digits.
std::vector<std::string> wordsOf(std::string_view name);

}  // namespace afv::history
